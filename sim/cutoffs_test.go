package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestCutoffsMatchClosingEachCell(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(600) {
		rng := gridtest.Rand(seed)
		g, seeds, open := randomMasks(rng, 11)
		moves := withOpposites(gridtest.Moves(rng))
		flood := func(closed grid.Point) []grid.Point {
			return reach(g, slices.Collect(seeds.All()), moves, func(_, to grid.Point) bool { return g.At(to) && to != closed })
		}
		var got, want []string
		all := flood(grid.Up)
		for _, p := range all {
			if !seeds.At(p) {
				want = append(want, fmt.Sprint(p, len(all)-len(flood(p))))
			}
		}
		cutoffs := sim.Cutoffs(seeds, open, moves)
		for p, n := range cutoffs {
			got = append(got, fmt.Sprint(p, n))
			for range cutoffs {
				break
			}
		}
		check.Equal(t, strings.Join(got, "\n"), strings.Join(want, "\n"), "seed %d", seed)
	}
}

func TestSeparatorsMatchClosingEachCell(t *testing.T) {
	t.Parallel()
	found := 0
	for seed := range check.Trials(1500) {
		rng := gridtest.Rand(seed)
		g, _, open := randomMasks(rng, 9)
		moves, from, to := withOpposites(gridtest.Moves(rng)), gridtest.Cell(rng, g), gridtest.Cell(rng, g)
		flood := func(closed grid.Point) []grid.Point {
			return reach(g, []grid.Point{from}, moves, func(_, to grid.Point) bool { return g.At(to) && to != closed })
		}
		all := flood(grid.Up)
		wantOK := g.At(from) && slices.Contains(all, to)
		var want []grid.Point
		for _, p := range all {
			if wantOK && p != from && p != to && !slices.Contains(flood(p), to) {
				want = append(want, p)
			}
		}
		// Closing a later separator leaves more cells in reach.
		slices.SortFunc(want, func(p, q grid.Point) int { return len(flood(p)) - len(flood(q)) })
		found += len(want)

		got, ok := sim.Separators(open, from, to, moves)
		check.Equal(t, ok, wantOK, "seed %d: whether there is a way", seed)
		check.Equal(t, got, want, "seed %d: separators", seed)
	}
	check.AtLeast(t, found, check.Trials(200), "separators in all the cases")
}

func TestSeparatorsOfALongCorridor(t *testing.T) {
	t.Parallel()
	const length = 200_000
	open := grid.NewMask(1, length)
	open.Not()
	cells, _ := sim.Separators(open, grid.Pt(0, length-1), grid.Pt(0, 0), grid.King)
	check.Equal(t, []int{len(cells), cells[0].Col}, []int{length - 2, length - 2}, "the count, and the first column")
	_, ok := sim.Separators(open, grid.Pt(0, 0), grid.Pt(1, 0), grid.King)
	check.Equal(t, ok, false, "whether there is a way out of the mask")
}
