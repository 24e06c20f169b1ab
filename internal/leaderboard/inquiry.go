package leaderboard

import "github.com/topmost/topmost/internal/cursor"

// Inquiry is all that is wanted of one standings, and then what the store found
// at one moment. Each answer is a run of neighbouring rows.
type Inquiry struct {
	Standings *Standings
	// Top is how many of the best entries are wanted.
	Top       int
	Questions []Question

	Total int
	// Best holds the best entries. It may be shared, so it must not be changed.
	Best []Entry
	// Answers has a page for each question.
	Answers []Page
	Err     error
}

// Question asks for the rows around a user, or else for a page. Equal questions
// have equal answers, so it can be a map's key.
type Question struct {
	UserID       string
	Above, Below int

	// A place with no member is absent.
	After, Before cursor.Place
	Size, Offset  int
	Backward      bool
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

// Rows is the most rows that the answer can have.
func (q Question) Rows() int {
	if q.UserID != "" {
		return q.Above + 1 + q.Below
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
	q := Question{Size: r.Size, Offset: r.Offset, Backward: r.Backward}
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
}

// Visit is one read of a leaderboard together with some of its standings.
type Visit struct {
	ID string
	// Ask says what is wanted. It is called again if the board turns out to be out of date.
	Ask func(*Board) []*Inquiry

	// Board is nil if there is no such leaderboard.
	Board *Board
	Err   error
}
