package httpapi

import "sync"

// seats counts what is open, for each holder and in all. The zero value is ready.
type seats struct {
	mu    sync.Mutex
	held  map[string]int
	total int
}

// take gives holder a seat, unless that would pass either limit.
func (s *seats) take(holder string, mostEach, mostInAll int) (leave func(), ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held[holder] >= mostEach || s.total >= mostInAll {
		return nil, false
	}
	if s.held == nil {
		s.held = map[string]int{}
	}
	s.held[holder]++
	s.total++
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.total--
		if s.held[holder]--; s.held[holder] == 0 {
			delete(s.held, holder)
		}
	}, true
}
