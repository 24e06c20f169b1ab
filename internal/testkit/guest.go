package testkit

// GuestSecret is for --guest-secret.
const GuestSecret = "test-guest-secret-0123456789-0123456789"

// Guest is a client with a guest's token.
type Guest struct {
	Client
	ID string
}

// NewGuest starts a session as an anonymous visitor.
func (c Client) NewGuest() Guest {
	reply := c.With("").Must(`mutation { startGuestSession { userId token } }`, nil)
	session := Get[struct{ UserID, Token string }](c.T, reply, "startGuestSession")
	return Guest{Client: c.With(session.Token), ID: session.UserID}
}
