package sim_test

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestGroupsMatchPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(1500) {
		rng := gridtest.Rand(seed)
		size := []grid.Point{grid.Pt(rng.IntN(11), rng.IntN(11)), grid.Pt(8, 8), grid.Pt(1, 64), grid.Pt(64, 1)}[max(seed%20-16, 0)]
		g, moves, atLeast := gridtest.Random(rng, size.Row, size.Col, 0, 1, 1, 2, 3), gridtest.Moves(rng), rng.IntN(6)
		want := g.Clone()
		for _, r := range plainRegions(g, moves, isPiece, likeFirst) {
			for _, p := range r.Cells {
				if len(r.Cells) >= atLeast {
					want.Set(p, 0)
				}
			}
		}
		count := grid.Count(want, 0) - grid.Count(g, 0)
		got := []int{sim.Clearable(g, moves, atLeast, 0), sim.ClearGroups(g, moves, atLeast, 0)}
		if !slices.Equal(got, []int{count, count}) || !grid.Equal(g, want) {
			check.Equal(t, got, []int{count, count}, "seed %d: counts", seed)
			check.Equal(t, g.String(), want.String(), "seed %d: grid", seed)
		}
	}
}

func TestGroupsAroundTheSizeOfAWord(t *testing.T) {
	t.Parallel()
	for cells := 62; cells <= 66; cells++ {
		for _, g := range []*grid.Grid[int]{grid.New[int](1, cells), grid.New[int](cells, 1)} {
			check.Equal(t, sim.ClearGroups(g, grid.Orthogonal, cells, 1), cells, "cleared of %dx%d", g.Rows(), g.Cols())
		}
	}
}

func TestGroupsByRunsMatchGroupsBySearch(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(400) {
		rng := gridtest.Rand(seed)
		g, atLeast, moves := randomBoard(rng, 24), rng.IntN(6), [][]grid.Point{grid.Orthogonal, grid.King}[seed%2]
		want := g.Clone()
		count := sim.ClearGroups(want, withoutFastPath(moves), atLeast, 0)
		check.Equal(t, sim.Clearable(g, moves, atLeast, 0), count, "seed %d: Clearable", seed)
		check.Equal(t, sim.ClearGroups(g, moves, atLeast, 0), count, "seed %d: ClearGroups", seed)
		requireSameGrid(t, g, want, "seed %d", seed)
	}
}
