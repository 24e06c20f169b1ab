// Command topmost serves leaderboards and "recently viewed" history over GraphQL.
package main

import (
	"context"

	"github.com/topmost/topmost/internal/cli"
)

//go:generate go tool gqlgen generate

func main() { cli.Main(context.Background()) }
