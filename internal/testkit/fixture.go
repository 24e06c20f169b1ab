package testkit

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
)

// Load writes the keys of a fixture such as test/data/testdata/v2/redis.txt. The embedded store's server must be stopped.
func (s *Store) Load(t testing.TB, file string) {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	s.Inspect(t, func(client redis.UniversalClient) {
		for line := range strings.Lines(string(text)) {
			var kind, name, field, value string
			_, err := fmt.Sscanf(line, "%s %q %q %q", &kind, &name, &field, &value)
			require.NoError(t, err, line)
			key := s.Prefix + ":" + strings.Replace(name, "{PREFIX:", "{"+s.Prefix+":", 1)
			command := map[string][]any{
				"string": {"set", key, value}, "hash": {"hset", key, field, value}, "set": {"sadd", key, field},
				"zset": {"zadd", key, value, field}, "expiry": {"pexpireat", key, value},
			}[kind]
			require.NoError(t, client.Do(t.Context(), command...).Err(), line)
		}
	})
}
