package grid_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestGrownMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(600) {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, rng.IntN(27), rng.IntN(27), true, false, false, false)
		moves := gridtest.Moves(rng)
		if seed%2 == 0 { // one move alone, so that no other covers for it
			moves = []grid.Point{grid.Pt(rng.IntN(41)-20, rng.IntN(41)-20), grid.Pt(math.MinInt, 0)}
		}
		want := g.Clone()
		for _, p := range grid.FindAll(g, true) {
			for q := range g.Neighbors(p, moves) {
				want.Set(q, true)
			}
		}
		m := grid.MaskOf(g, func(on bool) bool { return on })
		grown := m.Grown(moves)
		if !grid.Equal(grid.FromMask(grown, true, false), want) || grown.Count() != grid.Count(want, true) {
			t.Fatalf("seed %d:\n%v\ngrown by %v has %d cells:\n%v", seed, m, moves, grown.Count(), grown)
		}
		check.Equal(t, grid.FromMask(m, true, false).String(), g.String(), "seed %d: the mask afterwards", seed)
	}
}

func TestShrunkMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(600) {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, rng.IntN(27), rng.IntN(27), append(slices.Repeat([]bool{true}, 12), false)...)
		moves := gridtest.Moves(rng)
		switch seed % 10 {
		case 0:
			moves = []grid.Point{grid.Pt(0, math.MinInt)}
		case 1, 2, 3, 4:
			moves = []grid.Point{grid.Pt(rng.IntN(41)-20, rng.IntN(41)-20)}
		}
		m := grid.MaskOf(g, func(on bool) bool { return on })
		before, want := m.Clone(), m.Clone()
		for p := range m.All() {
			want.Set(p, !slices.ContainsFunc(moves, func(move grid.Point) bool { return !g.AtOr(p.Add(move), false) }))
		}
		if got := m.Shrunk(moves); !got.Equal(want) {
			t.Fatalf("seed %d:\n%v\nshrunk by %v is\n%v\nwant\n%v", seed, m, moves, got, want)
		}
		check.Equal(t, m.String(), before.String(), "seed %d: the mask afterwards", seed)
	}
}
