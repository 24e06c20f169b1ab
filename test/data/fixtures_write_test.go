package data_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

var fixtureDir = flag.String("fixtures", "", "a new folder to write a fixture of each stored format to")

func TestWriteFixtures(t *testing.T) {
	if *fixtureDir == "" {
		t.Skip("only for a new version of a format: pass -fixtures testdata/vN")
	}
	require.NoError(t, os.Mkdir(*fixtureDir, 0o755), "a released fixture is never written again")
	write := func(name string, data []byte) {
		require.NoError(t, os.WriteFile(filepath.Join(*fixtureDir, name), data, 0o644))
	}

	local := testkit.Embedded(t)
	fillAll(t, local)
	saved, err := os.ReadFile(filepath.Join(local.Dir, "topmost.db"))
	require.NoError(t, err)
	write("topmost.db", saved)

	store := testkit.SharedRedis(t)
	fillAll(t, store)
	write("export.jsonl", []byte(must(t, store, "", "export", "-")))

	var layout bytes.Buffer
	dump := store.Dump(t)
	for _, name := range dump.Names() {
		key := dump[name]
		for _, field := range slices.Sorted(maps.Keys(key.Contents)) {
			fmt.Fprintf(&layout, "%s %q %q %q\n", key.Type, name, field, key.Contents[field])
		}
		if key.TTL > 0 {
			fmt.Fprintf(&layout, "expiry %q \"\" \"%d\"\n", name, time.Now().Add(key.TTL).UnixMilli())
		}
	}
	write("redis.txt", layout.Bytes())
}
