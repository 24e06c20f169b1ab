package gateway

import (
	"github.com/99designs/gqlgen/graphql/executor"
	"golang.org/x/sync/semaphore"
)

// For gateway_test.go, which is outside this package because httpapi imports it.

const MaxLoad = maxLoad

func (g *Gateway) Executor() *executor.Executor { return g.exec }

func (g *Gateway) Load() *semaphore.Weighted { return g.load }
