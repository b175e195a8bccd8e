package main

import (
	"flag"
	"sync"
	"testing"
)

var seed = flag.Uint64("seed", 1, "seed of the random inputs")

func BenchmarkSpeed(b *testing.B)  { benchmarkAll(b, speedComparisons) }
func BenchmarkGrowth(b *testing.B) { benchmarkAll(b, growthComparisons) }

func benchmarkAll(b *testing.B, comparisons []comparison) {
	for _, c := range comparisons {
		// A row that -bench leaves out is never set up.
		sides := sync.OnceValue(func() [2]side {
			p := c.setUp(newRand(*seed))
			return [2]side{p.ours, p.theirs}
		})
		for i, name := range sideNames {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				run := sides()[i]
				b.ReportAllocs()
				for b.Loop() {
					if err := run(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkMemory(b *testing.B) {
	for _, m := range memoryRows {
		b.Run(m.name, func(b *testing.B) {
			for b.Loop() {
				bytes, states, err := m.measure(*seed)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(bytes/states, "B/state")
			}
		})
	}
}
