package auth

// OwnSecrets returns text that all servers of a store know, and the store does not: the values of the first
// of --jwt-secret, --api-key, --guest-secret and --scoped-key that is set. Without any, it is empty.
func (v *Verifier) OwnSecrets() []string {
	for _, values := range [][]string{v.config.Secrets, v.config.APIKeys, v.config.GuestSecrets, v.config.ScopedKeys} {
		if len(values) > 0 {
			return values
		}
	}
	return nil
}
