package model

// PopularItem is a row of a list's most viewed items.
type PopularItem struct {
	ItemID  string
	Viewers int
	Item    Item
}
