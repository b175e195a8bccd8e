package bfs_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

var corner = grid.Pt(0, 0)

func TestOpenFields(t *testing.T) {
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
	g := openField(1, 5)
	field := bfs.Distances(bfs.OnGrid(g, grid.Orthogonal, isDot).From(corner, grid.Pt(0, 4)), g, -1)
	check.Equal(t, field.Row(0), []int{0, 1, 2, 1, 0}, "distances")
}

func TestSmallGraphs(t *testing.T) {
	var depths []int
	for d, layer := range bfs.New(letters("ra1", "rb1", "rc1", "rd1", "re1").next).From('r').Layers() {
		depths = append(depths, slices.Repeat([]int{d}, len(layer))...)
	}
	check.Equal(t, depths, []int{0, 1, 1, 1, 1, 1}, "depths of a root with five children")
	check.Equal(t, bfs.New(letters("121", "231").next).From('1').Path('7') == nil, true, "no path")
	check.Equal(t, dist(bfs.Weighted(letters("ab5", "ac1", "cb1").weighted).From('a').Dist('b')), found{2, true}, "the cheaper, later way")
}

func TestOrderIsTheSameOnEveryRun(t *testing.T) {
	words := func(s string, _ int, visit func(string)) {
		for _, c := range "abc" {
			visit(s[1:] + string(c))
		}
	}
	order := func() (all []string) {
		s := bfs.New(words).From("aaaaa")
		for _, layer := range s.Layers() {
			all = append(all, layer...)
		}
		return append(all, s.Path("cbcba")...)
	}
	check.Equal(t, order(), order(), "states and path")
}

func TestQueriesAreLazy(t *testing.T) {
	expanded := 0
	s := bfs.New(func(n, d int, visit func(int)) {
		check.Equal(t, d, max(n, -n), "dist of %d", n)
		expanded++
		line(n, d, visit)
	}).From(0)
	check.Equal(t, dist(s.Seen(1)), found{}, "Seen")
	check.Equal(t, dist(s.Dist(3)), found{3, true}, "Dist")
	check.Equal(t, dist(s.Dist(-4)), found{4, true}, "Dist")
	check.Equal(t, expanded, 7, "states expanded")
}

