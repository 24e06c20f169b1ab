package redisconn

import (
	_ "embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/redis/go-redis/v9"
)

//go:embed verdict.lua
var verdictSource string

// includeCall is how a Lua file names a helper: a file in the lib folder beside
// the script, which returns a table.
var includeCall = regexp.MustCompile(`(?m)(?:^local (\w+) = )?\binclude\('(\w+)'\)`)

// includeSource runs a helper's file when it is first included. A script builds its
// functions anew in each run, so a helper that is included where it is needed costs other runs nothing.
const includeSource = `local helpers
local function include(name)
  local helper = helpers[name]
  if type(helper) == 'function' then
    helper = helper()
    helpers[name] = helper
  end
  return helper
end
`

// program is a script with its helpers, as Redis gets it.
type program struct{ name, source, hash string }

// link joins a script to the helpers that it includes, after a prologue.
func link(files fs.FS, name, prologue string) (*program, error) {
	l := linker{files: files, lib: path.Join(path.Dir(name), "lib"), included: map[string]bool{}}
	body, err := l.resolve(name)
	if err != nil {
		return nil, err
	}
	source := prologue + includeSource + "helpers = {\n" + l.helpers.String() + "}\n" + body
	return &program{name: path.Base(name), source: source, hash: redis.NewScript(source).Hash()}, nil
}

// linker collects each helper once.
type linker struct {
	files    fs.FS
	lib      string
	included map[string]bool
	helpers  strings.Builder
}

// resolve collects a file's helpers, and returns its text.
func (l *linker) resolve(name string) (string, error) {
	text, err := fs.ReadFile(l.files, name)
	if err != nil {
		return "", err
	}
	source := strings.ReplaceAll(string(text), "\r\n", "\n") // Git may have checked it out so
	for _, match := range includeCall.FindAllStringSubmatch(source, -1) {
		variable, helper := match[1], match[2]
		if variable != "" && variable != helper {
			return "", fmt.Errorf("%s must call its helper %s by that name", name, helper)
		}
		if err := l.include(helper); err != nil {
			return "", err
		}
	}
	return source, nil
}

func (l *linker) include(helper string) (err error) {
	if l.included[helper] {
		return nil
	}
	l.included[helper] = true
	source := verdictSource
	if helper != "verdict" {
		source, err = l.resolve(path.Join(l.lib, helper+".lua"))
	}
	fmt.Fprintf(&l.helpers, "%s = function()\n%s\nend,\n", helper, source)
	return err
}
