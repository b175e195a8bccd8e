package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

// reach is the plain flood: the cells that moves lead to from the seeds, where enters
// allows.
func reach[T any](g *grid.Grid[T], seeds, moves []grid.Point, enters func(from, to grid.Point) bool) []grid.Point {
	seen, cells := grid.New[bool](g.Rows(), g.Cols()), slices.Clone(seeds)
	for _, p := range seeds {
		seen.Set(p, true)
	}
	for i := 0; i < len(cells); i++ {
		for q, done := range seen.Neighbors(cells[i], moves) {
			if !done && enters(cells[i], q) {
				seen.Set(q, true)
				cells = append(cells, q)
			}
		}
	}
	return grid.FindAll(seen, true)
}

func isSet(on bool) bool { return on }

func randomMasks(rng *rand.Rand, side int) (g *grid.Grid[bool], seeds, open *grid.Mask) {
	cells := append(slices.Repeat([]bool{true}, 2+rng.IntN(8)), false, false, false)
	g = gridtest.Random(rng, 1+rng.IntN(side), 1+rng.IntN(side), cells...)
	seeds = grid.NewMask(g.Rows(), g.Cols())
	for range rng.IntN(5) {
		seeds.Set(gridtest.Cell(rng, g), true)
	}
	return g, seeds, grid.MaskOf(g, isSet)
}

func TestFloodMatchesPlain(t *testing.T) {
	for seed := range 2000 {
		rng := gridtest.Rand(seed)
		g, reached, open := randomMasks(rng, 1+seed/25)
		moves := slices.Clone(gridtest.Moves(rng))
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		want := reach(g, slices.Collect(reached.All()), moves, func(_, to grid.Point) bool { return g.At(to) })
		sim.Flood(reached, open, moves)
		if got := slices.Collect(reached.All()); !slices.Equal(got, want) || reached.Count() != len(want) || !open.Equal(grid.MaskOf(g, isSet)) {
			check.Equal(t, got, want, "seed %d: cells", seed)
			t.Fatalf("seed %d: Flood wrote outside reached", seed)
		}
	}
}

func TestFloodFollowsAWindingCorridor(t *testing.T) {
	const side = 201
	open := grid.NewMask(side, side)
	for p := range grid.New[bool](side, side).All() {
		open.Set(p, p.Row%2 == 0 || p.Col == p.Row/2%2*(side-1))
	}
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		reached := grid.NewMask(side, side)
		reached.Set(grid.Pt(side-1, 0), true)
		sim.Flood(reached, open, moves)
		check.Equal(t, reached.Equal(open), true, "all reached")
	}
	sim.Flood(new(grid.Mask), new(grid.Mask), grid.King)
}

func TestCutoffsMatchClosingEachCell(t *testing.T) {
	for seed := range 600 {
		rng := gridtest.Rand(seed)
		g, seeds, open := randomMasks(rng, 11)
		moves := slices.Clone(gridtest.Moves(rng))
		for _, m := range moves {
			moves = append(moves, m.Mul(-1))
		}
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

func TestFillMatchesPlain(t *testing.T) {
	for seed := range 500 {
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
	g := gridtest.Must(grid.Parse("112\n100\n111"))
	check.Equal(t, sim.Fill(g, grid.Pt(0, 0), '1', grid.Orthogonal), 6, "cells painted in their own value")
	check.Equal(t, g.String(), "112\n100\n111", "grid")
	check.Equal(t, sim.Fill(grid.New[byte](1000, 1000), grid.Pt(0, 0), 1, grid.Orthogonal), 1_000_000, "cells of a large grid")
}

func TestConcurrentFloodsShareOpen(t *testing.T) {
	open := grid.NewMask(20, 30)
	open.Not()
	got := make([]int, 8)
	var wg sync.WaitGroup
	for i := range got {
		wg.Add(1)
		go func() {
			defer wg.Done()
			reached := grid.NewMask(20, 30)
			reached.Set(grid.Pt(5, 5+i), true)
			for _, n := range sim.Cutoffs(reached, open, grid.Orthogonal) {
				got[i] += n
			}
			sim.Flood(reached, open, grid.Orthogonal)
			got[i] += reached.Count()
		}()
	}
	wg.Wait()
	check.Equal(t, got, slices.Repeat([]int{599 + 600}, 8), "counts")
}
