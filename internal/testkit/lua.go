package testkit

import (
	"io/fs"
	"os"
	"path"
	"testing"

	"github.com/stretchr/testify/require"
)

// LuaFiles returns the text of each of the server's Lua files by its path, given the way to the repository's root.
func LuaFiles(t testing.TB, root string) map[string]string {
	project, files := os.DirFS(root), map[string]string{}
	require.NoError(t, fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == ".git" && entry.IsDir(), name == "bench", entry.Name() == "node_modules":
			return fs.SkipDir
		case path.Ext(name) != ".lua":
			return nil
		}
		text, err := fs.ReadFile(project, name)
		files[name] = string(text)
		return err
	}))
	require.NotEmpty(t, files)
	return files
}
