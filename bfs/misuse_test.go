package bfs_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func TestMisusePanics(t *testing.T) {
	t.Parallel()
	g := openField(2, 3)
	free := func(grid.Point, byte) (int, bool) { return 0, true }
	carry := func(n int, _ grid.Point, _ byte) (int, bool) { return n, true }
	costing := func(cost int) *bfs.Search[int] {
		return bfs.Weighted(func(n, _ int, visit func(int, int)) { visit(n+1, cost) })
	}
	for want, f := range map[string]func(){
		"query before From":            func() { bfs.New(line).Dist(0) },
		"goal is nil":                  func() { bfs.New(line).From(0).Find(nil) },
		"the grid is nil":              func() { bfs.OnGrid(nil, grid.King, isDot) },
		"estimate is nil":              func() { bfs.AStar(letters().weighted).From(0).Route(1, nil) },
		"must come from a constructor": func() { new(bfs.Search[int]).From(0) },
		"next is nil":                  func() { bfs.New[int](nil) },
		"indexed already":              func() { bfs.OnGrid(g, grid.King, isDot).Indexed(g.Len(), g.Index) },
		"which is too little":          func() { costing(1).FromCosts(slices.Values([]int{math.MinInt}), identity) },
		"index is nil":                 func() { bfs.New(line).Indexed(1, nil) },
		"index 7 of state 7":           func() { bfs.New(line).Indexed(5, identity).From(2).Seen(7) },
		"size -1":                      func() { bfs.New(line).Indexed(-1, identity) },
		"index -1 of state -1":         func() { bfs.New(line).Indexed(5, identity).From(0).Run() },
		"index 5 of state 5":           func() { costing(1).Indexed(5, identity).From(0).Run() },
		"negative cost -2":             func() { costing(-2).From(0).Run() },
		"overflows":                    func() { costing(math.MaxInt).From(0).Run() },
		"plus cost 1 overflows":        func() { bfs.New(line).FromCosts(slices.Values([]int{math.MaxInt}), identity).Run() },
		"(0,3) is outside the 2x3":     func() { bfs.OnGrid(g, grid.King, isDot).From(grid.Pt(0, 3)) },
		"(2,0) is outside the 2x3":     func() { bfs.Augmented(g, grid.King, carry).From(bfs.At(grid.Pt(2, 0), 0)) },
		"(-1,0) is outside the 2x3":    func() { bfs.Budgeted(g, grid.King, free).From(bfs.At(grid.Up, 0)) },
		"negative budget, -1":          func() { bfs.Budgeted(g, grid.King, free).From(bfs.At(corner, -1)) },
		"negative price -1": func() {
			bfs.Budgeted(g, grid.King, func(grid.Point, byte) (int, bool) { return -1, true }).From(bfs.At(corner, 0)).Run()
		},
		"hexagons have no corners":        func() { bfs.OnGrid(g, grid.Hexagonal, isDot).NoCornerCutting() },
		"2x3 grid cannot fill one of 3x2": func() { bfs.Distances(bfs.OnGrid(g, grid.King, isDot).From(corner), g.Transposed(), -1) },
		"starts or cost is nil":           func() { bfs.New(line).FromCosts(slices.Values([]int{0}), nil) },
		"score is nil":                    func() { bfs.New(line).From(0).AllPaths(1).Best(nil) },
		"visit was called after next had returned": func() {
			var kept func(int)
			bfs.New(func(_, _ int, visit func(int)) { kept = visit }).From(0).Run()
			kept(1)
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

func TestPointsOutsideTheGrid(t *testing.T) {
	t.Parallel()
	eachEngine(t, openField(8, 9), isDot, func(t *testing.T, s cellSearch) {
		if !s.grid {
			return
		}
		for _, p := range []grid.Point{grid.Pt(-1, 0), grid.Pt(0, 9), grid.Pt(8, 0)} {
			check.Panics(t, func() { s.from(p) }, "bfs: ", "outside the 8x9 grid")
			s.from(corner)
			check.Equal(t, dist(s.dist(p)), found{}, "Dist(%v)", p)
		}
	})
}

func TestReplacedGridPanics(t *testing.T) {
	t.Parallel()
	g := openField(8, 9)
	eachEngine(t, g, isDot, func(t *testing.T, s cellSearch) {
		if s.mask || !s.grid {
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
