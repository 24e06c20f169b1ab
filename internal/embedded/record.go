package embedded

import (
	"fmt"
	"maps"
	"math"
	"time"

	"github.com/alicebob/miniredis/v2"
)

// record is one key. Its field names are a stored format.
type record struct {
	Key       string
	Type      string // string, hash, set or zset
	ExpiresAt int64  // Unix milliseconds; 0 for never
	Text      string
	Fields    map[string]string
	Members   []string
	Scores    map[string]float64
}

func capture(m *miniredis.Miniredis, clock time.Time) ([]record, error) {
	keys := m.Keys()
	records := make([]record, len(keys))
	for i, key := range keys {
		r := record{Key: key, Type: m.Type(key)}
		if ttl := m.TTL(key); ttl > 0 {
			r.ExpiresAt = clock.Add(ttl).UnixMilli()
		}
		var err error
		switch r.Type {
		case "string":
			r.Text, err = m.Get(key)
		case "hash":
			var fields []string
			fields, err = m.HKeys(key)
			r.Fields = make(map[string]string, len(fields))
			for _, field := range fields {
				r.Fields[field] = m.HGet(key, field)
			}
		case "set":
			r.Members, err = m.Members(key)
		case "zset":
			r.Scores, err = m.SortedSet(key)
			r.Scores = maps.Clone(r.Scores)
		default:
			err = fmt.Errorf("cannot save a key of type %q", r.Type)
		}
		if err != nil {
			return nil, err
		}
		records[i] = r
	}
	return records, nil
}

func restore(m *miniredis.Miniredis, records []record, clock time.Time) error {
	for _, r := range records {
		if r.ExpiresAt != 0 && r.ExpiresAt <= clock.UnixMilli() {
			continue
		}
		var err error
		switch r.Type {
		case "string":
			err = m.Set(r.Key, r.Text)
		case "hash":
			for field, value := range r.Fields {
				m.HSet(r.Key, field, value)
			}
		case "set":
			_, err = m.SAdd(r.Key, r.Members...)
		case "zset":
			for member, score := range r.Scores {
				_, err = m.ZAdd(r.Key, score, member)
				if err != nil {
					break
				}
			}
		default:
			err = fmt.Errorf("unknown key type %q", r.Type)
		}
		if err != nil {
			return err
		}
		if r.ExpiresAt != 0 {
			m.SetTTL(r.Key, time.UnixMilli(r.ExpiresAt).Sub(clock))
		}
	}
	return nil
}

func firstExpiry(records []record) int64 {
	first := int64(math.MaxInt64)
	for _, r := range records {
		if r.ExpiresAt != 0 {
			first = min(first, r.ExpiresAt)
		}
	}
	return first
}
