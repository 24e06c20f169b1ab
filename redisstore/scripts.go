package redisstore

import (
	"embed"
	"strconv"
	"time"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

//go:embed lua
var luaFiles embed.FS

// script returns lua/NAME.lua, preceded by the named helpers from lua/lib.
func script(name string, helpers ...string) *redisconn.Script {
	var parts []string
	for _, helper := range helpers {
		parts = append(parts, luaSource("lib/"+helper))
	}
	return redisconn.NewScript(append(parts, luaSource(name))...)
}

func luaSource(name string) string {
	source, err := luaFiles.ReadFile("lua/" + name + ".lua")
	if err != nil {
		panic(err) // at start-up, and only if a name in this package is wrong
	}
	return string(source)
}

// The functions below write script arguments. An absent value is "", which
// Lua's tonumber turns into nil.

func millisArg(t *time.Time) any {
	if t == nil {
		return ""
	}
	return t.UnixMilli()
}

func expiryArg(t time.Time) any {
	if t.Equal(leaderboard.Never) {
		return ""
	}
	return t.UnixMilli()
}

func retentionArg(seconds *int) any {
	if seconds == nil {
		return ""
	}
	return int64(*seconds) * 1000
}

// scoreArg never uses an exponent, which the embedded store's Lua cannot read.
func scoreArg(score float64) string { return strconv.FormatFloat(score, 'f', -1, 64) }

func placeArgs(place *cursor.Place) (score, member string) {
	if place == nil {
		return "", ""
	}
	return scoreArg(place.Score), place.Member
}

func textArgs(texts []string) []any {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i] = text
	}
	return args
}
