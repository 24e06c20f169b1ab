package resolvers

import (
	"context"

	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/model"
)

func (r query) HistoryList(_ context.Context, _ *string) (*history.List, error) { return nil, nil }

func (r historyLists) Popular(_ context.Context, _ *history.List, _ *int) ([]model.PopularItem, error) {
	return nil, nil
}

func (r historyLists) ViewersOf(_ context.Context, _ *history.List, _ []string) ([]int, error) {
	return nil, nil
}
