package leaderboard

const (
	// LeastListed is the fewest ids that a listing reads at once, since some may have expired.
	LeastListed = 32
	// SweepSize is how many leaderboards a job that goes through them all takes at once.
	SweepSize = 500
)
