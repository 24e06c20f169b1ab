// Package graph is the executor, and the input and payload types, that gqlgen
// generates from schema.graphqls.
package graph
