package boards

// Close ends the goroutine of the store's cache, which otherwise runs until the store is collected.
func (s *Store) Close() { s.tops.lists.StopAllGoroutines() }
