package main

import (
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"time"

	"github.com/gridkit/gridkit/internal/gridtest"
)

// sampleTime is long enough to dwarf the clock's grain and to take in a side's
// share of garbage collection.
const sampleTime = 100 * time.Millisecond

type options struct {
	seed   int
	rounds int
	only   *regexp.Regexp
	sample time.Duration // the least time that a side runs in a round
}

// measure returns the median nanoseconds of a run of each side. The sides take
// turns to go first, so that a drift in the machine's speed falls on both.
func (o options) measure(c comparison) (ours, theirs float64, err error) {
	p := c.setUp(gridtest.Rand(o.seed))
	sides := [2]side{p.ours, p.theirs}
	var times [2][]float64
	for round := range o.rounds {
		for turn := range sides {
			i := (round + turn) % 2
			t, err := sides[i].time(o.sample)
			if err != nil {
				return 0, 0, fmt.Errorf("%s/%s, seed %d: %w", c.name, sideNames[i], o.seed, err)
			}
			times[i] = append(times[i], t)
		}
	}
	return median(times[0]), median(times[1]), nil
}

// time runs s for more than the given time, and returns the nanoseconds of a run.
func (s side) time(sample time.Duration) (float64, error) {
	runtime.GC() // the other side's garbage is not this one's cost
	runs := 0
	start := time.Now()
	for {
		// The batches grow, so that a short run does not pay for reading the clock.
		for range runs/4 + 1 {
			if err := s(); err != nil {
				return 0, err
			}
			runs++
		}
		if elapsed := time.Since(start); elapsed > sample {
			return float64(elapsed) / float64(runs), nil
		}
	}
}

func median(xs []float64) float64 {
	sorted := slices.Sorted(slices.Values(xs))
	return (sorted[(len(xs)-1)/2] + sorted[len(xs)/2]) / 2
}

func geometricMean(xs []float64) float64 {
	sum := 0.0
	for _, x := range xs {
		sum += math.Log(x)
	}
	return math.Exp(sum / float64(len(xs)))
}
