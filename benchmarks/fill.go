package main

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

// A flatPainter is a hand-written paint bucket, which keeps its queue between calls.
type flatPainter struct {
	width int32
	queue []int32
}

// paint sets to v the region of a cell that has another value, and returns its size.
func (p *flatPainter) paint(cells []byte, start int32, v byte) int {
	old := cells[start]
	cells[start] = v
	queue := append(p.queue[:0], start)
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		for _, next := range [...]int32{at - p.width, at - 1, at + 1, at + p.width} {
			if cells[next] == old {
				cells[next] = v
				queue = append(queue, next)
			}
		}
	}
	p.queue = queue
	return len(queue)
}

// fillAgainstFlat paints the region of a corner, and paints it back.
//
//go:noinline
func fillAgainstFlat(lay layout) setUp {
	return func(rng *rand.Rand) pair {
		f := lay(rng, largeSide)
		cells := slices.Concat(gridtest.Rows(f.grid.Padded(1, wall))...)
		painter := flatPainter{width: largeSide + 2}
		corner := painter.width + 1
		return versus(
			func() int {
				return sim.Fill(f.grid, origin, '~', grid.Orthogonal) + sim.Fill(f.grid, origin, floor, grid.Orthogonal)
			},
			func() int { return painter.paint(cells, corner, '~') + painter.paint(cells, corner, floor) },
		)
	}
}
