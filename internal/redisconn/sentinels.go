package redisconn

import (
	"context"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/topmost/topmost/internal/sleep"
)

// Sentinel promotes a replica without telling the master. One that is alive, as after SENTINEL FAILOVER,
// goes on taking writes, which another replica may even confirm, and loses them all. Only the sentinel
// that leads a failover knows of it before the promotion, so every sentinel is listened to.

const (
	failoverBegan     = "+elected-leader"
	failoverCalledOff = "-failover-abort-no-good-slave"

	// sentinelsInterval is how often the sentinels are asked for each other.
	sentinelsInterval = 10 * time.Second
)

// sentinels raises a fence around the master when one of them begins to replace it.
type sentinels struct {
	options *redis.FailoverOptions
	fence   *fence
	// heard holds the sentinels by their addresses.
	heard map[string]sentinel
}

type sentinel struct {
	client *redis.SentinelClient
	events *redis.PubSub
}

// fenceMaster makes a client with these options dial through the fence.
func fenceMaster(options *redis.FailoverOptions) *sentinels {
	f := &fence{dialer: nodeDialer(options.DialTimeout, options.TLSConfig)}
	options.Dialer = dialCheckable(f.dial, nil)
	return &sentinels{options: options, fence: f, heard: map[string]sentinel{}}
}

// watch listens until ctx ends. It returns once a failover that is under way has raised the fence.
func (s *sentinels) watch(ctx context.Context) {
	s.listenTo(ctx, s.options.SentinelAddrs)
	s.findOthers(ctx)
	s.askEach(func(_ string, client *redis.SentinelClient) { s.askOfFailover(ctx, client) })
	go func() {
		defer s.listenTo(ctx, nil)
		for sleep.For(ctx, sentinelsInterval) {
			s.findOthers(ctx)
		}
	}()
}

// askEach asks side by side, so that the sentinels that hang cost only one timeout.
func (s *sentinels) askEach(ask func(address string, client *redis.SentinelClient)) {
	var asking sync.WaitGroup
	for address, each := range s.heard {
		asking.Go(func() { ask(address, each.client) })
	}
	asking.Wait()
}

// findOthers listens to the URL's sentinels, those that answer, and those that these know. If none answers, nothing changes.
func (s *sentinels) findOthers(ctx context.Context) {
	var mu sync.Mutex
	var found []string
	s.askEach(func(address string, client *redis.SentinelClient) {
		others, err := client.Sentinels(ctx, s.options.MasterName).Result()
		if err != nil {
			return
		}
		mu.Lock()
		defer mu.Unlock()
		found = append(found, address)
		for _, other := range others {
			found = append(found, net.JoinHostPort(other["ip"], other["port"]))
		}
	})
	if found != nil {
		s.listenTo(ctx, append(found, s.options.SentinelAddrs...))
	}
}

// askOfFailover finds one that began while nobody listened.
func (s *sentinels) askOfFailover(ctx context.Context, client *redis.SentinelClient) {
	if master := client.Master(ctx, s.options.MasterName).Val(); strings.Contains(master["flags"], "failover_in_progress") {
		s.fence.raise(net.JoinHostPort(master["ip"], master["port"]))
	}
}

// listenTo subscribes to these sentinels, and leaves all others.
func (s *sentinels) listenTo(ctx context.Context, addresses []string) {
	for address, gone := range s.heard {
		if !slices.Contains(addresses, address) {
			_, _ = gone.events.Close(), gone.client.Close() // nothing is lost if they fail
			delete(s.heard, address)
		}
	}
	for _, address := range addresses {
		if _, known := s.heard[address]; known {
			continue
		}
		client := redis.NewSentinelClient(&redis.Options{
			Addr: address, Username: s.options.SentinelUsername, Password: s.options.SentinelPassword, Dialer: dialCheckable(s.fence.dialer, nil),
			DialerRetries: dialAttempts, ReadTimeout: s.options.DialTimeout, MaxRetries: -1, Protocol: protocol, MaintNotificationsConfig: noMaintenanceNotices(),
		})
		s.heard[address] = sentinel{client, client.Subscribe(ctx)}
		go s.listen(ctx, s.heard[address])
	}
}

func (s *sentinels) listen(ctx context.Context, to sentinel) {
	_ = to.events.Subscribe(ctx, failoverBegan, failoverCalledOff) // it subscribes again whenever it connects
	for received := range to.events.ChannelWithSubscriptions() {
		event, isEvent := received.(*redis.Message)
		if !isEvent {
			s.askOfFailover(ctx, to.client)
			continue
		}
		about := strings.Fields(event.Payload) // master NAME HOST PORT
		switch {
		case len(about) != 4 || about[1] != s.options.MasterName:
		case event.Channel == failoverBegan:
			s.fence.raise(net.JoinHostPort(about[2], about[3]))
		default:
			s.fence.lower()
		}
	}
}
