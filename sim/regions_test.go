package sim_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestRegionsMatchPlain(t *testing.T) {
	t.Parallel()
	near := func(a, b int) bool { return a-b == 1 || b-a == 1 }
	for seed := range check.Trials(400) {
		rng := gridtest.Rand(seed)
		g, moves := gridtest.Random(rng, rng.IntN(10), rng.IntN(10), 0, 1, 2, 3), gridtest.Moves(rng)
		for name, pair := range map[string][2][]sim.Region{
			"Regions":     {sim.Regions(g, moves), plainRegions(g, moves, anyCell, likeFirst)},
			"RegionsOf":   {sim.RegionsOf(g, moves, isPiece), plainRegions(g, moves, isPiece, func(_, _, to int) bool { return isPiece(to) })},
			"RegionsFunc": {sim.RegionsFunc(g, moves, near), plainRegions(g, moves, anyCell, func(_, from, to int) bool { return near(from, to) })},
			"RegionsWild": {sim.RegionsWild(g, moves, 0), plainRegions(g, moves, isPiece, func(first, _, to int) bool { return to == first || to == 0 })},
		} {
			check.Equal(t, fmt.Sprint(pair[0]), fmt.Sprint(pair[1]), "seed %d: %s", seed, name)
		}
	}
}

func TestRegionsByRunsMatchRegionsBySearch(t *testing.T) {
	t.Parallel()
	variants := map[string]func(*grid.Grid[int], []grid.Point) []sim.Region{
		"Regions":   sim.Regions[int],
		"RegionsOf": func(g *grid.Grid[int], moves []grid.Point) []sim.Region { return sim.RegionsOf(g, moves, isPiece) },
	}
	for seed := range check.Trials(400) {
		g, moves := randomBoard(gridtest.Rand(seed), 24), [][]grid.Point{grid.Orthogonal, grid.King}[seed%2]
		for name, regions := range variants {
			if got, want := regions(g, moves), regions(g, withoutFastPath(moves)); !reflect.DeepEqual(got, want) {
				check.Equal(t, got, want, "seed %d: %s", seed, name)
			}
		}
	}
}

func TestAppendToARegionLeavesTheOthers(t *testing.T) {
	t.Parallel()
	g := gridtest.Random(gridtest.Rand(1), 6, 6, 0, 1, 2)
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.Knight} {
		for _, regions := range [][]sim.Region{sim.Regions(g, moves), sim.RegionsOf(g, moves, isPiece), sim.RegionsWild(g, moves, 0)} {
			before := fmt.Sprint(regions)
			for _, r := range regions {
				_ = append(r.Cells, grid.Up)
			}
			check.Equal(t, fmt.Sprint(regions), before, "the regions by %v", moves)
		}
	}
}

func TestRegionsFuncAsksOnceForEachCellThatJoins(t *testing.T) {
	t.Parallel()
	g, calls := grid.New[int](40, 70), 0
	sim.RegionsFunc(g, grid.King, func(_, _ int) bool {
		calls++
		return true
	})
	check.Equal(t, calls, g.Len()-1, "calls of join")
}
