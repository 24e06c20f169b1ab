package demo

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/history"
)

const (
	popularDays = 7
	shoppers    = 40
	// favourites is how many of the items the shoppers have looked at.
	favourites = 12
)

// popular has shoppers view some products in the last few days. It leaves a list that was configured alone.
func (s seeder) popular(ctx context.Context) error {
	list, err := s.store.Histories.ConfigureList(ctx, history.DefaultListID, func(list *history.List) {
		if list.Capacity == history.DefaultCapacity && list.RetentionSeconds == nil && list.PopularDays == nil {
			list.PopularDays = new(popularDays)
		}
	})
	if err != nil || list.WindowDays() != popularDays {
		return err
	}
	random := rand.New(rand.NewPCG(2, 2))
	var views []*history.ViewJob
	for place := range favourites {
		itemID := fmt.Sprintf("p%d", 1+(2+7*place)%items)
		for _, shopper := range random.Perm(shoppers)[:shoppers-2-3*place] {
			views = append(views, &history.ViewJob{In: history.Recording{
				History: history.History{UserID: fmt.Sprintf("shopper%d", shopper+1), List: list},
				Visit:   history.Visit{ItemID: itemID, ViewedAt: new(s.now.Add(-time.Duration(random.Int64N(int64(3 * day)))))},
			}})
		}
	}
	s.store.Histories.RecordEach(ctx, views)
	if err := batch.FirstError(views); err != nil {
		return err
	}
	return s.store.Histories.WriteCounts(ctx)
}
