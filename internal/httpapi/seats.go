package httpapi

import "sync"

// seats counts what is open, for each holder and in all. The zero value is ready.
type seats struct {
	mu    sync.Mutex
	held  map[string]int
	total int
}

// take gives holder n seats, unless that would pass either limit.
func (s *seats) take(holder string, n, mostEach, mostInAll int) (leave func(), ok bool) {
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
		if s.held[holder] -= n; s.held[holder] == 0 {
			delete(s.held, holder)
		}
	}, true
}
