// Command bench measures Topmost against the baseline on real Redis, and prints
// the tables of docs/performance.md. Run it from the repository's root, on an
// idle Linux machine that has redis-server and wrk:
//
//	go run ./bench
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"syscall"
	"time"
)

var (
	runs     = flag.Int("runs", 5, "runs of each workload, of which the median is reported")
	duration = flag.Duration("duration", 3*time.Second, "length of a run, in whole seconds")
	entries  = flag.Int("entries", 100_000, "entries on the leaderboard")
	large    = flag.Int("large", 1_000_000, "entries on the large leaderboard; 0 leaves it out")
	only     = flag.String("only", "", "regular expression for the workloads to run")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	chosen, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	lab, err := newLab(ctx)
	if err != nil {
		return err
	}
	defer lab.close()

	baseline, err := lab.seeded("baseline", *entries)
	if err != nil {
		return err
	}
	product, err := lab.seeded("topmost", *entries)
	if err != nil {
		return err
	}
	targets := []*target{baseline, product}
	if *large > 0 {
		big, err := lab.seeded("topmost", *large)
		if err != nil {
			return err
		}
		targets = append(targets, big)
	}

	fmt.Println("| Workload | Baseline /s | p99 ms | Topmost /s | p99 ms | Ratio | Large board /s | Share |")
	fmt.Println("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |")
	for _, w := range workloads {
		if chosen.MatchString(w.name) {
			if err := compare(lab, w, targets); err != nil {
				return fmt.Errorf("%s: %w", w.name, err)
			}
		}
	}
	fmt.Println()
	for _, t := range targets {
		if err := reportMemory(t); err != nil {
			return err
		}
	}
	if chosen.MatchString("ceiling") {
		if err := reportCeiling(lab, baseline.redis); err != nil {
			return err
		}
	}
	if chosen.MatchString("live") {
		return reportLive(lab, product)
	}
	return nil
}

// compare prints one row: the baseline, the product, and the product on the large board, if any.
func compare(lab *lab, w workload, targets []*target) error {
	results, err := lab.measure(w, targets...)
	if err != nil {
		return err
	}
	for _, t := range targets {
		if err := t.checkNoErrors(); err != nil {
			return err
		}
	}
	base, own, scaled := results[0], results[1], "| |"
	if len(results) > 2 {
		scaled = fmt.Sprintf("%.0f | %.0f%% |", results[2].rate, 100*results[2].rate/own.rate)
	}
	fmt.Printf("| %s | %.0f | %.1f | %.0f | %.1f | %.1f× | %s\n", w.name, base.rate, base.p99, own.rate, own.p99, own.rate/base.rate, scaled)
	return nil
}

func reportMemory(t *target) error {
	peak, err := t.peakMegabytes()
	fmt.Printf("%s, %d entries: %.0f B an entry in Redis; the server peaked at %.0f MB\n", t.program, t.entries, t.bytesPerEntry, peak)
	return err
}
