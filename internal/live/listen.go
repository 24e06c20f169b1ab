package live

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	// A connection that stays silent for two heartbeats is replaced.
	heartbeat      = 500 * time.Millisecond
	reconnectPause = 100 * time.Millisecond
)

func (h *Hub) keepListening(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.channelsChanged:
		}
		for !h.listen(ctx) {
			h.deafened()
			time.Sleep(reconnectPause)
		}
	}
}

// listen uses one connection. It returns false if that failed, and true once it is not needed.
func (h *Hub) listen(ctx context.Context) bool {
	pubsub := h.client.Subscribe(ctx)
	events := pubsub.ChannelWithSubscriptions(redis.WithChannelHealthCheckInterval(0))
	defer func() {
		_ = pubsub.Close()
		for range events { // go-redis's reader may be waiting to deliver one
			continue
		}
	}()
	subscribed, silence := map[string]bool{}, 0
	signal(h.channelsChanged)
	for tick := time.Tick(heartbeat); ; {
		var err error
		select {
		case <-ctx.Done():
			return true
		case <-h.channelsChanged:
			add, drop := h.reconcile(subscribed)
			if len(subscribed) == 0 {
				return true
			}
			if len(add) > 0 {
				err = pubsub.Subscribe(ctx, add...)
			}
			if len(drop) > 0 && err == nil {
				err = pubsub.Unsubscribe(ctx, drop...)
			}
		case event := <-events:
			silence = 0
			switch event := event.(type) {
			case *redis.Message:
				h.heard(event.Channel, event.Payload)
			case *redis.Subscription:
				if event.Kind == "subscribe" {
					h.confirmed(event.Channel)
				}
			}
		case <-tick:
			silence++
			if silence > 2 {
				return false
			}
			// Unlike a PING's, this reply comes through the events channel.
			err = pubsub.Subscribe(ctx, h.keys.Heartbeat())
		}
		if err != nil {
			return ctx.Err() != nil
		}
	}
}
