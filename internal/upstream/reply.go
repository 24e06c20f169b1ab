package upstream

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/topmost/topmost/internal/card"
)

const maxReplyBytes = 8 << 20

type profile struct {
	ID         string  `json:"id"`
	Name       *string `json:"name"`
	AvatarURL  *string `json:"avatarUrl"`
	Attributes []struct {
		Key   *string `json:"key"`
		Value *string `json:"value"`
	} `json:"attributes"`
}

// readReply returns the reply's profiles by user id.
func readReply(body io.Reader) (map[string]card.Result, error) {
	var reply struct {
		Profiles []json.RawMessage `json:"profiles"`
	}
	if err := json.NewDecoder(io.LimitReader(body, maxReplyBytes)).Decode(&reply); err != nil {
		return nil, fmt.Errorf("the reply is not JSON of at most %d bytes: %w", maxReplyBytes, err)
	}
	if reply.Profiles == nil {
		return nil, errors.New(`the reply has no "profiles" list`)
	}
	answers := make(map[string]card.Result, len(reply.Profiles))
	for _, text := range reply.Profiles {
		var p profile
		typeErr := json.Unmarshal(text, &p) // reads the id even if another field has the wrong type
		if p.ID == "" {
			return nil, errors.New("a profile has no id, or one that is not a string")
		}
		found, err := p.card()
		answers[p.ID] = card.Result{Card: found, Err: cmp.Or(typeErr, err)}
	}
	return answers, nil
}

func (p *profile) card() (*card.Card, error) {
	c := &card.Card{Name: p.Name, ImageURL: p.AvatarURL}
	if p.Attributes != nil {
		c.Attributes = make([]card.Attribute, len(p.Attributes))
	}
	for i, a := range p.Attributes {
		if a.Key == nil || a.Value == nil {
			return nil, errors.New("attributes: each needs a key and a value")
		}
		c.Attributes[i] = card.Attribute{Key: *a.Key, Value: *a.Value}
	}
	return c, c.ValidateProfile()
}
