package archive

// OwnSegments are those that setSegments gave a user on one leaderboard.
type OwnSegments struct {
	LeaderboardID string   `json:"leaderboardId"`
	UserID        string   `json:"userId"`
	Segments      []string `json:"segments"`
}
