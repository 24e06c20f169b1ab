package embedded

import (
	"strconv"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/alicebob/miniredis/v2/server"
)

// cannotSave starts as Redis's own reply does when it cannot write to its disk.
const cannotSave = "MISCONF the embedded store cannot be saved"

// admit runs a connection's commands, one at a time over all connections.
func (s *Store) admit(peer *server.Peer, command string, args ...string) bool {
	s.gate.Lock()
	defer s.gate.Unlock()
	dispatch(s.engine, peer, command, args)
	return true
}

// intercept sees every command, also inside scripts, and answers all but the engine's own.
func (s *Store) intercept(peer *server.Peer, command string, args ...string) bool {
	switch command {
	case "EVAL", "EVALSHA", "SCRIPT", "HELLO", "PING", "PUBLISH", "SUBSCRIBE", "UNSUBSCRIBE":
		return false
	case "MULTI": // EXEC would run its commands without coming past here
		peer.WriteError("ERR the embedded store has no transactions: use a script")
	case "TIME": // miniredis would answer with s.clock, which moves in steps
		now := time.Now()
		peer.WriteStrings([]string{strconv.FormatInt(now.Unix(), 10), strconv.Itoa(now.Nanosecond() / 1000)})
	default:
		if s.redis.IsReadOnlyCommand(command) {
			s.read(peer, command, args)
		} else {
			s.write(peer, command, args)
		}
	}
	return true
}

// read answers from a sorted set's order if it can. It leaves other reads to
// miniredis, along with any missing key, key of another type or bad argument.
func (s *Store) read(peer *server.Peer, command string, args []string) {
	if answer := orderedReads[command]; answer != nil && len(args) > 0 {
		if set := s.orders.of(s.redis, args[0]); set != nil && answer(peer, set, args[1:]) {
			return
		}
	}
	dispatch(s.redis, peer, command, args)
}

func (s *Store) write(peer *server.Peer, command string, args []string) {
	if s.refusing.Load() {
		peer.WriteError(cannotSave)
		return
	}
	s.dirty = true
	run := func() { dispatch(s.redis, peer, command, args) }
	switch {
	case len(args) > 1 && (command == "ZADD" || command == "ZINCRBY" || command == "ZREM"):
		s.orders.follow(s.redis, args[0], args[1:], run)
	case len(args) == 3 && command == "ZREMRANGEBYSCORE":
		if !s.removeByScore(peer, args[0], args[1], args[2]) {
			run()
		}
	default:
		run()
	}
}

// removeByScore answers ZREMRANGEBYSCORE with a ZREM, and reports whether it could.
func (s *Store) removeByScore(peer *server.Peer, key, low, high string) bool {
	set := s.orders.of(s.redis, key)
	if set == nil {
		return false
	}
	unwanted, ok := byScore(set, low, high)
	if !ok {
		return false
	}
	if unwanted.count == 0 {
		peer.WriteInt(0)
		return true
	}
	args := []string{key}
	for i := range unwanted.count {
		args = append(args, set.at(unwanted.first+i).member)
	}
	s.write(peer, "ZREM", args)
	return true
}

func dispatch(m *miniredis.Miniredis, peer *server.Peer, command string, args []string) {
	m.Server().Dispatch(peer, append([]string{command}, args...))
}
