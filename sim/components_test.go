package sim_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestComponentsMatchPlainFloods(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(500) {
		rng := gridtest.Rand(seed)
		g, moves, none := randomBoard(rng, 16), gridtest.Moves(rng), []int{-1, -7, 1 << 20}[rng.IntN(3)]
		bothWays := withOpposites(moves)
		want, wantCount := grid.Map(g, func(int) int { return none }), 0
		rest := grid.MaskOf(g, isPiece)
		for first := range rest.All() {
			for _, p := range reach(g, []grid.Point{first}, bothWays, func(_, to grid.Point) bool { return isPiece(g.At(to)) }) {
				want.Set(p, wantCount)
				rest.Set(p, false)
			}
			wantCount++
		}

		got, count := sim.Components(grid.MaskOf(g, isPiece), moves, none)
		check.Equal(t, count, wantCount, "seed %d: count", seed)
		requireSameGrid(t, got, want, "seed %d: Components", seed)
		requireSameGrid(t, sim.Labels(sim.RegionsOf(g, moves, isPiece), g, none), want, "seed %d: Labels", seed)
	}
}

func TestComponentsOfTheZeroMask(t *testing.T) {
	t.Parallel()
	labels, count := sim.Components(new(grid.Mask), grid.King, -1)
	check.Equal(t, []int{labels.Len(), count}, []int{0, 0}, "cells and components")
}

func TestNoneCannotLookLikeALabel(t *testing.T) {
	t.Parallel()
	g := gridtest.Must(grid.ParseDigits("101"))
	islands, regions := grid.MaskOf(g, isPiece), sim.RegionsOf(g, grid.Orthogonal, isPiece)
	for none := range 2 {
		check.Panics(t, func() { sim.Components(islands, grid.Orthogonal, none) }, "sim: Components", "use -1")
		check.Panics(t, func() { sim.Labels(regions, g, none) }, "sim: Labels", "use -1")
	}
	check.Equal(t, sim.Labels(regions, g, 2).Row(0), []int{0, 2, 1}, "labels with a none that is free")
	check.Equal(t, sim.Labels(sim.Regions(g, grid.Orthogonal), g, 0).Row(0), []int{0, 1, 2}, "labels where no cell needs none")
	full, _ := sim.Components(grid.MaskOf(g, anyCell), grid.Orthogonal, 0)
	check.Equal(t, full.Row(0), []int{0, 0, 0}, "components where no cell needs none")
}
