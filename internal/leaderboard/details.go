package leaderboard

import "github.com/topmost/topmost/internal/fault/valid"

// Details are what comes with a score and stays with its entry, without a part in
// its rank. They travel as a whole: to lib/details.lua and into exports under these
// JSON names, and back from scripts in this order.
type Details struct {
	Metadata *string `json:"metadata,omitempty"`
}

// Validate checks each detail.
func (d Details) Validate() error { return valid.Metadata(d.Metadata) }

// Size is about how many bytes the details hold.
func (d Details) Size() int {
	if d.Metadata == nil {
		return 0
	}
	return len(*d.Metadata)
}
