package auth_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
)

func TestSessionsStartAgainAnHourAfterTheFirst(t *testing.T) {
	limiter, visitor, start := auth.NewSessionLimiter(), auth.Anonymous(), time.Now()
	require.NoError(t, limiter.Take(visitor, 1, start))
	require.Error(t, limiter.Take(visitor, 600, start), "which must count none")
	require.NoError(t, limiter.Take(visitor, 599, start.Add(50*time.Minute)))
	require.Equal(t, 60, fault.RetryAfterSeconds(limiter.Take(visitor, 1, start.Add(59*time.Minute))))
	require.NoError(t, limiter.Take(visitor, 600, start.Add(time.Hour)))
}
