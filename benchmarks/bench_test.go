package main

import (
	"flag"
	"sync"
	"testing"

	"github.com/gridkit/gridkit/internal/gridtest"
)

var seed = flag.Int("seed", 1, "seed of the random inputs")

func BenchmarkSpeed(b *testing.B) {
	for _, c := range comparisons {
		// A row that -bench leaves out is never set up.
		sides := sync.OnceValue(func() [2]side {
			p := c.setUp(gridtest.Rand(*seed))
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
