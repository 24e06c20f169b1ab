package model

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/scalar"
	"github.com/topmost/topmost/internal/tree"
)

// WriteRows is the field middleware that replaces entries, teams, views, the payloads of scores
// and views, and lists of attributes with their JSON. gqlgen would spend a goroutine on each
// row and a context on each field, which is most of the cost of a top 50 or a batch.
//
// It is only a short cut. A list that lacks a profile or an item, or has a field
// that this file does not know, is left to gqlgen, which also reports the errors.
func WriteRows(ctx context.Context, next graphql.Resolver) (any, error) {
	value, err := next(ctx)
	if err != nil {
		return value, err
	}
	var json graphql.Marshaler
	switch rows := value.(type) {
	case []Entry:
		json = writeList(ctx, rows, objects, entryField)
	case *Entry:
		json = writeOne(ctx, rows, entryField)
	case []TeamEntry:
		json = writeList(ctx, rows, objects, teamEntryField)
	case *TeamEntry:
		json = writeOne(ctx, rows, teamEntryField)
	case []View:
		json = writeList(ctx, rows, objects, viewField)
	case []*View:
		json = writeList(ctx, rows, nullableObjects, viewField)
	case *View:
		json = writeOne(ctx, rows, viewField)
	case []card.Attribute:
		json = writeList(ctx, rows, objects, attributeField)
	case []*SubmitScorePayload:
		json = writeList(ctx, rows, nullableObjects, scorePayloadField)
	case *SubmitScorePayload:
		json = writeOne(ctx, rows, scorePayloadField)
	case []*RecordViewPayload:
		json = writeList(ctx, rows, nullableObjects, viewPayloadField)
	case *RecordViewPayload:
		json = writeOne(ctx, rows, viewPayloadField)
	}
	if json == nil {
		return value, nil
	}
	return json, nil // gqlgen takes it as the field's finished value
}

func writeOne[T any](ctx context.Context, row *T, write fieldWriter[T]) graphql.Marshaler {
	return written(quota.From(ctx), func(w *writer) { object(w, tree.Current(ctx), row, write) })
}

func writeList[Row, T any](ctx context.Context, rows []Row, list func(*writer, *tree.Field, []Row, fieldWriter[T]), write fieldWriter[T]) graphql.Marshaler {
	if rows == nil { // only gqlgen knows whether that is null or empty
		return nil
	}
	return written(quota.From(ctx), func(w *writer) { list(w, tree.Current(ctx), rows, write) })
}

func scorePayloadField(w *writer, field *tree.Field, p *SubmitScorePayload) {
	switch field.Name {
	case "entry":
		object(w, field, p.Entry, entryField)
	case "previousRank":
		optional(w, p.PreviousRank, w.integer)
	case "previousScore":
		optional(w, p.PreviousScore, w.number)
	case "overtaken":
		objects(w, field, p.Overtaken(tree.OptionalArg[int](field, "first")), entryField)
	case "changed":
		w.boolean(p.Changed)
	case "replayed":
		w.boolean(p.Replayed)
	default:
		w.gaveUp = true
	}
}

func viewPayloadField(w *writer, field *tree.Field, p *RecordViewPayload) {
	if field.Name == "view" {
		object(w, field, p.View, viewField)
	} else {
		w.gaveUp = true
	}
}

func entryField(w *writer, field *tree.Field, e *Entry) {
	switch field.Name {
	case "rank":
		w.integer(e.Rank)
	case "position":
		w.integer(e.Position)
	case "score":
		w.number(e.Score)
	case "tiebreakers":
		w.list(len(e.Tiebreakers), func(i int) { w.number(e.Tiebreakers[i]) })
	case "segments":
		w.list(len(e.Segments), func(i int) { w.text(e.Segments[i]) })
	case "reachedAt":
		w.json = scalar.AppendTime(w.json, e.ReachedAt)
	case "metadata":
		optional(w, e.Metadata, w.text)
	case "tier":
		optional(w, e.Tier, w.text)
	case "rankYesterday":
		optional(w, e.RankYesterday, w.integer)
	case "nextTier":
		optional(w, e.NextTier, w.text)
	case "isViewer":
		w.boolean(e.IsViewer)
	case "user":
		object(w, field, &e.User, userField)
	default:
		w.gaveUp = true
	}
}

func teamEntryField(w *writer, field *tree.Field, e *TeamEntry) {
	switch field.Name {
	case "rank":
		w.integer(e.Rank)
	case "position":
		w.integer(e.Position)
	case "score":
		w.number(e.Score)
	case "reachedAt":
		w.json = scalar.AppendTime(w.json, e.ReachedAt)
	case "isViewer":
		w.boolean(e.IsViewer)
	case "team":
		object(w, field, &e.Team.User, userField)
	default:
		w.gaveUp = true
	}
}

func userField(w *writer, field *tree.Field, u *User) {
	if field.Name == "id" {
		w.text(u.ID)
	} else if profile, err := u.card(); err == nil {
		cardField(w, field, profile)
	} else {
		w.gaveUp = true
	}
}

func viewField(w *writer, field *tree.Field, v *View) {
	switch field.Name {
	case "itemId":
		w.text(v.ItemID)
	case "viewedAt":
		w.json = scalar.AppendTime(w.json, v.ViewedAt)
	case "metadata":
		optional(w, v.Metadata, w.text)
	case "item":
		details, err := joined(v.Details)
		w.gaveUp = err != nil
		object(w, field, details, cardField)
	default:
		w.gaveUp = true
	}
}

// cardField serves both User and Item.
func cardField(w *writer, field *tree.Field, c *card.Card) {
	switch field.Name {
	case "name", "title":
		optional(w, c.Name, w.text)
	case "avatarUrl", "imageUrl":
		optional(w, c.ImageURL, w.text)
	case "url":
		optional(w, c.URL, w.text)
	case "attributes":
		if c.Attributes == nil {
			w.null()
		} else {
			objects(w, field, c.Attributes, attributeField)
		}
	default:
		w.gaveUp = true
	}
}

func attributeField(w *writer, field *tree.Field, a *card.Attribute) {
	switch field.Name {
	case "key":
		w.text(a.Key)
	case "value":
		w.text(a.Value)
	default:
		w.gaveUp = true
	}
}
