// Package boards keeps leaderboards in Redis sorted sets. Each atomic operation is one script in the lua folder.
// This comment has the rules that span several scripts. The header of each helper in lua/lib has its own.
//
// # Ties
//
// A sorted set's score is only the score, negated for HIGHEST_FIRST so that every read ascends. A timestamp in its
// decimals could not order two scores of one second, would get coarser as scores grow, and would reverse negative ones.
// Instead, each member starts with a stamp, whose sequence number the leaderboard never reuses.
//
// A SHARED rank is one more than the number of better scores. A DENSE rank counts in a second sorted set, of the
// distinct scores. A cursor is a score and a member, and finds its place by bisecting the tie.
//
// # Settings and clocks
//
// A server with outdated settings could store a score with the wrong sign, so a script that writes checks the
// revision. A script that reads checks only the generation, within which order, ties, tiebreakers, calendar and
// league never change. Seasons move with startsAt, but only while none is stored.
//
// Redis's TIME is the only clock. Lua has no time zones, so Go plans a write from its estimate of that clock, and
// tells the script for how long the plan holds. If the revision or the time is off, the script writes nothing,
// and Go reads the leaderboard and plans again.
//
// # Sets of scores
//
// submit.lua reads a set's entries with two commands, and writes them with three. A score that needs the ranking just
// as the score before left it is a set of its own, and costs about three times as much: one on a DENSE leaderboard,
// one that selects overtaken or a league's tiers, or a late one for a league's period under review.
//
// # Groups, leagues and teams
//
// All segments and cohorts of one standings share a sorted set, which also keeps expiry and deletion quick when there
// are thousands. A rank in a group is a ZRANK less the members before the group's prefix.
//
// A write shifts the other users of a cohort by one place at most. It therefore updates the move of its own user,
// and of one user beside each line that it crosses.
//
// A team's total is the exact sum of its listed users' shares. A write says only which shares counted before and
// which count now, so it costs the same for a team of any size. Final teams need no copy: writes leave them alone.
//
// # Final results
//
// Scripts refuse scores and corrections from finalAt on, so only a removal, a hiding or an import can still change
// those standings. Each of these freezes them first, and so does a read of results. Whoever comes first sees the
// standings as they were at finalAt, and no job has to run on time.
//
// Freezing copies nothing, so it is one short script at any size. A row's position and rank are those of its entry in
// the ranking, plus what has left ahead of it, less what has joined; lib/drift.lua keeps both.
//
// # Work on all stretches
//
// Deleting, updating, hiding and removing go through a leaderboard's stretches in slices, from its own list of them
// and never by SCAN. Each is a chore of package jobs.
package boards
