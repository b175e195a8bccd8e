package sim_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestFillMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(500) {
		rng := gridtest.Rand(seed)
		g, moves := gridtest.Random(rng, 1+rng.IntN(9), 1+rng.IntN(9), 1, 1, 2), gridtest.Moves(rng)
		at, v, want := gridtest.Cell(rng, g), rng.IntN(3), g.Clone()
		cells := reach(g, []grid.Point{at}, moves, func(_, to grid.Point) bool { return g.At(to) == g.At(at) })
		for _, p := range cells {
			want.Set(p, v)
		}
		check.Equal(t, sim.Fill(g, at, v, moves), len(cells), "seed %d: size", seed)
		check.Equal(t, g.String(), want.String(), "seed %d: grid", seed)
	}
}

func TestFillEnds(t *testing.T) {
	t.Parallel()
	g := gridtest.Must(grid.Parse("112\n100\n111"))
	check.Equal(t, sim.Fill(g, grid.Pt(0, 0), '1', grid.Orthogonal), 6, "cells painted in their own value")
	check.Equal(t, g.String(), "112\n100\n111", "grid")
	check.Equal(t, sim.Fill(grid.New[byte](1000, 1000), grid.Pt(0, 0), 1, grid.Orthogonal), 1_000_000, "cells of a large grid")
}

func TestFillBySpansMatchesFillByCells(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(2000) {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, 3+rng.IntN(36), 3+rng.IntN(36), append(make([]int, 1+rng.IntN(6)), 1, 2)...)
		want := g.Clone()
		// The cells around the window must stay as they are.
		inside := func(g *grid.Grid[int]) *grid.Grid[int] { return g.Window(grid.Pt(1, 1), g.Rows()-2, g.Cols()-2) }
		at, v, moves := gridtest.Cell(rng, inside(g)), rng.IntN(3), [][]grid.Point{grid.Orthogonal, grid.King}[seed%2]
		count := sim.Fill(inside(want), at, v, withoutFastPath(moves))
		check.Equal(t, sim.Fill(inside(g), at, v, moves), count, "seed %d: cells painted", seed)
		requireSameGrid(t, g, want, "seed %d", seed)
	}
}
