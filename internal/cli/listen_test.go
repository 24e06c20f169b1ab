package cli

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestListenAddress(t *testing.T) {
	for _, c := range []struct {
		listen, port  string
		open          bool
		want, refusal string
	}{
		{want: "127.0.0.1:8080"},
		{open: true, want: "127.0.0.1:8080"},
		{port: "3000", want: ":3000"},
		{port: "3000", open: true, want: "127.0.0.1:3000"},
		{listen: "127.0.0.1:9", port: "3000", want: "127.0.0.1:9"},
		{listen: "0.0.0.0:9", want: "0.0.0.0:9"},
		{listen: "[::1]:9", open: true, want: "[::1]:9"},
		{listen: "0.0.0.0:9", open: true, refusal: "open mode listens on loopback only"},
		{listen: ":9", open: true, refusal: "open mode listens on loopback only"},
		{listen: "8080", refusal: "missing port"},
		{port: "99999", refusal: "invalid port"},
	} {
		address, err := listenAddress(c.listen, c.port, c.open)
		if c.refusal != "" {
			require.ErrorContains(t, err, c.refusal, "%+v", c)
		} else {
			require.NoError(t, err, "%+v", c)
			require.Equal(t, c.want, address.String(), "%+v", c)
		}
	}
}
