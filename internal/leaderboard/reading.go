package leaderboard

import "github.com/topmost/topmost/internal/cursor"

// Reading is one moment of one standings: all that is asked of them, and then what
// the store found. Each answer is a run of neighbouring rows.
type Reading struct {
	Standings *Standings
	// Top is how many of the best entries are asked for.
	Top int
	// Tiers asks for the tiers of all rows. It is only for a league's period.
	Tiers bool
	// Yesterday asks for their ranks of yesterday.
	Yesterday bool
	Questions []Question

	Total int
	// Best holds the best entries. It may be shared, so it must not be changed.
	Best []Entry
	// Final is nil unless a question is of results, and there are any.
	Final *Final
	// Importing, with such a question, says that an unfinished import keeps results from being made or announced.
	Importing bool
	// Answers has a page for each question.
	Answers []Page
	Err     error
}

// Kind is what a question asks for.
type Kind string

// The values are those that read.lua knows.
const (
	// AskAround is for the rows around UserID.
	AskAround Kind = ""
	// AskPage is for Size rows, as in PageRequest.
	AskPage Kind = "page"
	// AskAhead is for the nearest row with a better rank than UserID's.
	AskAhead Kind = "ahead"
	// AskRank is for no row, but the rank that Score and Tiebreakers would take.
	AskRank Kind = "rank"
	// AskCohort is for Size rows of the cohort with that Number, or else of UserID's.
	AskCohort Kind = "cohort"
	// AskTier is for no row, but the tier of UserID.
	AskTier Kind = "tier"
	// AskScore is for UserID's entry, hidden or not, with no rank or details.
	AskScore Kind = "score"
	// AskResults is for the results in Size positions after Offset. It and AskResult need standings that GetsResults.
	AskResults Kind = "results"
	// AskResult is for UserID's row of the results.
	AskResult Kind = "result"
	// AskTeams is for Size teams after the first Offset.
	AskTeams Kind = "teams"
	// AskTeam is for the team with that TeamID, or else UserID's.
	AskTeam Kind = "team"
	// AskTeamCount is for no row, but the Total of teams.
	AskTeamCount Kind = "teamCount"
)

// Question is one thing that is asked of standings. Equal questions have equal
// answers, so it can be a map's key.
type Question struct {
	Kind         Kind
	UserID       string
	Above, Below int

	// A place with no member is absent.
	After, Before cursor.Place
	Size, Offset  int
	Backward      bool

	Score       float64
	Tiebreakers [MaxTiebreakers]float64

	Number int
	TeamID string
}

// EntryOf asks for a user's own row.
func EntryOf(userID string) Question { return Question{UserID: userID} }

// EntriesOf asks for several users' rows.
func EntriesOf(userIDs []string) []Question {
	questions := make([]Question, len(userIDs))
	for i, id := range userIDs {
		questions[i] = EntryOf(id)
	}
	return questions
}

// IsOwnRow reports whether the question is one from EntryOf.
func (q Question) IsOwnRow() bool { return q.Kind == AskAround && q.Above == 0 && q.Below == 0 }

// IsOfResults reports whether the question is about the results of final standings.
func (q Question) IsOfResults() bool { return q.Kind == AskResults || q.Kind == AskResult }

// IsAboutTeams reports whether the kind is one that the teams' ranking answers.
func (k Kind) IsAboutTeams() bool { return k == AskTeams || k == AskTeam || k == AskTeamCount }

// CursorWeight is about how many users' rows the store finds in the time that it can take to find a cursor's place in a tie.
const CursorWeight = 8

// Weight is how many rows the question counts as where those of many callers share a script.
func (q Question) Weight() int {
	weight := max(1, q.Rows())
	for _, place := range []cursor.Place{q.After, q.Before} {
		if place.Member != "" {
			weight += CursorWeight
		}
	}
	return weight
}

// Rows is the most rows that the answer can have.
func (q Question) Rows() int {
	switch q.Kind {
	case AskAround:
		return q.Above + 1 + q.Below
	case AskAhead, AskScore, AskResult, AskTeam:
		return 1
	}
	return q.Size
}

// PageRequest asks for Size rows between two optional places: the first ones
// after skipping Offset, or the last ones if Backward.
type PageRequest struct {
	After, Before *cursor.Place
	Size, Offset  int
	Backward      bool
}

// Question returns the question that asks for the page.
func (r PageRequest) Question() Question {
	q := Question{Kind: AskPage, Size: r.Size, Offset: r.Offset, Backward: r.Backward}
	if r.After != nil {
		q.After = *r.After
	}
	if r.Before != nil {
		q.Before = *r.Before
	}
	return q
}

// Page is a run of rows, how many the standings hold, and whether others lie on either side.
type Page struct {
	Entries              []Entry
	Total                int
	HasPrevious, HasNext bool
	// Withheld has the positions of hidden users, for a question that is of results.
	Withheld []int
	// Rank answers AskRank.
	Rank int
	// Cohort answers AskCohort, and is nil if there is none. For AskTier it has only its Tier.
	Cohort *Cohort
	// Teams answers AskTeams and AskTeam.
	Teams []TeamEntry
}

// Score answers AskScore, and is nil if there is no entry.
func (p Page) Score() *float64 {
	if len(p.Entries) == 0 {
		return nil
	}
	return &p.Entries[0].Score
}
