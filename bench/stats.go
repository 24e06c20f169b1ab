package main

import (
	"slices"
	"time"
)

func median(values []float64) float64 { return percentile(values, 50) }

func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

// column returns one figure of each run.
func column[Run any](runs []Run, figure func(Run) float64) []float64 {
	values := make([]float64, len(runs))
	for i, run := range runs {
		values[i] = figure(run)
	}
	return values
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
