package leaderboard

import (
	"cmp"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

const maxSegments = 4

// Details are what comes with a score and stays with its entry, without a part in
// its order. They go to lib/details.lua and into exports under these JSON names.
type Details struct {
	Metadata *string `json:"metadata,omitempty"`
	// In a write, nil Segments keep the entry's own, and empty ones take them away.
	Segments []string `json:"segments,omitzero"`
}

// Validate checks each detail. It sorts the segments, and keeps each once.
func (d *Details) Validate() error {
	if len(d.Segments) > 1 {
		d.Segments = slices.Compact(slices.Sorted(slices.Values(d.Segments)))
	}
	if len(d.Segments) > maxSegments {
		return fault.BadInput("segments", "has %d elements; the most is %d", len(d.Segments), maxSegments)
	}
	return cmp.Or(valid.Metadata(d.Metadata), valid.IDs("segments", d.Segments))
}

// Size is about how many bytes the details hold.
func (d Details) Size() (bytes int) {
	if d.Metadata != nil {
		bytes = len(*d.Metadata)
	}
	for _, segment := range d.Segments {
		bytes += len(segment)
	}
	return bytes
}
