package model

import (
	"context"
	"strconv"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/card"
)

// WriteRows is the field middleware that replaces entries, views, the payloads of scores
// and views, and lists of attributes with their JSON. gqlgen would spend a goroutine on each
// row and a context on each field, which is most of the cost of a top 50 or a batch.
//
// It is only a short cut. A list that lacks a profile or an item, or has a field
// that this file does not know, is left to gqlgen, which also reports the errors.
func WriteRows(ctx context.Context, next graphql.Resolver) (any, error) {
	result, err := next(ctx)
	if err != nil {
		return result, err
	}
	var written graphql.Marshaler
	switch rows := result.(type) {
	case []Entry:
		written = entryRows.list(ctx, rows)
	case *Entry:
		written = entryRows.one(ctx, rows)
	case []View:
		written = viewRows.list(ctx, rows)
	case *View:
		written = viewRows.one(ctx, rows)
	case []card.Attribute:
		written = attributeRows.list(ctx, rows)
	case []*SubmitScorePayload:
		written = scorePayloads.nullable(ctx, rows)
	case *SubmitScorePayload:
		written = scorePayloads.one(ctx, rows)
	case []*RecordViewPayload:
		written = viewPayloads.nullable(ctx, rows)
	case *RecordViewPayload:
		written = viewPayloads.one(ctx, rows)
	}
	if written == nil {
		return result, nil
	}
	return written, nil // gqlgen takes it as the field's finished value
}

var (
	entryRows     = rowType[Entry]{name: "Entry", fields: entryField, isJoined: (*Entry).isJoined}
	viewRows      = rowType[View]{name: "View", fields: viewField, isJoined: (*View).isJoined}
	attributeRows = rowType[card.Attribute]{name: "Attribute", fields: attributeField}
	scorePayloads = rowType[SubmitScorePayload]{name: "SubmitScorePayload", fields: scorePayloadField, isJoined: (*SubmitScorePayload).isJoined}
	viewPayloads  = rowType[RecordViewPayload]{name: "RecordViewPayload", fields: viewPayloadField, isJoined: (*RecordViewPayload).isJoined}
)

func (e *Entry) isJoined() bool { return e.User.Profile != nil && e.User.Profile.Err == nil }
func (v *View) isJoined() bool  { return v.Details != nil && v.Details.Err == nil }

func (p *SubmitScorePayload) isJoined() bool { return p.Entry == nil || p.Entry.isJoined() }
func (p *RecordViewPayload) isJoined() bool  { return p.View == nil || p.View.isJoined() }

// scorePayloadField leaves out the fields that have arguments, or resolvers below them.
func scorePayloadField(p *planner, field graphql.CollectedField) writer[SubmitScorePayload] {
	switch field.Name {
	case "entry":
		entry := object(p, field, "Entry", entryField)
		return func(b []byte, s *SubmitScorePayload) []byte { return orNull(b, s.Entry, entry) }
	case "previousRank":
		return func(b []byte, s *SubmitScorePayload) []byte { return orNull(b, s.PreviousRank, appendIntAt) }
	case "previousScore":
		return func(b []byte, s *SubmitScorePayload) []byte { return orNull(b, s.PreviousScore, appendFloatAt) }
	case "changed":
		return func(b []byte, s *SubmitScorePayload) []byte { return strconv.AppendBool(b, s.Changed) }
	case "replayed":
		return func(b []byte, s *SubmitScorePayload) []byte { return strconv.AppendBool(b, s.Replayed) }
	}
	return nil
}

func viewPayloadField(p *planner, field graphql.CollectedField) writer[RecordViewPayload] {
	if field.Name != "view" {
		return nil
	}
	view := object(p, field, "View", viewField)
	return func(b []byte, r *RecordViewPayload) []byte { return orNull(b, r.View, view) }
}

func entryField(p *planner, field graphql.CollectedField) writer[Entry] {
	switch field.Name {
	case "rank":
		return func(b []byte, e *Entry) []byte { return strconv.AppendInt(b, int64(e.Rank), 10) }
	case "position":
		return func(b []byte, e *Entry) []byte { return strconv.AppendInt(b, int64(e.Position), 10) }
	case "score":
		return func(b []byte, e *Entry) []byte { return AppendFloat(b, e.Score) }
	case "tiebreakers":
		return func(b []byte, e *Entry) []byte { return appendElements(b, e.Tiebreakers, appendFloatAt) }
	case "segments":
		return func(b []byte, e *Entry) []byte { return appendElements(b, e.Segments, appendOptional) }
	case "reachedAt":
		return func(b []byte, e *Entry) []byte { return AppendTime(b, e.ReachedAt) }
	case "metadata":
		return func(b []byte, e *Entry) []byte { return appendOptional(b, e.Metadata) }
	case "isViewer":
		return func(b []byte, e *Entry) []byte { return strconv.AppendBool(b, e.IsViewer) }
	case "user":
		user := object(p, field, "User", userField)
		return func(b []byte, e *Entry) []byte { return user(b, &e.User) }
	}
	return nil
}

func userField(p *planner, field graphql.CollectedField) writer[User] {
	if field.Name == "id" {
		return func(b []byte, u *User) []byte { return appendString(b, u.ID) }
	}
	p.joins = true
	detail := cardField(p, field)
	return func(b []byte, u *User) []byte { return orNull(b, u.Profile.Card, detail) }
}

func viewField(p *planner, field graphql.CollectedField) writer[View] {
	switch field.Name {
	case "itemId":
		return func(b []byte, v *View) []byte { return appendString(b, v.ItemID) }
	case "viewedAt":
		return func(b []byte, v *View) []byte { return AppendTime(b, v.ViewedAt) }
	case "metadata":
		return func(b []byte, v *View) []byte { return appendOptional(b, v.Metadata) }
	case "item":
		p.joins = true
		item := object(p, field, "Item", cardField)
		return func(b []byte, v *View) []byte { return orNull(b, v.Details.Card, item) }
	}
	return nil
}

// cardField serves both User and Item.
func cardField(p *planner, field graphql.CollectedField) writer[card.Card] {
	switch field.Name {
	case "name", "title":
		return func(b []byte, c *card.Card) []byte { return appendOptional(b, c.Name) }
	case "avatarUrl", "imageUrl":
		return func(b []byte, c *card.Card) []byte { return appendOptional(b, c.ImageURL) }
	case "url":
		return func(b []byte, c *card.Card) []byte { return appendOptional(b, c.URL) }
	case "attributes":
		attribute := object(p, field, "Attribute", attributeField)
		return func(b []byte, c *card.Card) []byte { return appendList(b, c.Attributes, attribute) }
	}
	p.unknown = true
	return nil
}

func attributeField(_ *planner, field graphql.CollectedField) writer[card.Attribute] {
	switch field.Name {
	case "key":
		return func(b []byte, a *card.Attribute) []byte { return appendString(b, a.Key) }
	case "value":
		return func(b []byte, a *card.Attribute) []byte { return appendString(b, a.Value) }
	}
	return nil
}
