package resolvers

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/audit"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/scalar"
	"github.com/topmost/topmost/internal/tree"
)

func (r mutation) EraseUser(ctx context.Context, userID string) (*graph.EraseUserPayload, error) {
	found := tree.Current(ctx).Selects("EraseUserPayload", "found") && r.mayHoldDataOf(ctx, userID)
	err := r.Eraser.Erase(ctx, userID)
	audit.Record(ctx, err) // with no id, which the log would keep
	return &graph.EraseUserPayload{UserID: userID, Found: found}, err
}

var errFound = errors.New("found a record")

// mayHoldDataOf is false only if the user's export is whole and empty. A failure to look must not stop an erasure.
func (c *Config) mayHoldDataOf(ctx context.Context, userID string) bool {
	stop := func(archive.Record) error { return errFound }
	return c.Store.ExportUser(ctx, userID, stop) != nil || c.Profiles.ExportUser(ctx, userID, stop) != nil
}

// replyMargin is left for the rest of a reply that holds an export.
const replyMargin = 4 << 10

var errExportTooLarge = fault.New(fault.ReplyTooLarge, "", "this user's data is more than one reply can hold: use `topmost export --user`")

func (r query) ExportUser(ctx context.Context, userID string) (*string, error) {
	exporting := &responseOf(ctx).exporting
	exporting.Lock()
	defer exporting.Unlock()
	now, err := r.Store.Now(ctx)
	text := &replyText{reservation: quota.From(ctx)}
	var written archive.Written
	if err == nil {
		written, err = archive.WriteUser(ctx, text, now, userID, r.Store, r.Profiles)
	}
	audit.Record(ctx, cmp.Or(err, written.LeftOut), "userId", userID)
	if err != nil {
		return nil, err
	}
	if written.LeftOut != nil {
		graphql.AddError(ctx, written.LeftOut)
	}
	return new(text.lines.String()), nil
}

// replyText collects JSON Lines that will be one string of a reply.
type replyText struct {
	reservation *quota.Reservation
	lines       strings.Builder
	// quoted is their length in that reply.
	quoted int
}

func (t *replyText) Write(p []byte) (int, error) {
	t.quoted += scalar.TextBytes(string(p)) - len(`""`)
	if t.quoted > quota.MaxReplyBytes-replyMargin {
		return 0, errExportTooLarge
	}
	if err := t.reservation.Take(2 * len(p)); err != nil { // the buffer doubles
		return 0, err
	}
	return t.lines.Write(p)
}
