package behaviour_test

import "slices"

// modelLeague works out each tier from the rounds before it. A round is a stretch of its period, and its tiers are the metals.
type modelLeague struct {
	size, promote, demote int
	rounds                []*modelRound
	// settled is how many rounds are. That may be more than have been played.
	settled int
}

type modelRound struct {
	standings *modelStandings
	// cohorts is in the order they were opened.
	cohorts []*modelCohort
	seats   map[string]*modelCohort
	// made has the tier that each seat led to, once the round is settled.
	made map[string]int
}

type modelCohort struct {
	tier int
	// taken also counts the seats that users have left.
	taken int
	// users has all who have had a seat here, and have not been erased since.
	users map[string]bool
}

// tierIn returns the tier that a user's earlier rounds lead to.
func (l *modelLeague) tierIn(round int, user string) int {
	for _, earlier := range slices.Backward(l.rounds[:min(round, len(l.rounds))]) {
		if earlier.seats[user] != nil {
			return l.nextTier(earlier, user)
		}
	}
	return 0
}

func (l *modelLeague) nextTier(round *modelRound, user string) int {
	if round.made != nil {
		return round.made[user]
	}
	cohort := round.seats[user]
	if i := round.ranking(cohort).index(user); i >= 0 {
		return cohort.tier + l.move(cohort.tier, i+1)
	}
	return cohort.tier
}

// move returns 1, -1 or 0 for a position in a cohort.
func (l *modelLeague) move(tier, position int) int {
	switch {
	case position <= l.promote && tier < len(metals)-1:
		return 1
	case position > l.size-l.demote && tier > 0:
		return -1
	}
	return 0
}

func (r *modelRound) ranking(cohort *modelCohort) *modelStandings {
	return r.standings.shown().only(func(e modelEntry) bool { return r.seats[e.user] == cohort })
}

// settle makes the moves of all rounds before one.
func (l *modelLeague) settle(before int) {
	l.settled = max(l.settled, before)
	for _, round := range l.rounds[:min(l.settled, len(l.rounds))] {
		made := map[string]int{}
		for user := range round.seats {
			made[user] = l.nextTier(round, user)
		}
		round.made = made
	}
}

// seat gives a user a seat in their tier, unless they have one.
func (l *modelLeague) seat(number int, user string) {
	round, tier := l.rounds[number], l.tierIn(number, user)
	if own := round.seats[user]; own != nil && own.tier == tier {
		return
	}
	var newest *modelCohort
	for _, cohort := range round.cohorts {
		if cohort.tier == tier && cohort.users[user] {
			round.seats[user] = cohort
			return
		}
		if cohort.tier == tier {
			newest = cohort
		}
	}
	if newest == nil || newest.taken == l.size {
		newest = &modelCohort{tier: tier, users: map[string]bool{}}
		round.cohorts = append(round.cohorts, newest)
	}
	newest.taken++
	round.seats[user], newest.users[user] = newest, true
}

// reseat moves all whose tier has changed through a write to one user's entries: first that user, then the others by their places.
func (l *modelLeague) reseat(cause string) {
	for number := l.settled + 1; number < len(l.rounds); number++ {
		users := []string{cause}
		for _, entry := range l.rounds[number-1].standings.entries {
			users = append(users, entry.user)
		}
		for _, user := range users {
			if l.rounds[number].seats[user] != nil {
				l.seat(number, user)
			}
		}
	}
}

func (l *modelLeague) erase(user string) {
	for _, round := range l.rounds {
		delete(round.seats, user)
		for _, cohort := range round.cohorts {
			delete(cohort.users, user)
		}
	}
}

func (l *modelLeague) describe(round *modelRound, seated *modelCohort) testCohort {
	cohort := testCohort{Tier: metals[seated.tier], Entries: round.ranking(seated).rows()}
	for _, row := range cohort.Entries {
		move := l.move(seated.tier, row.Position)
		cohort.PromotedCount += max(move, 0)
		cohort.DemotedCount += max(-move, 0)
	}
	return cohort
}
