package security_test

import (
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const startSession = `mutation { startGuestSession { token } }`

func TestAGuestHasOnlyTheirOwnHistories(t *testing.T) {
	t.Parallel()
	server := serveAnnAndBob(t, "--self-service-profiles", "--guest-secret", testkit.GuestSecret)
	guest, other := server.NewGuest(), server.NewGuest()
	guest.Must(`mutation { recordView(input: {itemId: "a"}) { __typename } }`, nil)
	guest.Fails(forbidden, "submitScore", `mutation { submitScore(input: {leaderboardId: "open", score: 1}) { changed } }`, nil)
	guest.Fails(forbidden, "updateProfile", `mutation { updateProfile(input: {name: "x"}) { __typename } }`, nil)
	requireRefusal(t, get(t, guest.Client, "/metrics", nil).Response, 403, forbidden)
	const read = `query($id: ID) { history(userId: $id) { totalCount } }`
	for _, stranger := range []testkit.Client{other.Client, server.As(t, "ann")} {
		stranger.Fails(forbidden, "userId", read, testkit.Vars{"id": guest.ID})
	}
	requireRefusal(t, server.As(t, guest.ID).Post(read, nil), 401, unauthenticated)
	require.Equal(t, "1", server.With(keyFor("history")).Must(read, testkit.Vars{"id": guest.ID}).At("history.totalCount"))
}

func TestAGuestsTokenIsNoUsersAndAUsersNoGuests(t *testing.T) {
	t.Parallel()
	server := serve(t, "--guest-secret", testkit.Secret)
	guest := server.NewGuest()
	signed := func(claims jwt.MapClaims) string {
		token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(testkit.Secret))
		require.NoError(t, err)
		return "guest." + token
	}
	hour := time.Now().Add(time.Hour).Unix()
	server.With(signed(jwt.MapClaims{"guest": guest.ID, "exp": hour})).Must(`{ history { id } }`, nil)
	expired := signed(jwt.MapClaims{"guest": guest.ID, "exp": time.Now().Unix() - 1})
	for _, token := range []string{
		strings.TrimPrefix(guest.Credential, "guest."), "guest." + testkit.Token(t, "ann", time.Hour), guest.Credential + "x", "guest.", expired,
		signed(jwt.MapClaims{"guest": "ann", "exp": hour}), signed(jwt.MapClaims{"guest": guest.ID}),
	} {
		requireRefusal(t, server.With(token).Post(startSession, nil), 401, unauthenticated)
	}
	server.As(t, "ann").Fails(badInput, "guestToken", `mutation($token: String!) { claimGuest(guestToken: $token) { __typename } }`, testkit.Vars{"token": expired})

	without := serve(t)
	requireRefusal(t, without.With(guest.Credential).Post(`{ now }`, nil), 401, unauthenticated)
	without.With("").Fails(forbidden, "startGuestSession", startSession, nil)
}

func TestOpenModeHonoursGuestsTokens(t *testing.T) {
	t.Parallel()
	server := testkit.Start(t, "--data-dir", t.TempDir(), "--guest-secret", testkit.GuestSecret)
	guest := server.NewGuest()
	guest.Must(`mutation { recordView(input: {itemId: "a"}) { __typename } }`, nil)
	guest.Fails(forbidden, "leaderboards", `{ leaderboards { __typename } }`, nil)
	requireRefusal(t, server.With(guest.Credential+"x").Post(`{ now }`, nil), 401, unauthenticated)
	server.With("anything else").Must(`mutation($token: String!) { claimGuest(guestToken: $token, userId: "ann") { __typename } }`, testkit.Vars{"token": guest.Credential})
	require.Equal(t, "1", server.Must(`{ history(userId: "ann") { totalCount } }`, nil).At("history.totalCount"))
}

func TestGuestsShareTheRateLimitOfTheirAddress(t *testing.T) {
	t.Parallel()
	server := serve(t, "--guest-secret", testkit.GuestSecret, "--rate-limit", "10", "--trusted-proxy", "127.0.0.1/32")
	first, second := server.NewGuest(), server.NewGuest()
	calls := `{ ` + repeat(100, "a#: now ") + `}`
	here, there := headers{"X-Forwarded-For": "192.0.2.1"}, headers{"X-Forwarded-For": "192.0.2.2"}
	require.Empty(t, post(t, first.Client, here, calls).Errors)
	for _, neighbour := range []testkit.Client{second.Client, server.With("")} {
		requireRefusal(t, post(t, neighbour, here, calls).Response, 429, "RATE_LIMITED")
	}
	require.Empty(t, post(t, server.As(t, "ann"), here, calls).Errors)
	require.Empty(t, post(t, second.Client, there, calls).Errors)
}

func TestAnAddressStartsSixHundredSessionsAnHour(t *testing.T) {
	t.Parallel()
	server := serve(t, "--guest-secret", testkit.GuestSecret, "--trusted-proxy", "127.0.0.1/32")
	here, many := headers{"X-Forwarded-For": "192.0.2.1"}, `mutation { `+repeat(200, "a#: startGuestSession { token } ")+`}`
	for _, visitor := range []testkit.Client{server.With(""), server.As(t, "ann"), server.As(t, "bob")} {
		require.Empty(t, post(t, visitor, here, many).Errors)
	}
	refused := post(t, server.With(""), here, startSession)
	requireRefusal(t, refused.Response, 429, "RATE_LIMITED")
	require.InDelta(t, 3600, refused.Errors[0].Extensions.RetryAfterSeconds, 120)

	for _, unlimited := range []testkit.Client{server.Client, server.NewGuest().Client} {
		require.Empty(t, post(t, unlimited, here, startSession).Errors)
	}
	require.Empty(t, post(t, server.With(""), here, `{ now }`).Errors)
	require.Empty(t, post(t, server.With(""), headers{"X-Forwarded-For": "192.0.2.2"}, many).Errors)
}

func TestBadFlagsForGuestsAndItemsAreNamed(t *testing.T) {
	t.Parallel()
	requireNoStart(t, "--guest-secret is too short", "--guest-secret", "short")
	requireNoStart(t, "--max-guests must be at least 1", "--max-guests", "0")
	requireNoStart(t, "--guest-list", "--guest-list", "two\nlines")
	requireNoStart(t, "--item-url must be an http or https URL", "--item-url", "shop.example.com")
	requireNoStart(t, "--item-ttl must be more than zero", "--item-url", "http://127.0.0.1/", "--item-ttl", "0s")
}
