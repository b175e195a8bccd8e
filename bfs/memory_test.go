package bfs_test

import (
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestWarmRunsAllocateNothing(t *testing.T) {
	g, far := gridtest.Random(gridtest.Rand(1), 60, 70, []byte("....#")...), grid.Pt(59, 69)
	g.Window(corner, 3, 3).Fill('.')
	eachEngine(t, g, isDot, func(t *testing.T, s cellSearch) {
		if !s.arrays {
			return
		}
		starts, body := []grid.Point{corner}, func(int, int) {}
		run := func() {
			s.from(starts...)
			s.dist(far)
			s.nearest(far)
			s.layers(body)
			s.run()
		}
		check.Equal(t, testing.AllocsPerRun(1, run), 0, "allocations")
		s.keep()
		check.Equal(t, testing.AllocsPerRun(1, run), 0, "allocations with paths")
	})
}

func TestAugmentedMemoryPerState(t *testing.T) {
	const side, extras = 1000, 11
	g, states := openField(side, side), 0
	bytes := check.Allocated(func() {
		states = bfs.Augmented(g, grid.Orthogonal, func(n int, _ grid.Point, _ byte) (int, bool) {
			return (n + 1) % extras, true
		}).From(bfs.At(corner, 0)).Run()
	})
	check.Equal(t, states, side*side*extras, "states")
	if bytes > 12*uint64(states) {
		t.Errorf("allocated %.1f bytes a state, want at most 12", float64(bytes)/float64(states))
	}
}

func TestAugmentedMemoryFollowsStates(t *testing.T) {
	const depth = 16
	s := bfs.Augmented(openField(1000, 1000), []grid.Point{grid.Right, grid.Down}, func(history int, move grid.Point, _ byte) (int, bool) {
		return 2*history + move.Row, history < 1<<depth
	})
	run := func() { s.From(bfs.At(corner, 1)).Run() }
	if bytes := check.Allocated(run); bytes > 48<<20 {
		t.Errorf("allocated %d bytes for %d states, each with an extra of its own", bytes, s.Run())
	}
	check.Equal(t, s.Run(), 2<<depth-1, "states")
	check.Equal(t, testing.AllocsPerRun(1, run), 0, "allocations of a warm run")
}

func TestIndexedForgetsPastLayers(t *testing.T) {
	const size = 200_000
	type wide [16]int
	s := bfs.New(func(w wide, _ int, visit func(wide)) { visit(wide{(w[0] + 1) % size}) }).Indexed(size, func(w wide) int { return w[0] })
	if bytes := check.Allocated(func() { s.From(wide{}).Run() }); bytes > 16*size {
		t.Errorf("allocated %d bytes for %d states", bytes, size)
	}
}

func TestQueueMemoryFollowsStates(t *testing.T) {
	const side = 300
	g := openField(side, side)
	var box []grid.Point
	for p := range grid.New[int](5, 5).All() {
		box = append(box, p.Sub(grid.Pt(2, 2)))
	}
	for name, cost := range map[string]func(move grid.Point) int{
		"free steps": func(move grid.Point) int { return min(move.Manhattan(corner)/2, 1) },
		// Each nearer neighbour undercuts the offers before it, which are far from due.
		"dear leaps": func(move grid.Point) int {
			return (move.Manhattan(corner)/2)*1e6*(move.Manhattan(corner)+move.Row+2) + 1
		},
	} {
		weighted := bfs.Weighted(func(p grid.Point, _ int, visit func(grid.Point, int)) {
			for q := range g.Neighbors(p, box) {
				visit(q, cost(q.Sub(p)))
			}
		}).Indexed(g.Len(), g.Index)
		terrain := bfs.Terrain(g, box, func(move grid.Point, _ byte) (int, bool) { return cost(move), true })
		for _, s := range []*bfs.Search[grid.Point]{weighted, terrain} {
			if bytes := check.Allocated(func() { s.From(corner).Run() }); bytes > 40*side*side {
				t.Errorf("%s: allocated %d bytes a state, want at most 40", name, bytes/side/side)
			}
			check.Equal(t, s.Run(), side*side, "states with %s", name)
		}
	}
}

func TestPackedStatesAreLean(t *testing.T) {
	const side = 24
	type coins struct{ a, b grid.Point }
	g := openField(side, side)
	s := bfs.New(func(c coins, _ int, visit func(coins)) {
		for p := range g.Neighbors(c.a, grid.Orthogonal) {
			visit(coins{p, c.b})
		}
		for p := range g.Neighbors(c.b, grid.Orthogonal) {
			visit(coins{c.a, p})
		}
	})
	const states = side * side * side * side
	if bytes := check.Allocated(func() { s.From(coins{}).Run() }); bytes > 48*states {
		t.Errorf("allocated %d bytes a state, want at most 48", bytes/states)
	}
	check.Equal(t, s.Run(), states, "states")
}

func TestWarmQueriesOfCellsAllocateNothing(t *testing.T) {
	rng := gridtest.Rand(2)
	for range 10 {
		g, trials := cellSearches(rng, 30)
		dists := grid.New[int](g.Rows(), g.Cols())
		for i, tr := range trials {
			starts := []grid.Point{tr.random(), tr.random()}
			allocs := testing.AllocsPerRun(1, func() {
				bfs.DistancesInto(dists, tr.search.From(starts...), -1)
				for i := range g.Len() {
					tr.search.Parent(grid.Pt(i/g.Cols(), i%g.Cols()))
					tr.search.Source(grid.Pt(i/g.Cols(), i%g.Cols()))
				}
			})
			check.Equal(t, allocs, 0, "allocations of search %d", i)
		}
	}
}
