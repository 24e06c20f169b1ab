package gateway

import (
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/lexer"
	"github.com/vektah/gqlparser/v2/parser"
)

// countTokens returns the most tokens that parse will read of a query, and refuses one that is too long to parse.
func countTokens(query string) (int, error) {
	if len(query) > maxQueryBytes {
		return 0, tooComplex("is longer than %d bytes; send data as variables", maxQueryBytes)
	}
	tokens := lexer.New(&ast.Source{Input: query})
	for count := range maxTokens + 1 {
		if token, err := tokens.ReadToken(); err != nil || token.Kind == lexer.EOF {
			return count, nil // parse reports the error
		}
	}
	return 0, tooComplex("has more than %d tokens; send data as variables", maxTokens)
}

// parse returns a valid document within the limits. Its error is a fault, or
// else a gqlerror.List of what is wrong with the query.
func parse(schema *ast.Schema, query string) (*ast.QueryDocument, error) {
	doc, err := parser.ParseQuery(&ast.Source{Input: query})
	if err != nil {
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
