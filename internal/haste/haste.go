// Package haste lets a test shorten one server's long waits, instead of sitting through them.
package haste

import (
	"context"
	"time"
)

type key struct{}

// With makes the server that runs under ctx wait factor times less. Only tests call it.
func With(ctx context.Context, factor int) context.Context {
	return context.WithValue(ctx, key{}, factor)
}

// Apply returns how long a wait lasts under ctx.
func Apply(ctx context.Context, wait time.Duration) time.Duration {
	factor, _ := ctx.Value(key{}).(int)
	return wait / time.Duration(max(factor, 1))
}
