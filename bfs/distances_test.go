package bfs_test

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestDistancesMatchDist(t *testing.T) {
	t.Parallel()
	for seed := range seeds(100) {
		rng := gridtest.Rand(seed)
		g, trials := cellSearches(rng, 20)
		for _, tr := range append(trials, trial[grid.Point]{search: bfs.New(trials[0].space.next)}) {
			dst := gridtest.Random(rng, 1+rng.IntN(g.Rows()), 1+rng.IntN(g.Cols()), 7)
			s := tr.search.MaxDist(rng.IntN(30) - 10).From(gridtest.Cell(rng, g))
			bfs.DistancesInto(dst, s, -1)
			want := gridtest.Rows(grid.NewFunc(dst.Rows(), dst.Cols(), func(p grid.Point) int { return s.DistOr(p, -1) }))
			check.Equal(t, gridtest.Rows(dst), want, "seed %d: DistancesInto", seed)
			check.Equal(t, gridtest.Rows(bfs.Distances(s, dst, -1)), want, "seed %d: Distances", seed)
		}
	}
}

func TestDistancesIntoKeepsAFinishedRun(t *testing.T) {
	t.Parallel()
	g, dst := openField(1, 3), grid.New[int](1, 3)
	for name, s := range onDots(g, grid.Orthogonal, 1) {
		g.Fill('.')
		s.From(corner).Run()
		g.Fill('#')
		bfs.DistancesInto(dst, s, -1)
		check.Equal(t, dst.Row(0), []int{0, 1, 2}, "distances of %s", name)
	}
}

func TestDistancesAmongMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range seeds(100) {
		rng := gridtest.Rand(seed)
		sp, states := randomGraph(rng, 20, 0, 1, 7), rng.Perm(20)[:rng.IntN(6)]
		var want [][]int
		for i, from := range states {
			want = append(want, slices.Repeat([]int{-1}, len(states)))
			for to, d := range sp.distances(map[int]int{from: 0}) {
				if j := slices.Index(states, to); j >= 0 {
					want[i][j] = d
				}
			}
		}
		check.Equal(t, bfs.DistancesAmong(bfs.Weighted(sp.weighted), states, -1), want, "seed %d: distances", seed)
	}
}

func TestDistancesAmongKeepsTheFirstError(t *testing.T) {
	t.Parallel()
	s := bfs.New(letters("ab1", "bc1", "cd1").next).MaxStates(2)
	check.Equal(t, bfs.DistancesAmong(s, []int{'a', 'd'}, -1), [][]int{{0, -1}, {-1, 0}}, "distances")
	checkErr(t, s.Err(), bfs.ErrMaxStates)
}
