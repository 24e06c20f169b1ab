package main

import (
	"fmt"
	"regexp"
	"slices"
)

// reportRequests prints the rates, the Redis CPU and the memory of the chosen workloads.
func reportRequests(l *lab, chosen *regexp.Regexp) error {
	picked := slices.DeleteFunc(slices.Clone(workloads), func(w workload) bool { return !chosen.MatchString(w.name) })
	if len(picked) == 0 {
		return nil
	}
	defer l.stopAll()
	targets, err := contenders(l)
	if err != nil {
		return err
	}

	fmt.Println("| Workload | Baseline /s | p99 ms | Topmost /s | p99 ms | Ratio | Large board /s | Share |")
	fmt.Println("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |")
	medians := make([][]figures, len(picked))
	for i, w := range picked {
		medians[i], err = l.measure(w, targets...)
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		printRates(w, medians[i])
	}

	fmt.Println("\n| Redis CPU for each request or score | Baseline µs | Topmost µs | Ratio |")
	fmt.Println("| --- | ---: | ---: | ---: |")
	for i, w := range picked {
		base, own := medians[i][0].redisMicros, medians[i][1].redisMicros
		fmt.Printf("| %s | %.1f | %.1f | %.2f× |\n", w.name, base, own, own/base)
	}

	fmt.Println()
	for _, t := range targets {
		peak, err := t.peakMegabytes()
		if err != nil {
			return err
		}
		fmt.Printf("%s, %d entries: %.0f B an entry in Redis; the server peaked at %.0f MB\n", t.program, t.entries, t.bytesPerEntry, peak)
	}
	fmt.Println()
	return nil
}

// contenders returns the baseline, the product, and the product on the large board, if any.
func contenders(l *lab) ([]*target, error) {
	baseline, err := l.seeded("baseline", *entries)
	if err != nil {
		return nil, err
	}
	product, err := l.seeded("topmost", *entries)
	if err != nil {
		return nil, err
	}
	if *large == 0 {
		return []*target{baseline, product}, nil
	}
	big, err := l.seeded("topmost", *large)
	return []*target{baseline, product, big}, err
}

func printRates(w workload, medians []figures) {
	base, own := medians[0], medians[1]
	scaled := "| |"
	if len(medians) > 2 {
		scaled = fmt.Sprintf("%.0f | %.0f%% |", medians[2].rate, 100*medians[2].rate/own.rate)
	}
	fmt.Printf("| %s | %.0f | %.1f | %.0f | %.1f | %.2f× | %s\n", w.name, base.rate, base.p99, own.rate, own.p99, own.rate/base.rate, scaled)
}
