package gateway

import (
	"strings"

	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/lexer"
	"github.com/vektah/gqlparser/v2/parser"
)

// countTokens returns the most tokens that parse can read of a query.
func countTokens(query string) int {
	tokens := lexer.New(&ast.Source{Input: query[:min(len(query), maxQueryBytes)]})
	for count := range maxTokens {
		if token, err := tokens.ReadToken(); err != nil || token.Kind == lexer.EOF {
			return count
		}
	}
	return maxTokens
}

// parse returns a valid document within the limits. Its error is a fault, or
// else a gqlerror.List of what is wrong with the query.
func parse(schema *ast.Schema, query string) (*ast.QueryDocument, error) {
	if len(query) > maxQueryBytes {
		return nil, tooComplex("is longer than %d bytes; send data as variables", maxQueryBytes)
	}
	doc, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: query}, maxTokens)
	if err != nil {
		if strings.Contains(err.Error(), "exceeded token limit") {
			return nil, tooComplex("has more than %d tokens; send data as variables", maxTokens)
		}
		syntax := gqlerror.WrapIfUnwrapped(err)
		errcode.Set(syntax, errcode.ParseFailed)
		return nil, gqlerror.List{syntax}
	}
	if err := checkShape(doc); err != nil {
		return nil, err
	}
	if errs := validate(schema, doc); errs != nil {
		return nil, errs
	}
	return doc, nil
}
