version: "2"

linters:
  enable: [bodyclose, copyloopvar, depguard, errorlint, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    paths: [node_modules]
  settings:
    # What each layer may know of. test/docs checks that imports run down the table in docs/architecture.md.
    depguard:
      rules:
        rules:
          files: ["**/internal/{batch,card,cursor,fault,fault/valid,history,leaderboard}/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/topmost/topmost/internal
        stores:
          files: ["**/{redisstore,redisstore/*,profiles}/*.go", "**/internal/{embedded,keys,live,redisconn,upstream}/*.go", "!$test"]
          deny:
            - {pkg: github.com/99designs/gqlgen, desc: stores know no GraphQL}
        resolvers:
          files: ["**/{resolvers,graph}/*.go", "!$test"]
          deny:
            - {pkg: github.com/redis/go-redis, desc: only stores talk to Redis}
            - {pkg: github.com/topmost/topmost/internal/redisconn, desc: only stores talk to Redis}
            - {pkg: net/http, desc: resolvers know no transport}

formatters:
  enable: [gofmt]
