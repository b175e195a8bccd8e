package bfs_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

// This file tests what holds for every Search.

func TestOpenFields(t *testing.T) {
	t.Parallel()
	for _, size := range []grid.Point{grid.Pt(1, 1), grid.Pt(2, 2), grid.Pt(3, 3), grid.Pt(2, 6), grid.Pt(6, 2), grid.Pt(8, 17), grid.Pt(16, 9)} {
		far := size.Sub(grid.Pt(1, 1))
		eachEngine(t, openField(size.Row, size.Col), isDot, func(t *testing.T, s cellSearch) {
			for range 2 {
				s.from(corner, corner)
				check.Equal(t, dist(s.dist(far)), found{far.Row + far.Col, true}, "Dist in %v", size)
				check.Equal(t, []int{s.path(far), s.path(corner)}, []int{far.Row + far.Col + 1, 1}, "lengths of paths in %v", size)
				check.Equal(t, s.run(), size.Row*size.Col, "Run in %v", size)
				checkErr(t, s.err(), nil)
			}
		})
	}
}

func TestSeveralSources(t *testing.T) {
	t.Parallel()
	g := openField(1, 5)
	field := bfs.Distances(bfs.OnGrid(g, grid.Orthogonal, isDot).From(corner, grid.Pt(0, 4)), g, -1)
	check.Equal(t, field.Row(0), []int{0, 1, 2, 1, 0}, "distances")
}

func TestALayerMayBeAppendedTo(t *testing.T) {
	t.Parallel()
	var got, want [][]int
	for d, layer := range bfs.New(space[int](upwards).next).MaxDist(9).From(0).Layers() {
		got = append(got, append(layer, -1))
		want = append(want, []int{d, -1})
	}
	check.Equal(t, got, want, "the layers, each with one more element")
}

func TestCellsAreReadAsTheRunReachesThem(t *testing.T) {
	t.Parallel()
	g := openField(1, 9)
	eachEngine(t, g, isDot, func(t *testing.T, s cellSearch) {
		if s.mask {
			return
		}
		g.Fill('.')
		s.from(corner)
		check.Equal(t, s.run(), 9, "first run")
		s.from(corner)
		s.layers(func(d, _ int) {
			if d == 2 {
				g.Set(grid.Pt(0, 5), '#')
			}
		})
		check.Equal(t, s.run(), 5, "run with a wall built ahead")
	})
}

func TestAWallThatWasMetStaysForTheRun(t *testing.T) {
	t.Parallel()
	g, wall := openField(3, 3), grid.Pt(0, 2)
	for _, name := range []string{"OnGrid", "Terrain"} {
		g.Set(wall, '#')
		s := onDots(g, grid.Orthogonal, 1)[name].From(corner)
		s.Dist(grid.Pt(1, 1))
		g.Set(wall, '.')
		check.Equal(t, dist(s.Dist(wall)), found{}, "the distance of the wall in %s", name)
	}
}

func TestInsideALoop(t *testing.T) {
	t.Parallel()
	near, far := grid.Pt(0, 1), grid.Pt(3, 3)
	eachEngine(t, openField(8, 8), isDot, func(t *testing.T, s cellSearch) {
		s.from(corner)
		for _, isFirst := range []bool{true, false} {
			total := 0
			s.layers(func(d, size int) {
				total += size
				if d != 2 {
					return
				}
				check.Equal(t, []found{dist(s.seen(near)), dist(s.dist(near)), dist(s.seen(far))}, []found{{1, true}, {1, true}, {}}, "queries")
				check.Equal(t, s.path(near), 2, "length of path")
				refused := []func(){func() { s.run() }, func() { s.from(far) }, func() { s.nearest(near) }, func() { s.layers(func(int, int) {}) }}
				if isFirst {
					refused = append(refused, func() { s.dist(far) }, func() { s.path(far) })
				} else {
					check.Equal(t, s.path(far), 7, "length of a path that the first loop found")
				}
				for _, f := range refused {
					check.Panics(t, f, "bfs: ", "inside its own loop")
				}
			})
			check.Equal(t, total, 64, "states")
		}
	})
}

func TestPointsOutsideAreNotReached(t *testing.T) {
	t.Parallel()
	g := openField(2, 3)
	cells := bfs.OnGrid(g, grid.King, isDot).From(corner)
	carried := bfs.Augmented(g, grid.King, func(n int, _ grid.Point, _ byte) (int, bool) { return n, true }).From(bfs.At(corner, 0))
	spent := bfs.Budgeted(g, grid.King, func(grid.Point, byte) (int, bool) { return 0, true }).From(bfs.At(corner, 0))
	for _, p := range []grid.Point{grid.Pt(0, 3), grid.Pt(0, 4), grid.Pt(-1, 0), grid.Pt(99, 99)} {
		got := []found{dist(cells.Dist(p)), dist(carried.Dist(bfs.At(p, 0))), dist(spent.Dist(bfs.At(p, 0)))}
		check.Equal(t, got, make([]found, 3), "Dist(%v)", p)
	}
	check.Equal(t, bfs.OnGrid(openField(0, 3), grid.King, isDot).From().Run(), 0, "states of an empty grid")
}

