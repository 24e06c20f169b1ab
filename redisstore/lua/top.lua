-- Reads the best rows and the viewer's, at one moment.
--
-- KEYS, ARGV: as in lib/read.lua, then as named below
-- Returns {version, the top run, the viewer's run}. The first run is nil if the
-- caller's cached version still holds; the second unless the viewer is further down.

local first, viewer, cachedVersion = tonumber(ARGV[3]), ARGV[4], ARGV[5]

local index = indexOf(s, viewer)
-- Standings expire with no change of version.
local current = cachedVersion == topVersion and (index or redis.call('EXISTS', s.entries) == 1)
return {topVersion, not current and run(s, 0, first), index and index >= first and run(s, index, 1)}
