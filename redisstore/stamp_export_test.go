package redisstore

// For stamp_test.go, which is outside this package because testkit imports it.
var (
	LuaSource   = luaSource
	SplitMember = splitMember
)
