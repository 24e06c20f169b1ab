// Package quota counts what each caller holds of a server, and refuses the excess.
//
// Each request, subscription and connection has a Reservation of the server's Memory, which travels in its context.
// The gateway reserves once for each reply or event, from its price. What a price cannot know is reserved where it
// arises: bodies in httpapi, long cards in profiles, the hidden views that a page skips in histories, and overlong
// lists and the reply's bytes in gateway and model. The reservation is released once the reply is sent.
package quota

import "sync"

// Pool counts what is held, by each holder and in all. The zero value is ready.
type Pool struct {
	mu    sync.Mutex
	held  map[string]int
	total int
}

// Take gives holder n more, unless that would pass either limit.
func (p *Pool) Take(holder string, n, mostEach, mostInAll int) (leave func(), ok bool) {
	if !p.add(holder, n, func(held, total int) bool { return held <= mostEach && total <= mostInAll }) {
		return nil, false
	}
	return func() { p.remove(holder, n) }, true
}

// add gives holder n more, if fits accepts what they and everyone would then have.
func (p *Pool) add(holder string, n int, fits func(held, total int) bool) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !fits(p.held[holder]+n, p.total+n) {
		return false
	}
	if p.held == nil {
		p.held = map[string]int{}
	}
	p.held[holder] += n
	p.total += n
	return true
}

func (p *Pool) remove(holder string, n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total -= n
	p.held[holder] -= n
	if p.held[holder] == 0 {
		delete(p.held, holder)
	}
}

// Total returns how much is held in all.
func (p *Pool) Total() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.total
}
