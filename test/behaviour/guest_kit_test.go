package behaviour_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	claimMutation = `mutation($token: String!, $user: ID) { claimGuest(guestToken: $token, userId: $user) { histories { totalCount list { id } } } }`
	renewMutation = `mutation { startGuestSession { userId token expiresAt } }`

	guestLifetime = 30 * 24 * time.Hour
)

func serveGuests(t *testing.T, store *testkit.Store, flags ...string) *testkit.Server {
	return store.Serve(t, append(flags, "--guest-secret", testkit.GuestSecret)...)
}

// newGuest returns the default list of a new guest, with their own token.
func newGuest(server *testkit.Server) userHistory {
	guest := server.NewGuest()
	return userHistory{guest.Client, guest.ID, "default"}
}

func (h userHistory) claim(guest userHistory) {
	h.Must(claimMutation, testkit.Vars{"token": guest.Credential, "user": h.user})
}

// via returns the same history with another credential.
func (h userHistory) via(client testkit.Client) userHistory {
	return userHistory{client, h.user, h.list}
}

// storedGuests returns those with any key of their own. The embedded store's server must be stopped.
func storedGuests(t *testing.T, store *testkit.Store) []string {
	ids := regexp.MustCompile(`guest~\w+`).FindAllString(strings.Join(store.Dump(t).Names(), " "), -1)
	return slices.Compact(ids)
}
