package quota

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/fault"
)

// fill has new holders take size bytes each, until one is refused.
func fill(reserveFor func(holder string) *Reservation, size int) {
	for i := 0; reserveFor(strconv.Itoa(size+i)).Resize(size) == nil; i++ {
		continue
	}
}

func TestThoseWhoHoldMostAreRefusedFirst(t *testing.T) {
	memory := new(Memory)
	visitor := func(account string) *Reservation { return memory.ForRequest(account, false) }
	require.NoError(t, visitor("greedy").Take(128*mib))
	require.Equal(t, ErrNoRoom, visitor("greedy").Take(2*mib))
	fill(func(string) *Reservation { return visitor("greedy") }, mib)
	require.Equal(t, 144*mib, memory.Work.Total())

	fill(visitor, 16*mib)
	require.Equal(t, 160*mib, memory.Work.Total())
	fill(visitor, 4*mib)
	require.Equal(t, 448*mib, memory.Work.Total())
	fill(visitor, mib)
	require.Equal(t, 496*mib, memory.Work.Total())
	fill(func(string) *Reservation { return memory.ForRequest("key", true) }, mib)
	require.Equal(t, 896*mib, memory.Work.Total())
}

func TestARefusalHoldsUntilTheReservationIsResized(t *testing.T) {
	memory := new(Memory)
	reservation := memory.ForRequest("ann", false)
	require.NoError(t, reservation.Write(MaxReplyBytes))
	require.Equal(t, ErrReplyTooLong, reservation.Write(1))
	require.Equal(t, ErrReplyTooLong, reservation.Take(1))

	require.NoError(t, reservation.Resize(100))
	require.Equal(t, 100, memory.Work.Total())
	require.NoError(t, reservation.Write(1))
	require.Equal(t, fault.ReplyTooLarge, fault.CodeOf(reservation.Take(128*mib)), "waiting cannot help")
}

func TestARewindLeavesWhatWasKept(t *testing.T) {
	memory := new(Memory)
	reservation := memory.ForRequest("ann", false)
	require.NoError(t, reservation.Take(100))
	reservation.Keep()
	require.Equal(t, ErrReplyTooLong, reservation.Write(MaxReplyBytes+1))

	require.NoError(t, reservation.Rewind(20))
	require.Equal(t, 120, memory.Work.Total())
	require.NoError(t, reservation.Rewind(0))
	require.Equal(t, 100, memory.Work.Total())
}

func TestNothingStaysReservedAfterRelease(t *testing.T) {
	memory := new(Memory)
	reservation := memory.ForRequest("ann", false)
	require.NoError(t, reservation.Take(100))
	require.NoError(t, reservation.Take(mib))
	reservation.Return(mib)
	require.NoError(t, memory.KeepOpen(reservation, false))
	require.Equal(t, []int{0, 100}, []int{memory.Work.Total(), memory.Open.Total()})

	reservation.Release()
	require.Error(t, reservation.Take(1), "as by a read that outlasts its request")
	require.Error(t, reservation.Resize(1))
	require.Zero(t, memory.Open.Total())
	require.Empty(t, memory.Open.held)
}
