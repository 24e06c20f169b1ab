package bulk

import (
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"slices"
	"strconv"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer"
)

// maxNamed is how many repeated users a Tally names, and how many lines of each.
const maxNamed = 5

// Repeat is a user with several scores for one standings.
type Repeat struct {
	UserID string
	// Stretch names the first such standings.
	Stretch string
	// Rows counts those scores, and Lines has the first few.
	Rows  int
	Lines []int
}

// RepeatList names the first repeated users with their lines, and counts the others.
func (t Tally) RepeatList() string {
	var users []string
	for _, repeat := range t.FirstRepeats {
		var lines []string
		for _, line := range repeat.Lines {
			lines = append(lines, strconv.Itoa(line))
		}
		users = append(users, fmt.Sprintf("%q in %s (lines %s)", repeat.UserID, repeat.Stretch, transfer.AndMore(lines, repeat.Rows-len(lines))))
	}
	return transfer.AndMore(users, t.Repeated-len(users))
}

func refuseRepeats(tally Tally) error {
	return fmt.Errorf("%s repeated: %s. An import sets scores and adds none up, so send a log of events with submitScores. "+
		"Otherwise give each user one row there, or add --last-row-wins",
		archive.Plural(tally.Repeated, "user is", "users are"), tally.RepeatList())
}

// sighting is a row in 16 bytes, however long its user's id. Among a million users, two ids
// share a hash in about one file of 40 million, and then pass for one user. The next run has another seed.
type sighting struct {
	user         uint64
	line, target uint32
}

var userSeed = maphash.MakeSeed()

// sightings finds the users whose scores replace one another. Rows of one user that
// share no standings, such as those of different days on a daily leaderboard, do not.
type sightings struct {
	// buckets divide the rows by user. One slice would need twice its memory each time that it grew.
	buckets [256][]sighting
	// targets has each different list of stretches once, and targetOf finds it by their names.
	targets  [][]leaderboard.Stretch
	targetOf map[string]uint32
}

func (s *sightings) add(score Score, stretches []leaderboard.Stretch) {
	if score.Line == 0 {
		return
	}
	var names string
	for _, stretch := range stretches {
		names += stretch.Name + " "
	}
	target, known := s.targetOf[names]
	if !known {
		target = uint32(len(s.targets))
		s.targets = append(s.targets, stretches)
		s.targetOf[names] = target
	}
	user := maphash.String(userSeed, score.UserID)
	bucket := &s.buckets[uint8(user)]
	*bucket = append(*bucket, sighting{user: user, line: uint32(score.Line), target: target})
}

// repeats counts the repeated users, and returns the first few, whose ids nameUsers fills in.
func (s *sightings) repeats() (count int, first []Repeat) {
	for rows := range s.byUser {
		if repeat := s.overlap(rows); repeat.Rows > 0 {
			count++
			first = append(first, repeat)
			slices.SortFunc(first, func(a, b Repeat) int { return cmp.Compare(a.Lines[0], b.Lines[0]) })
			first = first[:min(len(first), maxNamed)]
		}
	}
	return count, first
}

// byUser yields each user's rows, in the order of their lines.
func (s *sightings) byUser(yield func([]sighting) bool) {
	for _, rows := range &s.buckets {
		slices.SortFunc(rows, func(a, b sighting) int { return cmp.Or(cmp.Compare(a.user, b.user), cmp.Compare(a.line, b.line)) })
		for len(rows) > 0 {
			end := 1
			for end < len(rows) && rows[end].user == rows[0].user {
				end++
			}
			if !yield(rows[:end]) {
				return
			}
			rows = rows[end:]
		}
	}
}

// overlap returns those of one user's rows that are for the first stretch with several.
func (s *sightings) overlap(rows []sighting) (repeat Repeat) {
	if len(rows) == 1 {
		return repeat
	}
	rowsIn := map[string]int{}
	for _, row := range rows {
		for _, stretch := range s.targets[row.target] {
			rowsIn[stretch.Name]++
		}
	}
	shared := func(stretch leaderboard.Stretch) bool { return rowsIn[stretch.Name] > 1 }
	for _, row := range rows {
		stretches := s.targets[row.target]
		if i := slices.IndexFunc(stretches, shared); i >= 0 && repeat.Stretch == "" {
			repeat.Stretch = stretches[i].Name
		}
		if !slices.ContainsFunc(stretches, func(stretch leaderboard.Stretch) bool { return stretch.Name == repeat.Stretch }) {
			continue
		}
		repeat.Rows++
		if len(repeat.Lines) < maxNamed {
			repeat.Lines = append(repeat.Lines, int(row.line))
		}
	}
	return repeat
}

var errAllNamed = errors.New("every repeated user has been named")

// nameUsers fills in the ids of repeats that are in order, and reads the source no further than that takes.
func nameUsers(source Source, repeats []Repeat) error {
	if len(repeats) == 0 {
		return nil
	}
	err := source(func(score Score) error {
		if score.Line == repeats[0].Lines[0] {
			repeats[0].UserID = score.UserID
			repeats = repeats[1:]
		}
		if len(repeats) == 0 {
			return errAllNamed
		}
		return nil
	})
	if errors.Is(err, errAllNamed) {
		return nil
	}
	return err
}