func TestCellsAreReadAsTheRunReachesThem(t *testing.T) {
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

func TestConstructorsCopyMoves(t *testing.T) {
	moves := []grid.Point{grid.Right, grid.Pt(math.MinInt, 0), grid.Pt(0, math.MaxInt)}
	s := bfs.OnGrid(openField(2, 3), moves, isDot)
	clear(moves)
	check.Equal(t, s.From(corner).Path(grid.Pt(0, 2)), []grid.Point{grid.Pt(0, 0), grid.Pt(0, 1), grid.Pt(0, 2)}, "path")
}

func TestOptionsWaitForFrom(t *testing.T) {
	s := bfs.New(line).MaxDist(2).From(0)
	s.MaxDist(3).Indexed(1, func(int) int { return 0 })
	check.Equal(t, s.Path(2), []int{0, 1, 2}, "path after starting over")
	check.Equal(t, s.Run(), 5, "old options")
	check.Equal(t, s.From(0).Run(), 1, "new options")
}

func TestInsideALoop(t *testing.T) {
	near, far := grid.Pt(0, 1), grid.Pt(3, 3)
	eachEngine(t, openField(8, 8), isDot, func(t *testing.T, s cellSearch) {
		for _, keep := range []bool{false, true} {
			if keep {
				s.keep()
			}
			s.from(corner)
			total := 0
			s.layers(func(d, size int) {
				total += size
				if d != 2 {
					return
				}
				check.Equal(t, []found{dist(s.seen(near)), dist(s.dist(near)), dist(s.seen(far))}, []found{{1, true}, {1, true}, {}}, "queries")
				moving := []func(){
					func() { s.dist(far) }, func() { s.path(far) }, func() { s.run() }, func() { s.from(far) },
					func() { s.nearest(near) }, func() { s.layers(func(int, int) {}) },
				}
				if keep || s.cells {
					check.Equal(t, s.path(near), 2, "length of path")
				} else {
					moving = append(moving, func() { s.path(near) })
				}
				for _, f := range moving {
					check.Panics(t, f, "bfs: ", "inside its own loop")
				}
			})
			check.Equal(t, total, 64, "states")
		}
	})
}

func TestSeenInsideNext(t *testing.T) {
	var plain, weighted *bfs.Search[int]
	plain = bfs.New(func(n, d int, visit func(int)) {
		visit(n + 1)
		check.Equal(t, []found{dist(plain.Seen(n)), dist(plain.Seen(n + 1))}, []found{{d, true}, {}}, "Seen in New")
	})
	weighted = bfs.Weighted(func(n, d int, visit func(int, int)) {
		visit(n+1, 1)
		check.Equal(t, []found{dist(weighted.Seen(n - 1)), dist(weighted.Seen(n))}, []found{{max(d-1, 0), n > 0}, {}}, "Seen in Weighted")
	})
	check.Equal(t, []int{plain.MaxDist(3).From(0).Run(), weighted.MaxDist(3).From(0).Run()}, []int{4, 4}, "states")
}

func TestUsableAfterAPanic(t *testing.T) {
	g := openField(5, 5)
	open := func(c byte) bool {
		if c == '!' {
			panic("trap")
		}
		return true
	}
	eachEngine(t, g, open, func(t *testing.T, s cellSearch) {
		if s.mask {
			return
		}
		for _, again := range []func(){func() { s.from(corner) }, func() {}} {
			g.Set(grid.Pt(2, 2), '!')
			s.from(corner)
			check.Panics(t, func() { s.run() }, "trap")
			g.Fill('.')
			again()
			check.Equal(t, []int{s.run(), s.path(grid.Pt(4, 4))}, []int{25, 9}, "states and path")
		}
	})
}

func TestMisusePanics(t *testing.T) {
	g := openField(2, 3)
	free := func(grid.Point, byte) (int, bool) { return 0, true }
	carry := func(n int, _ grid.Point, _ byte) (int, bool) { return n, true }
	costing := func(cost int) *bfs.Search[int] {
		return bfs.Weighted(func(n, _ int, visit func(int, int)) { visit(n+1, cost) })
	}
	for want, f := range map[string]func(){
		"query before From":             func() { bfs.New(line).Dist(0) },
		"goal is nil":                   func() { bfs.New(line).From(0).Find(nil) },
		"the grid is nil":               func() { bfs.OnGrid(nil, grid.King, isDot) },
		"estimate is nil":               func() { bfs.AStar(letters().weighted).From(0).Route(1, nil) },
		"must come from a constructor":  func() { new(bfs.Search[int]).From(0) },
		"next is nil":                   func() { bfs.New[int](nil) },
		"indexed already":               func() { bfs.OnGrid(g, grid.King, isDot).Indexed(g.Len(), g.Index) },
		"which is too little":           func() { costing(1).FromCosts(slices.Values([]int{math.MinInt}), identity) },
		"size -1":                       func() { bfs.New(line).Indexed(-1, identity) },
		"index -1 of state -1":          func() { bfs.New(line).Indexed(5, identity).From(0).Run() },
		"index 5 of state 5":            func() { costing(1).Indexed(5, identity).From(0).Run() },
		"negative cost -2":              func() { costing(-2).From(0).Run() },
		"overflows":                     func() { costing(math.MaxInt).From(0).Run() },
		"plus cost 1 overflows":         func() { bfs.New(line).FromCosts(slices.Values([]int{math.MaxInt}), identity).Run() },
		"(0,3) is outside the 2x3":      func() { bfs.OnGrid(g, grid.King, isDot).From(grid.Pt(0, 3)) },
		"(2,0) is outside the 2x3":      func() { bfs.Augmented(g, grid.King, carry).From(bfs.At(grid.Pt(2, 0), 0)) },
		"(-1,0) is outside the 2x3":     func() { bfs.Budgeted(g, grid.King, free).From(bfs.At(grid.Up, 0)) },
		"negative budget, -1":           func() { bfs.Budgeted(g, grid.King, free).From(bfs.At(corner, -1)) },
		"NaN does not equal itself":     func() { bfs.New(func(float64, int, func(float64)) {}).From(math.NaN()) },
		"46340x46340 grid is too large": func() { bfs.OnGrid(grid.New[struct{}](46340, 46340), grid.King, always) },
		"negative price -1": func() {
			bfs.Budgeted(g, grid.King, func(grid.Point, byte) (int, bool) { return -1, true }).From(bfs.At(corner, 0)).Run()
		},
		"NoCornerCutting needs":    func() { bfs.Budgeted(g, grid.King, free).NoCornerCutting() },
		"the mask is nil":          func() { bfs.OnMask(nil, grid.King) },
		"(0,9) is outside the 9x9": func() { bfs.OnMask(grid.NewMask(9, 9), grid.King).From(grid.Pt(0, 9)) },
		"(5,5) is outside the 2x3": func() { bfs.Terrain(g, grid.King, free).From(grid.Pt(5, 5)) },
		"negative cost -3 for move": func() {
			bfs.Terrain(g, grid.King, func(grid.Point, byte) (int, bool) { return -3, true }).From(corner).Run()
		},
		"negative cost -4 from (0,0)": func() {
			bfs.TerrainFunc(g, grid.King, func(_, _ grid.Point, _ int) (int, bool) { return -4, true }).From(corner).Run()
		},
		"plus cost 5 overflows": func() {
			s := bfs.Terrain(openField(1, 9), grid.King, func(grid.Point, byte) (int, bool) { return 5, true })
			s.FromCosts(slices.Values([]grid.Point{corner}), func(grid.Point) int { return math.MaxInt - 12 }).Run()
		},
		"cannot move inside": func() {
			var a *bfs.AStarSearch[int]
			a = bfs.AStar(func(int, int, func(int, int)) { a.From(1) })
			a.From(0).Route(1, func(int, int) int { return 0 })
		},
	} {
		check.Panics(t, f, "bfs: ", want)
	}
}

func TestReplacedGridPanics(t *testing.T) {
	g := openField(8, 9)
	eachEngine(t, g, isDot, func(t *testing.T, s cellSearch) {
		if name := t.Name(); s.mask || strings.Contains(name, "New") || strings.Contains(name, "Weighted") {
			return
		}
		old := *g
		defer func() { *g = old }()
		*g = *g.Transposed()
		check.Panics(t, func() { s.from(corner) }, "bfs: ", "replaced by another, of 9x8")
	})
	mask := grid.NewMask(8, 9)
	s := bfs.OnMask(mask, grid.King)
	*mask = *grid.NewMask(9, 8)
	check.Panics(t, func() { s.From(corner) }, "bfs: ", "replaced by another, of 9x8")
}

func TestPointsOutsideAreNotReached(t *testing.T) {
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

func TestExtremeCostsAndBudgets(t *testing.T) {
	s := bfs.Weighted(func(n, _ int, visit func(int, int)) {
		if n < 2 {
			visit(n+1, math.MaxInt)
		}
	}).FromCosts(slices.Values([]int{0}), func(int) int { return math.MinInt + 1 })
	check.Equal(t, dist(s.Dist(2)), found{math.MaxInt, true}, "from the least distance")

	rich := bfs.Budgeted(openField(1, 3), grid.King, func(grid.Point, byte) (int, bool) { return math.MaxInt / 2, true })
	check.Equal(t, dist(rich.From(bfs.At(corner, math.MaxInt)).Dist(bfs.At(grid.Pt(0, 2), 1))), found{2, true}, "with the greatest budget")
}

func countStates[S comparable](states ...S) int {
	return bfs.New(func(_ S, _ int, visit func(S)) {
		for _, s := range states {
			visit(s)
		}
	}).From(states...).Run()
}

func TestHashingFollowsEquality(t *testing.T) {
	type padded struct {
		a bool
		b int64
	}
	negativeZero, x, y := math.Copysign(0, -1), 1, 1
	check.Equal(t, []int{
		countStates("ab", strings.ToLower("AB"), "b"),
		countStates([1]float64{0}, [1]float64{negativeZero}, [1]float64{1}),
		countStates(padded{true, 1}, padded{true, 1}, padded{false, 1}),
		countStates[any](1, x, int64(1)),
		countStates(&x, &x, &y),
		countStates(struct{}{}, struct{}{}) + 1,
	}, slices.Repeat([]int{2}, 6), "distinct states")
}

func TestCellsThatAreNaN(t *testing.T) {
	g := gridtest.Must(grid.FromRows([][]float64{{0, math.NaN(), 1}}))
	s := bfs.Budgeted(g, grid.Orthogonal, func(grid.Point, float64) (int, bool) { return 0, true })
	check.Equal(t, s.From(bfs.At(corner, 0)).Run(), 3, "states")
}

func TestSearchesShareAGrid(t *testing.T) {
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
