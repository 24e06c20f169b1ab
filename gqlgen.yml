# Run `go generate ./...` after changing this file or the schema. There is no
# resolver section: resolvers are written by hand, one file for each topic.
schema: [schema.graphqls]
exec:
  filename: graph/generated.go
  package: graph
  worker_limit: 100 # elements of one list at once, as listWorkers in internal/gateway; a few batches' payloads could otherwise flood the store with reads
model: {filename: graph/models.go, package: graph}

omit_complexity: true # internal/gateway prices queries
omit_gqlgen_version_in_file_notice: true
omit_root_models: true
omit_slice_element_pointers: true
skip_mod_tidy: true

models:
  DateTime: {model: github.com/topmost/topmost/internal/scalar.DateTime}
  Float: {model: github.com/topmost/topmost/internal/scalar.Float}
  Int: {model: github.com/topmost/topmost/internal/scalar.Int}
  ID: {model: github.com/99designs/gqlgen/graphql.ID}

  Leaderboard:
    model: github.com/topmost/topmost/internal/leaderboard.Board
    fields: {tier: {resolver: true}, segments: {resolver: true}, standings: {fieldName: StandingsIn}}
  Standings: {model: github.com/topmost/topmost/internal/leaderboard.Standings}
  SortOrder: {model: github.com/topmost/topmost/internal/leaderboard.Order}
  ScoreOperator: {model: github.com/topmost/topmost/internal/leaderboard.Operator}
  TieRule: {model: github.com/topmost/topmost/internal/leaderboard.TieRule}
  Period: {model: github.com/topmost/topmost/internal/leaderboard.Period}
  LeaderboardStatus: {model: github.com/topmost/topmost/internal/leaderboard.Status}
  Visibility: {model: github.com/topmost/topmost/internal/leaderboard.Visibility}
  Weekday: {model: github.com/topmost/topmost/internal/leaderboard.Weekday}
  Tiebreaker: {model: github.com/topmost/topmost/internal/leaderboard.Tiebreaker}
  TiebreakerInput: {model: github.com/topmost/topmost/internal/leaderboard.Tiebreaker}
  League: {model: github.com/topmost/topmost/internal/leaderboard.League}
  LeagueInput: {model: github.com/topmost/topmost/internal/leaderboard.League}
  ScoreLimits: {model: github.com/topmost/topmost/internal/leaderboard.Limits}
  ScoreLimitsInput: {model: github.com/topmost/topmost/internal/leaderboard.Limits}
  Sanction: {model: github.com/topmost/topmost/internal/leaderboard.Sanction}
  History: {model: github.com/topmost/topmost/internal/history.History}
  HistoryList: {model: github.com/topmost/topmost/internal/history.List}
  GuestSession: {model: github.com/topmost/topmost/internal/auth.GuestSession}
  Attribute: {model: github.com/topmost/topmost/internal/card.Attribute}
  AttributeInput: {model: github.com/topmost/topmost/internal/card.Attribute}

  Entry: {model: github.com/topmost/topmost/internal/model.Entry}
  TeamEntry: {model: github.com/topmost/topmost/internal/model.TeamEntry}
  Team: {model: github.com/topmost/topmost/internal/model.Team}
  Cohort: {model: github.com/topmost/topmost/internal/model.Cohort}
  Restriction: {model: github.com/topmost/topmost/internal/model.Restriction}
  SubmitScorePayload: {model: github.com/topmost/topmost/internal/model.SubmitScorePayload}
  RecordViewPayload: {model: github.com/topmost/topmost/internal/model.RecordViewPayload}
  User: {model: github.com/topmost/topmost/internal/model.User}
  View: {model: github.com/topmost/topmost/internal/model.View}
  Item: {model: github.com/topmost/topmost/internal/model.Item}
  PopularItem: {model: github.com/topmost/topmost/internal/model.PopularItem}
  PageInfo: {model: github.com/topmost/topmost/internal/model.PageInfo}
  LeaderboardConnection: {model: github.com/topmost/topmost/internal/model.LeaderboardConnection}
  LeaderboardEdge: {model: github.com/topmost/topmost/internal/model.LeaderboardEdge}
  RestrictionConnection: {model: github.com/topmost/topmost/internal/model.RestrictionConnection}
  RestrictionEdge: {model: github.com/topmost/topmost/internal/model.RestrictionEdge}
  EntryConnection: {model: github.com/topmost/topmost/internal/model.EntryConnection}
  EntryEdge: {model: github.com/topmost/topmost/internal/model.EntryEdge}
  ViewConnection: {model: github.com/topmost/topmost/internal/model.ViewConnection}
  ViewEdge: {model: github.com/topmost/topmost/internal/model.ViewEdge}

  # These inputs tell an omitted field from a null one.
  UpdateLeaderboardInput:
    fields:
      name: {omittable: true}
      startsAt: {omittable: true}
      endsAt: {omittable: true}
      finalAfterSeconds: {omittable: true}
      retentionSeconds: {omittable: true}
      visibility: {omittable: true}
      cacheSeconds: {omittable: true}
      clientWrites: {omittable: true}
      limits: {omittable: true}
      rankMovement: {omittable: true}
  ConfigureHistoryListInput:
    fields:
      capacity: {omittable: true}
      retentionSeconds: {omittable: true}
      popularDays: {omittable: true}
  UpdateProfileInput:
    fields:
      name: {omittable: true}
      avatarUrl: {omittable: true}
      attributes: {omittable: true}
  UpdateTeamInput:
    fields:
      name: {omittable: true}
      avatarUrl: {omittable: true}
      attributes: {omittable: true}
  UpdateItemInput:
    fields:
      title: {omittable: true}
      url: {omittable: true}
      imageUrl: {omittable: true}
      attributes: {omittable: true}
      hidden: {omittable: true}
