package docs_test

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Goldmark makes the same anchor as GitHub of a heading that is ASCII and has no underscore or link.
var markdown = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))

type outline struct {
	links   []string
	anchors map[string]bool
}

func outlineOf(source []byte) (outline, error) {
	page := outline{anchors: map[string]bool{}}
	err := ast.Walk(markdown.Parser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			page.links = append(page.links, string(node.Destination))
		case *ast.Image:
			page.links = append(page.links, string(node.Destination))
		case *ast.Heading:
			id, _ := node.AttributeString("id")
			page.anchors[string(id.([]byte))] = true
		}
		return ast.WalkContinue, nil
	})
	return page, err
}

// outlines reads every Markdown file of the project, and returns them by path.
func outlines(t *testing.T, project fs.FS) map[string]outline {
	pages := map[string]outline{}
	require.NoError(t, fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == "test-results" || entry.Name() == ".git"):
			return fs.SkipDir
		case path.Ext(name) != ".md":
			return nil
		}
		source, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		pages[name], err = outlineOf(source)
		return err
	}))
	return pages
}

func TestLinksResolve(t *testing.T) {
	project := os.DirFS("../..")
	pages := outlines(t, project)
	require.NotEmpty(t, pages["README.md"].links)
	for name, page := range pages {
		for _, link := range page.links {
			parsed, err := url.Parse(link)
			require.NoError(t, err, name)
			if parsed.IsAbs() {
				continue
			}
			target := name
			if parsed.Path != "" {
				target = path.Join(path.Dir(name), parsed.Path)
			}
			if _, err := fs.Stat(project, target); err != nil {
				t.Errorf("%s links to %s: no such file", name, link)
			} else if parsed.Fragment != "" && !pages[target].anchors[parsed.Fragment] {
				t.Errorf("%s links to %s: no such heading", name, link)
			}
		}
	}
}
