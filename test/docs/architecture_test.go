package docs_test

import (
	"cmp"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/topmost/topmost"

// packageRows returns the row of the architecture's table that names each package.
func packageRows(t *testing.T) map[string]int {
	page, err := os.ReadFile("../../docs/architecture.md")
	require.NoError(t, err)
	_, table, _ := strings.Cut(string(page), "| Layer | Package | Job |")
	table, _, _ = strings.Cut(table, "\n\n")
	rows := map[string]int{}
	for number, row := range strings.Split(table, "\n")[2:] {
		for _, name := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(strings.Split(row, "|")[2], -1) {
			rows[name[1]] = number
		}
	}
	return rows
}

func folderOf(importPath string) string {
	return cmp.Or(strings.TrimPrefix(strings.TrimPrefix(importPath, module), "/"), "server.go")
}

func TestImportsRunDownTheTableOfPackages(t *testing.T) {
	listing, err := exec.Command("go", "list", "-C", "../..", "-f", `{{.ImportPath}} {{join .Imports " "}}`,
		".", "./graph", "./internal/...", "./profiles", "./redisstore/...", "./resolvers").Output()
	require.NoError(t, err)
	rows := packageRows(t)
	var found []string
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		name := folderOf(paths[0])
		found = append(found, name)
		assert.Contains(t, rows, name)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) {
				assert.Greater(t, rows[folderOf(imported)], rows[name], "%s imports %s", name, imported)
			}
		}
	}
	assert.Len(t, rows, len(found), "the table names a package that does not exist")
}
