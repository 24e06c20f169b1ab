package auth

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheAddressIsTheNearestUntrustedHop(t *testing.T) {
	proxies, err := ParseProxies([]string{"10.0.0.0/8", "2001:db8:ffff::1"})
	require.NoError(t, err)
	for _, c := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:5", []string{"192.0.2.2"}, "192.0.2.1"},
		{"10.0.0.1:5", nil, "10.0.0.1"},
		{"10.0.0.1:5", []string{"192.0.2.9, 192.0.2.2, 10.0.0.2"}, "192.0.2.2"},
		{"10.0.0.1:5", []string{"192.0.2.9", "192.0.2.2:4711"}, "192.0.2.2"},
		{"10.0.0.1:5", []string{"10.0.0.3, 192.0.2.2"}, "192.0.2.2"},
		{"10.0.0.1:5", []string{"192.0.2.9, unknown"}, "10.0.0.1"},
		{"[::ffff:10.0.0.1]:5", []string{"::ffff:192.0.2.2"}, "192.0.2.2"},
		{"[2001:db8:ffff::1]:5", []string{"2001:db8:1:2:3:4:5:6"}, "2001:db8:1:2::/64"},
		{"[2001:db8:ffff::2]:5", []string{"192.0.2.2"}, "2001:db8:ffff::/64"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}
		require.Equal(t, c.want, proxies.Address(request), c)
	}
}