func TestSearchesShareAGrid(t *testing.T) {
	t.Parallel()
	g := openField(6, 6)
	paths := bfs.OnGrid(g, grid.Orthogonal, isDot).From(corner).AllPaths(grid.Pt(5, 5))
	got := make([]int, 4)
	var wg sync.WaitGroup
	for i := range got {
		wg.Add(1)
		go func() {
			defer wg.Done()
			got[i] = bfs.OnGrid(g, grid.King, isDot).From(corner).Run() + int(paths.Count().Int64()) + len(slices.Collect(paths.All()))
		}()
	}
	wg.Wait()
	check.Equal(t, got, slices.Repeat([]int{36 + 2*252}, 4), "sums")
}

// checkWideLayers has n starts in a column, and so layers of n states. Searches hand out a
// layer in parts, and n lies on each side of their likely sizes.
func checkWideLayers[S comparable](t *testing.T, build func(g *grid.Grid[byte]) *bfs.Search[S], at func(grid.Point) S) {
	for _, n := range []int{1, 63, 64, 65, 127, 128, 129, 256, 1024, 1025} {
		g := openField(n, 3)
		o := oracle[S]{reached: map[S]int{}}
		for p := range g.All() {
			o.reached[at(p)] = p.Col
			if p.Col == 0 {
				o.order = append(o.order, at(p))
			}
		}
		s := o.begin(build(g))
		order := o.checkLayers(t, s)
		checkOrder(t, o.checkAll(t, s), order, "All")

		for x := range s.All() {
			if x == order[n+n/2] {
				break
			}
		}
		o.checkRun(t, s)
		last := order[2*n-1]
		if x, d, ok := s.Find(func(x S) bool { return x == last }); x != last || d != 1 || !ok {
			t.Fatalf("Find gives %v, %d, %v; want %v at 1", x, d, ok, last)
		}
		if x, d, ok := s.Nearest(func(S) bool { return false }, func(S, S) int { return 0 }); ok {
			t.Fatalf("Nearest gives %v at %d for a goal that is never true", x, d)
		}
	}
}

func TestWideLayers(t *testing.T) {
	t.Parallel()
	type cells = *bfs.Search[grid.Point]
	moves := grid.Orthogonal
	for name, build := range map[string]func(*grid.Grid[byte]) cells{
		"OnGrid":      func(g *grid.Grid[byte]) cells { return onDots(g, moves, 1)["OnGrid"] },
		"OnMask":      func(g *grid.Grid[byte]) cells { return onDots(g, moves, 1)["OnMask"] },
		"Terrain":     func(g *grid.Grid[byte]) cells { return onDots(g, moves, 1)["Terrain"] },
		"TerrainFunc": func(g *grid.Grid[byte]) cells { return onDots(g, moves, 1)["TerrainFunc"] },
		"New":         func(g *grid.Grid[byte]) cells { return bfs.New(cellSpace(g, moves, isDot).next) },
		"Weighted":    func(g *grid.Grid[byte]) cells { return bfs.Weighted(cellSpace(g, moves, isDot).weighted) },
	} {
		t.Run(name, func(t *testing.T) { checkWideLayers(t, build, func(p grid.Point) grid.Point { return p }) })
	}
	for name, build := range map[string]func(*grid.Grid[byte]) *bfs.Search[state]{
		"Augmented": func(g *grid.Grid[byte]) *bfs.Search[state] {
			return bfs.Augmented(g, moves, func(n int, _ grid.Point, _ byte) (int, bool) { return n, true })
		},
		"Budgeted": func(g *grid.Grid[byte]) *bfs.Search[state] {
			return bfs.Budgeted(g, moves, func(grid.Point, byte) (int, bool) { return 0, true })
		},
	} {
		t.Run(name, func(t *testing.T) { checkWideLayers(t, build, func(p grid.Point) state { return bfs.At(p, 0) }) })
	}
}

func TestFindAtOnAnySearch(t *testing.T) {
	t.Parallel()
	count := func(n int, _ grid.Point, _ byte) (int, bool) { return n + 1, true }
	s := bfs.New(ruleSpace(openField(2, 3), grid.Orthogonal, count).next).From(bfs.At(corner, 10))
	x, d, ok := bfs.FindAt(s, grid.Pt(1, 2))
	check.Equal(t, []any{x, d, ok}, []any{bfs.At(grid.Pt(1, 2), 13), 3, true}, "FindAt")
}

func TestNoPathHasNoPositionsOrMoves(t *testing.T) {
	t.Parallel()
	if positions, moves := bfs.Positions([]state{}), bfs.Moves([]grid.Point{corner}); positions != nil || moves != nil {
		t.Fatalf("got %#v and %#v, want nil", positions, moves)
	}
}
