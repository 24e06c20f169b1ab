package quota

import (
	"math"
	"slices"
)

const mib = 1 << 20

const (
	// RowBytes is the most that an entry or a view takes once it is read, without its card.
	RowBytes = 2 << 10
	// CardBytes is the room for a card of a usual length. A longer one reserves its own.
	CardBytes = 2 << 10
)

// Memory is a server's budget in bytes. Whatever grows with a caller's input, or with
// what is stored, is reserved from it first. The zero value is ready.
type Memory struct {
	// Work holds requests, from their bodies until their replies have been sent.
	Work Pool
	// Open holds what lasts: connections and subscriptions.
	Open Pool
}

// limits are the most that one reservation, its holder and everyone together may have, in MiB.
type limits struct{ reservation, holder, everyone int }

// A share has room for a reservation if any of its limits does. The first allows the largest reservation.
type share []limits

// fits returns the test for a reservation that would have this many bytes.
func (s share) fits(reservation int) func(held, total int) bool {
	return func(held, total int) bool {
		return slices.ContainsFunc(s, func(most limits) bool {
			return reservation <= most.reservation*mib && held <= most.holder*mib && total <= most.everyone*mib
		})
	}
}

// The largest requests of visitors are refused first, then ordinary large ones such as a top 1,000.
// Next come the small ones of those who hold much, such as a crowd at one address, then those
// of others, and the API key's last.
var (
	visitorRequests = share{
		{reservation: 128, holder: 128, everyone: 160},
		{reservation: 8, holder: 8, everyone: 448},
		{reservation: 1, holder: 144, everyone: 464},
		{reservation: 2, holder: 2, everyone: 496},
	}
	turnsOfEvents   = share{{reservation: 128, holder: 128, everyone: 496}, {reservation: 2, holder: 144, everyone: 512}}
	backendRequests = share{{reservation: 256, holder: 896, everyone: 896}}
)

// Subscriptions leave room for connections, and WebSockets for the other connections of their address.
var (
	visitorSubscriptions = share{{reservation: 64, holder: 64, everyone: 1024}, {reservation: 2, holder: 2, everyone: 1536}}
	backendSubscriptions = share{{reservation: 128, holder: 1536, everyone: 1536}}
	webSockets           = share{{reservation: 8, holder: 128, everyone: 1600}}
	connections          = share{{reservation: 8, holder: 160, everyone: 1664}}
)

var unlimited = share{{reservation: math.MaxInt / mib, holder: math.MaxInt / mib, everyone: math.MaxInt / mib}}

// ForRequest returns an empty reservation for one request of a user, an address or a backend.
func (m *Memory) ForRequest(account string, isBackend bool) *Reservation {
	if isBackend {
		return &Reservation{pool: &m.Work, holder: account, share: backendRequests}
	}
	return &Reservation{pool: &m.Work, holder: account, share: visitorRequests}
}

// ForTurn returns an empty reservation for a read that subscribers share.
func (m *Memory) ForTurn() *Reservation {
	return &Reservation{pool: &m.Work, holder: "turns", share: turnsOfEvents}
}

// ForConnection returns an empty reservation for a connection from an address.
func (m *Memory) ForConnection(address string) *Reservation {
	return &Reservation{pool: &m.Open, holder: "connections of " + address, share: connections}
}

// ForWebSocket returns an empty reservation for a WebSocket from an address, without its operations.
func (m *Memory) ForWebSocket(address string) *Reservation {
	return &Reservation{pool: &m.Open, holder: "connections of " + address, share: webSockets}
}

// KeepOpen turns a request's reservation into that of a subscription, if there is room for one.
func (m *Memory) KeepOpen(request *Reservation, isBackend bool) error {
	if isBackend {
		return request.moveTo(&m.Open, backendSubscriptions)
	}
	return request.moveTo(&m.Open, visitorSubscriptions)
}
