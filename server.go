// Command topmost serves leaderboards and "recently viewed" history over GraphQL.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/topmost/topmost/internal/cli"
)

//go:generate go tool gqlgen generate

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(cli.Run(cli.OwnProcess(ctx), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
