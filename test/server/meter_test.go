package server_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// scriptMeter reports the time that a benchmark's own Redis spends in scripts.
type scriptMeter struct {
	b     *testing.B
	redis *testkit.Redis
}

func startMeter(b *testing.B) scriptMeter {
	return scriptMeter{b, testkit.StartRedis(b, "--slowlog-log-slower-than", "1000", "--slowlog-max-len", "100000")}
}

// measure repeats a request that holds some units, and reports the time for one unit.
func (m scriptMeter) measure(unit string, repeats, units int, request func(i int)) {
	require.NoError(m.b, m.redis.Client.ConfigResetStat(m.b.Context()).Err())
	for i := range repeats {
		request(i)
	}
	var calls, micros int
	_, err := fmt.Sscanf(m.redis.Client.InfoMap(m.b.Context(), "commandstats").Item("Commandstats", "cmdstat_evalsha"), "calls=%d,usec=%d", &calls, &micros)
	require.NoError(m.b, err)
	m.b.ReportMetric(float64(micros)/float64(repeats*units), "µs/"+unit)
}

// finish reports the longest script.
func (m scriptMeter) finish() {
	var longest time.Duration
	for _, slow := range m.redis.Client.SlowLogGet(m.b.Context(), -1).Val() {
		longest = max(longest, slow.Duration)
	}
	m.b.ReportMetric(longest.Seconds()*1000, "ms/longest")
	m.b.ReportMetric(0, "ns/op")
}
