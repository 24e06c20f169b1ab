package cli

import "github.com/topmost/topmost/internal/webhook"

// webhookFlags say where final results are announced.
type webhookFlags struct {
	WebhookURL    string `placeholder:"URL" help:"Your application's endpoint, which is told when standings are final. Needs --webhook-secret."`
	WebhookSecret string `placeholder:"SECRET" help:"Signs those messages, as the Standard Webhooks specification says: whsec_ and at least 24 bytes in base64."`
}

// sender returns nil if there is no webhook.
func (f webhookFlags) sender() (*webhook.Sender, error) {
	if f == (webhookFlags{}) {
		return nil, nil
	}
	return webhook.NewSender(f.WebhookURL, f.WebhookSecret)
}
