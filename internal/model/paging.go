package model

import "github.com/topmost/topmost/internal/leaderboard"

// Connection is a page of nodes. Cursors are made only if the query selects them.
type Connection[T any] struct {
	Nodes                []T
	HasPrevious, HasNext bool
	CursorOf             func(T) string
}

// Edge is a node and its cursor.
type Edge[T any] struct {
	Cursor string
	Node   T
}

// PageInfo says what lies around a page.
type PageInfo struct {
	HasNextPage, HasPreviousPage bool
	StartCursor, EndCursor       *string
}

type (
	// LeaderboardConnection is a page of leaderboards.
	LeaderboardConnection = Connection[*leaderboard.Board]
	// LeaderboardEdge is a leaderboard with its cursor.
	LeaderboardEdge = Edge[*leaderboard.Board]
	// RestrictionConnection is a page of restrictions.
	RestrictionConnection = Connection[Restriction]
	// RestrictionEdge is a restriction with its cursor.
	RestrictionEdge = Edge[Restriction]
	// EntryConnection is a page of entries.
	EntryConnection = Connection[Entry]
	// EntryEdge is an entry with its cursor.
	EntryEdge = Edge[Entry]
	// ViewConnection is a page of views.
	ViewConnection = Connection[View]
	// ViewEdge is a view with its cursor.
	ViewEdge = Edge[View]
)

// Edges pairs each node with its cursor.
func (c *Connection[T]) Edges() []Edge[T] {
	edges := make([]Edge[T], len(c.Nodes))
	for i, node := range c.Nodes {
		edges[i] = Edge[T]{Cursor: c.CursorOf(node), Node: node}
	}
	return edges
}

// PageInfo describes the page.
func (c *Connection[T]) PageInfo() PageInfo {
	info := PageInfo{HasNextPage: c.HasNext, HasPreviousPage: c.HasPrevious}
	if n := len(c.Nodes); n > 0 {
		info.StartCursor, info.EndCursor = new(c.CursorOf(c.Nodes[0])), new(c.CursorOf(c.Nodes[n-1]))
	}
	return info
}
