package quota

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/fault"
)

// fill has new holders take size bytes each, until one is refused.
func fill(claimFor func(holder string) *Claim, size int) {
	for i := 0; claimFor(strconv.Itoa(size+i)).Resize(size) == nil; i++ {
		continue
	}
}

func TestThoseWhoHoldMostAreRefusedFirst(t *testing.T) {
	memory := new(Memory)
	visitor := func(account string) *Claim { return memory.ForRequest(account, false) }
	require.NoError(t, visitor("greedy").Take(128*mib))
	require.Equal(t, ErrNoRoom, visitor("greedy").Take(2*mib))
	fill(func(string) *Claim { return visitor("greedy") }, mib)
	require.Equal(t, 144*mib, memory.Work.Total())

	fill(visitor, 4*mib)
	require.Equal(t, 160*mib, memory.Work.Total())
	fill(visitor, mib)
	require.Equal(t, 208*mib, memory.Work.Total())
	fill(func(string) *Claim { return memory.ForRequest("key", true) }, mib)
	require.Equal(t, 512*mib, memory.Work.Total())
}

func TestARefusalHoldsUntilTheClaimIsResized(t *testing.T) {
	memory := new(Memory)
	claim := memory.ForRequest("ann", false)
	require.NoError(t, claim.Write(MaxReplyBytes))
	require.Equal(t, ErrReplyTooLong, claim.Write(1))
	require.Equal(t, ErrReplyTooLong, claim.Take(1))

	require.NoError(t, claim.Resize(100))
	require.Equal(t, 100, memory.Work.Total())
	require.NoError(t, claim.Write(1))
	require.Equal(t, fault.ReplyTooLarge, fault.CodeOf(claim.Take(128*mib)), "waiting cannot help")
}

func TestARewindLeavesWhatWasKept(t *testing.T) {
	memory := new(Memory)
	claim := memory.ForRequest("ann", false)
	require.NoError(t, claim.Take(100))
	claim.Keep()
	require.Equal(t, ErrReplyTooLong, claim.Write(MaxReplyBytes+1))

	require.NoError(t, claim.Rewind(20))
	require.Equal(t, 120, memory.Work.Total())
	require.NoError(t, claim.Rewind(0))
	require.Equal(t, 100, memory.Work.Total())
}

func TestNothingStaysClaimedAfterRelease(t *testing.T) {
	memory := new(Memory)
	claim := memory.ForRequest("ann", false)
	require.NoError(t, claim.Take(100))
	require.NoError(t, claim.Expect(mib))
	require.NoError(t, memory.KeepOpen(claim, false))
	require.Equal(t, []int{0, 100}, []int{memory.Work.Total(), memory.Open.Total()})

	claim.Release()
	require.Error(t, claim.Take(1), "as by a read that outlasts its request")
	require.Error(t, claim.Resize(1))
	require.Zero(t, memory.Open.Total())
	require.Empty(t, memory.Open.held)
}
