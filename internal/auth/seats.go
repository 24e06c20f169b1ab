package auth

import "sync"

// Seats counts what is open, for each holder and in all. The zero value is ready.
type Seats struct {
	mu    sync.Mutex
	held  map[string]int
	total int
}

// Take gives holder n seats, unless that would pass either limit.
func (s *Seats) Take(holder string, n, mostEach, mostInAll int) (leave func(), ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held[holder]+n > mostEach || s.total+n > mostInAll {
		return nil, false
	}
	if s.held == nil {
		s.held = map[string]int{}
	}
	s.held[holder] += n
	s.total += n
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.total -= n
		s.held[holder] -= n
		if s.held[holder] == 0 {
			delete(s.held, holder)
		}
	}, true
}
