version: "2"

linters:
  enable: [bodyclose, copyloopvar, depguard, errorlint, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    paths: [node_modules]
  settings:
    # Imports run one way: server.go, cli, httpapi, resolvers, the stores, the rules.
    depguard:
      rules:
        rules:
          files: ["**/internal/{card,cursor,fault,history,leaderboard,valid}/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/topmost/topmost/internal/cursor
            - github.com/topmost/topmost/internal/fault
            - github.com/topmost/topmost/internal/valid
        stores:
          files: ["**/{redisstore,profiles}/*.go", "**/internal/{embedded,keys,live,redisconn,upstream}/*.go", "!$test"]
          deny:
            - {pkg: github.com/99designs/gqlgen, desc: stores know no GraphQL}
            - {pkg: github.com/topmost/topmost/graph, desc: stores know no GraphQL}
            - {pkg: github.com/topmost/topmost/internal/model, desc: stores know no GraphQL}
            - {pkg: github.com/topmost/topmost/internal/auth, desc: resolvers authorise}
        resolvers:
          files: ["**/{resolvers,graph}/*.go", "!$test"]
          deny:
            - {pkg: github.com/redis/go-redis, desc: only stores talk to Redis}
            - {pkg: github.com/topmost/topmost/internal/redisconn, desc: only stores talk to Redis}
            - {pkg: net/http, desc: resolvers know no transport}
        upward:
          files: ["**/{resolvers,graph,redisstore,profiles}/*.go", "**/internal/*/*.go", "!**/internal/{cli,testkit}/*.go", "!$test"]
          deny:
            - {pkg: github.com/topmost/topmost/internal/cli, desc: only server.go imports cli}
            - {pkg: github.com/topmost/topmost/internal/httpapi, desc: only cli imports httpapi}
            - {pkg: github.com/topmost/topmost/internal/testkit, desc: only tests import testkit}

formatters:
  enable: [gofmt]
