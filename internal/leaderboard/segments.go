package leaderboard

import (
	"cmp"

	"github.com/topmost/topmost/internal/fault/valid"
)

// CheckOwnSegments checks the segments that a user is to have from now on. It returns them sorted, and each once.
func (s *Settings) CheckOwnSegments(userID string, segments []string) ([]string, error) {
	details := Details{Segments: append([]string{}, segments...)}
	err := cmp.Or(valid.ID("userId", userID), details.Validate(), s.CheckOneTeam(segments))
	return details.Segments, err
}
