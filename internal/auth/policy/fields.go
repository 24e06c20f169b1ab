package policy

import (
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/leaderboard"
)

// fields says who may use each field, and what it costs. Every field of a root
// type, and every list or connection, must be here. Any other field that is
// missing is open to whoever can reach it, and is free.
var fields = map[string]rule{
	"Query.__schema":         {anyone, free},
	"Query.__type":           {anyone, free},
	"Query.now":              {anyone, free},
	"Query.user":             {usersAndKeys, free},
	"Query.viewer":           {anyone, free},
	"Query.leaderboard":      {anyone, free},
	"Query.leaderboardsById": {anyone, searchForEach("ids")},
	"Query.leaderboards":     {keyWith(auth.Moderation), leaderboardsPage},
	"Query.exportUser":       {keyWith(auth.Privacy), working(sweepRows)},
	"Query.history":          {ownerOr(auth.Histories), free},
	"Query.historyList":      {anyone, oneSearch},
	"Query.historyLists":     {anyone, assumed(assumedLists)},

	"Mutation.createLeaderboard":    {keyWith(auth.Management), free},
	"Mutation.updateLeaderboard":    {keyWith(auth.Management), free},
	"Mutation.deleteLeaderboard":    {keyWith(auth.Management), free},
	"Mutation.submitScore":          {ownerOr(auth.Scores), free},
	"Mutation.submitScores":         {ownerOr(auth.Scores), batch},
	"Mutation.setSegments":          {keyWith(auth.Scores), free},
	"Mutation.removeEntry":          {keyWith(auth.Moderation), free},
	"Mutation.setBanned":            {keyWith(auth.Moderation), free},
	"Mutation.setHidden":            {keyWith(auth.Moderation), free},
	"Mutation.correctEntry":         {keyWith(auth.Moderation), free},
	"Mutation.recordView":           {ownerOr(auth.Histories), free},
	"Mutation.recordViews":          {ownerOr(auth.Histories), batch},
	"Mutation.removeViews":          {ownerOr(auth.Histories), removal},
	"Mutation.clearHistory":         {ownerOr(auth.Histories), clearing},
	"Mutation.setHistoryPaused":     {ownerOr(auth.Histories), free},
	"Mutation.mergeHistory":         {keyWith(auth.Histories), working(mergeRows)},
	"Mutation.startGuestSession":    {anyone, guestSession},
	"Mutation.claimGuest":           {ownerOr(auth.Histories), claim},
	"Mutation.configureHistoryList": {keyWith(auth.Management), free},
	"Mutation.updateProfile":        {ownerOr(auth.Profiles), free},
	"Mutation.updateProfiles":       {ownerOr(auth.Profiles), batch},
	"Mutation.updateTeams":          {keyWith(auth.Profiles), batch},
	"Mutation.updateItems":          {keyWith(auth.Profiles), batch},
	"Mutation.eraseUser":            {keyWith(auth.Privacy), working(sweepRows)},

	"Subscription.standings": {anyone, free},
	"Subscription.history":   {ownerOr(auth.Histories), free},

	// A Leaderboard or Standings comes only from a field that has checked its visibility, or needs a right to read any.
	"Leaderboard.periods":      {anyone, free},
	"Leaderboard.tiebreakers":  {anyone, tiebreakers},
	"Leaderboard.standings":    {anyone, oneScript},
	"Leaderboard.tier":         {anyone, tier},
	"Leaderboard.segments":     {anyone, oneSearch},
	"Leaderboard.restrictions": {keyWith(auth.Moderation), restrictionsPage},
	"Leaderboard.restriction":  {keyWith(auth.Moderation), oneSearch},
	"Restriction.score":        {keyWith(auth.Moderation), oneSearch},
	"League.tiers":             {anyone, free},
	"Standings.totalCount":     {anyone, rows(1)},
	"Standings.top":            {anyone, withYesterday(top)},
	"Standings.entry":          {anyone, withYesterday(oneSearch)},
	"Standings.around":         {anyone, withYesterday(around)},
	"Standings.among":          {anyone, withYesterday(searchForEach("userIds"))},
	"Standings.entries":        {anyone, withYesterday(entriesPage)},
	"Standings.ahead":          {anyone, withYesterday(findAndRun)},
	"Standings.rankOf":         {anyone, oneRun},
	"Standings.results":        {anyone, resultsPage},
	"Standings.result":         {anyone, result},
	"Standings.finalCount":     {anyone, rows(1)},
	"Standings.teams":          {anyone, teams},
	"Standings.team":           {anyone, team},
	"Standings.teamCount":      {anyone, rows(1)},
	"Standings.cohort":         {anyone, findAndRun},
	"Standings.cohorts":        {anyone, cohortsPage},
	"Cohort.entries":           {anyone, rows(leaderboard.MaxCohortSize)}, // a price cannot know the league's size
	"Entry.tiebreakers":        {anyone, free},
	"Entry.segments":           {anyone, free},

	"SetSegmentsPayload.segments":  {anyone, free},
	"SubmitScorePayload.overtaken": {anyone, withYesterday(overtaken)},

	// A History comes only from a field that has checked whose it is.
	"History.totalCount":                {anyone, ownScript},
	"History.paused":                    {anyone, oneSearch},
	"History.views":                     {anyone, viewsPage},
	"History.viewsOf":                   {anyone, viewsOf},
	"MergeHistoryPayload.histories":     {anyone, assumed(assumedLists)},
	"SetHistoryPausedPayload.histories": {anyone, assumed(assumedLists)},

	// Their resolvers check the caller, since who may read depends on the list.
	"HistoryList.popular":   {anyone, popular},
	"HistoryList.viewersOf": {anyone, viewsOf},

	"User.attributes": {anyone, attributes},
	"Team.attributes": {anyone, attributes},
	"Item.attributes": {anyone, attributes},

	// The field that returns a connection pays for its rows.
	"LeaderboardConnection.nodes": {anyone, free},
	"LeaderboardConnection.edges": {anyone, free},
	"RestrictionConnection.nodes": {anyone, free},
	"RestrictionConnection.edges": {anyone, free},
	"EntryConnection.nodes":       {anyone, free},
	"EntryConnection.edges":       {anyone, free},
	"ViewConnection.nodes":        {anyone, free},
	"ViewConnection.edges":        {anyone, free},

	// Introspection reads no store, but its lists nest. These are about their usual lengths.
	"__Schema.types":        {anyone, assumed(80)},
	"__Schema.directives":   {anyone, assumed(6)},
	"__Type.fields":         {anyone, assumed(5)},
	"__Type.inputFields":    {anyone, assumed(2)},
	"__Type.enumValues":     {anyone, assumed(2)},
	"__Type.interfaces":     {anyone, free},
	"__Type.possibleTypes":  {anyone, free},
	"__Field.args":          {anyone, assumed(2)},
	"__Directive.args":      {anyone, assumed(2)},
	"__Directive.locations": {anyone, free},
}
