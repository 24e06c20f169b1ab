package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
)

// level is the least that a caller needs to reach a root field.
type level int

const (
	nobody level = iota // a field with no rule
	anyone
	// A user's resolver goes on to check whose data it is, with Caller.ActAs.
	user
	key
)

var access = map[string]map[string]level{
	"Query": {
		"__schema":     anyone,
		"__type":       anyone,
		"leaderboard":  anyone,
		"historyLists": anyone,
		"user":         anyone,
		"viewer":       anyone,
		"now":          anyone,
		"history":      user,
		"leaderboards": key,
	},
	"Mutation": {
		"submitScore":          user,
		"submitScores":         user,
		"recordView":           user,
		"recordViews":          user,
		"removeViews":          user,
		"clearHistory":         user,
		"setHistoryPaused":     user,
		"updateProfile":        user,
		"updateProfiles":       user,
		"createLeaderboard":    key,
		"updateLeaderboard":    key,
		"deleteLeaderboard":    key,
		"removeEntry":          key,
		"setBanned":            key,
		"mergeHistory":         key,
		"configureHistoryList": key,
		"updateItems":          key,
		"eraseUser":            key,
	},
	"Subscription": {
		"standings": anyone,
		"history":   user,
	},
}

// checkAccess guards the root fields, on every transport.
func checkAccess(ctx context.Context, next graphql.Resolver) (any, error) {
	field := graphql.GetFieldContext(ctx)
	rules, isRoot := access[field.Object]
	if !isRoot {
		return next(ctx)
	}
	switch need, caller := rules[field.Field.Name], auth.From(ctx); {
	case need == nobody:
		return nil, fault.New(fault.Forbidden, "", "has no access rule")
	case need == key && !caller.HasKey:
		return nil, caller.Deny("", "needs the API key")
	case need == user && !caller.HasKey && caller.UserID == "":
		return nil, caller.Deny("", "needs a user token or the API key")
	}
	return next(ctx)
}
