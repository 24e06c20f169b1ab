package keys

// Boards is a sorted set of leaderboard ids, all scored 0.
func (s Space) Boards() string { return s.prefix + "boards" }

// BoardsPending is a hash of the ids that are just being added to Boards or taken out of it.
// Its hash tag is that key's whole name, which puts it on the same slot.
func (s Space) BoardsPending() string { return s.prefix + "{" + s.Boards() + "}:pending" }

// Board is a hash of a leaderboard's settings and counters, and the channel for its changes.
func (s Space) Board(id string) string { return s.prefix + "{b:" + escape(id) + "}" }

// Leaderboard is the keys that belong to one generation of a leaderboard as a whole. In Lua, lib/board.lua names them.
type Leaderboard struct {
	// Hash is the key that Space.Board names.
	Hash string `json:"hash" script:"key"`
	// Bans is a sorted set, all scored 0, of each banned user's id, and of each hidden user's with a zero byte after it.
	Bans string `json:"bans" script:"key"`
	// Reasons is a hash from a banned user's id to the sanction.
	Reasons string `json:"reasons" script:"key"`
	// Hidden is a hash from a hidden user's id to the sanction.
	Hidden string `json:"hidden" script:"key"`
	// Stretches is a sorted set of the stretches with standings, scored by their end.
	Stretches string `json:"stretches" script:"key"`
	// Tiers is a hash from user id to their tier in a league.
	Tiers string `json:"tiers" script:"key"`
	// OwnSegments is a hash from user id to the segments that setSegments gave them.
	OwnSegments string `json:"ownSegments" script:"key"`

	// Prefix starts the name of every key but Hash.
	Prefix string `json:"-"`
}

// Leaderboard returns the keys of one generation.
func (s Space) Leaderboard(id, generation string) Leaderboard {
	hash := s.Board(id)
	prefix := hash + ":" + generation + ":"
	return Leaderboard{
		Hash: hash, Bans: prefix + "bans", Reasons: prefix + "reasons", Hidden: prefix + "hidden",
		Stretches: prefix + "stretches", Tiers: prefix + "tiers", OwnSegments: prefix + "segments", Prefix: prefix,
	}
}

// Receipt is a string that records the use of an idempotency key.
func (l Leaderboard) Receipt(digest string) string { return l.Prefix + "receipt:" + digest }

// ReceiptCount is a string that counts the receipts of one user's token, and names them by a digest.
func (l Leaderboard) ReceiptCount(digest string) string { return l.Prefix + "receipts:" + digest }

// Pace is a string that counts one user's scores in a minute, and names them by a digest.
func (l Leaderboard) Pace(digest string) string { return l.Prefix + "pace:" + digest }

// Standings is all the keys that one stretch's standings can have. In Lua, standings.keysOf names those in use.
type Standings struct {
	// Entries is the ranking: a sorted set of members.
	Entries string `json:"entries" script:"key"`
	// Stamps is a hash from user id to what starts their member.
	Stamps string `json:"stamps" script:"key"`
	// Metadata is a hash from user id to metadata.
	Metadata string `json:"metadata" script:"key"`
	// Scores is a sorted set of the distinct sort keys, which only DENSE ranks need.
	Scores string `json:"scores" script:"key"`
	// Segments is a hash from user id to the segments of their entry.
	Segments string `json:"segments" script:"key"`
	// Groups is a sorted set of the members of all segments and cohorts.
	Groups string `json:"groups" script:"key"`
	// GroupScores is to Groups what Scores is to Entries.
	GroupScores string `json:"groupscores" script:"key"`
	// Unranked is a hash from each hidden user with an entry to its score and segments.
	Unranked string `json:"unranked" script:"key"`
	// Results is a hash, once the standings are final, of their count and the rows that Entries cannot give.
	Results string `json:"results" script:"key"`
	// Drift is a sorted set of what has left or joined Entries since then.
	Drift string `json:"drift" script:"key"`
	// Seats is a hash from user id to the number of their cohort.
	Seats string `json:"seats" script:"key"`
	// Cohorts is a hash of each cohort's tier and taken seats.
	Cohorts string `json:"cohorts" script:"key"`
	// Teams is the teams' ranking, and TeamScores is to it what Scores is to Entries.
	Teams      string `json:"teams" script:"key"`
	TeamScores string `json:"teamscores" script:"key"`
	// TeamTotals is a hash from team id to its stamp, its givers and its exact score.
	TeamTotals string `json:"teamtotals" script:"key"`
	// Shares is a hash from user id to what they gave each team.
	Shares string `json:"shares" script:"key"`
	// Notes is a hash from each user whose entry has changed today to what it was, and Places is
	// a sorted set of where those entries were and are. In Lua, movement.keysOf names these two.
	Notes  string `json:"notes" script:"key"`
	Places string `json:"places" script:"key"`
}

// Features says which of the settings that bring keys of their own a leaderboard has.
type Features struct{ Dense, League, Teams, Results, Movement bool }

// Standings returns all the keys of the named stretch.
func (l Leaderboard) Standings(stretch string) Standings {
	return l.StandingsWith(stretch, Features{Dense: true, League: true, Teams: true, Results: true, Movement: true})
}

// StandingsWith leaves the keys of other features empty, since Redis pays for each key that a script declares.
func (l Leaderboard) StandingsWith(stretch string, has Features) Standings {
	key := func(part string) string { return l.Prefix + stretch + ":" + part }
	keyIf := func(isUsed bool, part string) string {
		if !isUsed {
			return ""
		}
		return key(part)
	}
	return Standings{
		Entries: key("entries"), Stamps: key("stamps"), Metadata: key("metadata"),
		Segments: key("segments"), Groups: key("groups"), Unranked: key("unranked"),
		Scores: keyIf(has.Dense, "scores"), GroupScores: keyIf(has.Dense, "groupscores"),
		Results: keyIf(has.Results, "results"), Drift: keyIf(has.Results, "drift"),
		Seats: keyIf(has.League, "seats"), Cohorts: keyIf(has.League, "cohorts"),
		Teams: keyIf(has.Teams, "teams"), TeamTotals: keyIf(has.Teams, "teamtotals"), Shares: keyIf(has.Teams, "shares"),
		TeamScores: keyIf(has.Teams && has.Dense, "teamscores"),
		Notes:      keyIf(has.Movement, "notes"), Places: keyIf(has.Movement, "places"),
	}
}
