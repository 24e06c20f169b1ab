package policy

import (
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/tree"
)

// popular holds both rankings of a window, whatever it returns of them.
func popular(f *tree.Field) Cost {
	return Cost{Rows: max(1, min(count(f, "first"), history.MostPopular)), ExtraRows: 2 * history.MostPopular, Scripts: 1}
}
