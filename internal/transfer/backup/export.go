// Package backup copies a whole store, or one user's part of it, to and from the export format.
package backup

import (
	"context"
	"io"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/transfer"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore"
)

// Stores are all that a key prefix holds.
type Stores struct {
	Store    *redisstore.Store
	Profiles *profiles.Store
}

// Export writes everything that users stored.
func (s Stores) Export(ctx context.Context, to io.Writer, meter *transfer.Meter) (archive.Written, error) {
	now, err := s.Store.Now(ctx)
	if err != nil {
		return archive.Written{}, err
	}
	meter.Start("Exporting records")
	metered := func(export func(context.Context, func(archive.Record) error) error) archive.Producer {
		return func(emit func(archive.Record) error) error {
			return export(ctx, func(r archive.Record) error {
				meter.Add(1)
				return emit(r)
			})
		}
	}
	return archive.Write(to, now, metered(s.Store.Export), metered(s.Profiles.Export))
}

// ExportUser writes all that an erasure of a user would remove.
func (s Stores) ExportUser(ctx context.Context, to io.Writer, userID string) (archive.Written, error) {
	now, err := s.Store.Now(ctx)
	if err != nil {
		return archive.Written{}, err
	}
	return archive.WriteUser(ctx, to, now, userID, s.Store, s.Profiles)
}
