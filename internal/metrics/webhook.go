package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Webhook is the figures of a server that has one.
type Webhook struct {
	waiting, oldest prometheus.Gauge
	attempts        *prometheus.CounterVec
}

// Webhook adds those figures.
func (m *Metrics) Webhook() *Webhook {
	add := promauto.With(prometheus.WrapRegistererWithPrefix("topmost_webhook_", m.registry))
	w := &Webhook{
		waiting:  add.NewGauge(prometheus.GaugeOpts{Name: "waiting", Help: "Final standings that no server has delivered yet."}),
		oldest:   add.NewGauge(prometheus.GaugeOpts{Name: "oldest_waiting_seconds", Help: "How long the oldest of those has waited."}),
		attempts: add.NewCounterVec(prometheus.CounterOpts{Name: "attempts_total", Help: "Deliveries that this server tried."}, []string{"result"}),
	}
	for _, result := range []string{"delivered", "failed", "abandoned"} {
		w.attempts.WithLabelValues(result) // so that an alert sees the first one as an increase
	}
	return w
}

// Waiting reports the store's backlog.
func (w *Webhook) Waiting(count int, oldest time.Duration) {
	w.waiting.Set(float64(count))
	w.oldest.Set(oldest.Seconds())
}

// Attempt counts one that was delivered, failed, or failed and was abandoned.
func (w *Webhook) Attempt(result string) { w.attempts.WithLabelValues(result).Inc() }
