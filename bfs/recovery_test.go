package bfs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests that a panic in a callback ends a run, and spoils neither what the run has
// found nor the next run.

func TestAPanicEndsTheRun(t *testing.T) {
	t.Parallel()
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
		g.Set(grid.Pt(2, 2), '!')
		s.from(corner)
		check.Panics(t, func() { s.run() }, "trap")
		g.Fill('.')
		check.Equal(t, s.path(grid.Pt(1, 1)), 3, "a path that was found before")
		check.Panics(t, func() { s.path(grid.Pt(4, 4)) }, "bfs: a panic", "call From")
		check.Panics(t, func() { s.run() }, "bfs: a panic", "call From")
		s.from(corner)
		check.Equal(t, []int{s.run(), s.path(grid.Pt(4, 4))}, []int{25, 9}, "states and path")
	})
}

// A recovery makes each call of a search's callbacks panic in turn.
type recovery[S comparable] struct {
	oracle[S]
	fuse    *fuse
	build   func() *bfs.Search[S]
	targets []S // some of them are not reached
	// also has the queries that only this kind of search has.
	also func(*testing.T, *bfs.Search[S])
}

type namedQuery[S comparable] struct {
	name string
	ask  func(s *bfs.Search[S])
}

// interruptions returns the work during which a callback panics.
func (r recovery[S]) interruptions(far S) []namedQuery[S] {
	goal := func(x S) bool {
		r.fuse.tick()
		return x == far
	}
	return []namedQuery[S]{
		{"Run", func(s *bfs.Search[S]) { s.Run() }},
		{"Dist and then Path", func(s *bfs.Search[S]) {
			s.Dist(far)
			s.Path(far)
		}},
		{"Find", func(s *bfs.Search[S]) { s.Find(goal) }},
		{"AllPaths", func(s *bfs.Search[S]) { s.AllPaths(far) }},
	}
}

// queries returns a check of each query. Orders and paths must be those of a search
// that had no panic.
func (r recovery[S]) queries(t *testing.T, far S) []namedQuery[S] {
	calm := r.begin(r.build())
	order, paths := r.checkLayers(t, calm), r.checkPath(t, calm, r.targets...)
	farPath := calm.Path(far)
	all, _ := cheapest(r.space, r.starts, func(x S) bool { return r.answers(x, far) })
	isFar := func(x S) bool { return x == far }
	checkFound := func(x S, d int, ok bool) {
		if x != far || dist(d, ok) != r.dist(far) {
			t.Fatalf("found %v, %d, %v; want %v, %v", x, d, ok, far, r.dist(far))
		}
	}
	queries := []namedQuery[S]{
		{"Seen", func(s *bfs.Search[S]) { r.checkSeen(t, s, r.targets...) }},
		{"Dist", func(s *bfs.Search[S]) { r.checkDist(t, s, r.targets...) }},
		{"Dist of the last state", func(s *bfs.Search[S]) { r.checkDist(t, s, far) }},
		{"Run", func(s *bfs.Search[S]) { r.checkRun(t, s) }},
		{"Path", func(s *bfs.Search[S]) {
			for i, x := range r.targets {
				if got := s.Path(x); !slices.Equal(got, paths[i]) {
					t.Fatalf("Path(%v) = %v, want %v", x, got, paths[i])
				}
			}
		}},
		{"Parent", func(s *bfs.Search[S]) { checkTree(t, s, far, farPath) }},
		{"Source", func(s *bfs.Search[S]) {
			if got, ok := s.Source(far); !ok || got != farPath[0] {
				t.Fatalf("Source(%v) = %v, %v; want %v", far, got, ok, farPath[0])
			}
		}},
		{"Layers", func(s *bfs.Search[S]) { checkOrder(t, r.checkLayers(t, s), order, "Layers") }},
		{"All", func(s *bfs.Search[S]) { checkOrder(t, r.checkAll(t, s), order, "All") }},
		{"Find", func(s *bfs.Search[S]) { checkFound(s.Find(isFar)) }},
		{"Nearest", func(s *bfs.Search[S]) { checkFound(s.Nearest(isFar, func(S, S) int { return 0 })) }},
		{"AllPaths", func(s *bfs.Search[S]) {
			if got := s.AllPaths(far).Count(); got.Int64() != int64(len(all)) {
				t.Fatalf("AllPaths(%v) has %v paths, want %d", far, got, len(all))
			}
		}},
	}
	if r.also != nil {
		queries = append(queries, namedQuery[S]{"its own queries", func(s *bfs.Search[S]) { r.also(t, s) }})
	}
	return queries
}

// run has one search live through all the panics. After each, every query must be right or
// refuse, and then be right in a new run.
func (r recovery[S]) run(t *testing.T) {
	order := r.checkLayers(t, r.begin(r.build()))
	far := order[len(order)-1]
	queries := r.queries(t, far)
	var during, current namedQuery[S]
	call := 0
	defer explain(t, func() string {
		return fmt.Sprintf("%s failed after a panic at call %d in %s", current.name, call, during.name)
	})
	s := r.build()
	for _, during = range r.interruptions(far) {
		blown := true
		for call = 1; blown; call++ {
			blown = r.fuse.blows(call, func() { during.ask(r.begin(s)) })
			for _, current = range queries {
				if !refuses(func() { current.ask(s) }, "call From", "query before From") {
					r.checkSeen(t, s, r.targets...)
				}
			}
			r.begin(s)
			turn := call % len(queries)
			for _, current = range slices.Concat(queries[turn:], queries[:turn]) {
				current.ask(s)
			}
		}
	}
}

func (r recovery[S]) runAs(t *testing.T, name string) { t.Run(name, r.run) }

// recoveryFields hold the cost of entering each cell, or -1 for a wall. Searches that keep
// a table ask once about each value, so new values turn up late, and after repeated ones.
// The last cell is walled in.
var recoveryFields = [][][]int{
	{{1, 1, 2, 9, 9, 3, -1, 1}},
	{{1, 1, 4, 0}, {2, -1, 1, 7}, {1, 3, -1, -1}, {5, 0, -1, 1}},
}

// eachRecoveryField runs test on each field, in parallel.
func eachRecoveryField(t *testing.T, test func(t *testing.T, g *grid.Grid[int], cells []grid.Point)) {
	for i, rows := range recoveryFields {
		t.Run(fmt.Sprint("field ", i), func(t *testing.T) {
			if i > 0 {
				check.Slow(t)
			}
			t.Parallel()
			g := gridtest.Must(grid.FromRows(rows))
			test(t, g, grid.FindAllFunc(g, always))
		})
	}
}

func notNegative(v int) bool { return v >= 0 }

// costSpace is the space of a recovery field.
func costSpace(g *grid.Grid[int], moves []grid.Point, noCornerCutting bool) space[grid.Point] {
	return terrainSpace(g, moves, noCornerCutting, func(_, to grid.Point) (int, bool) { return g.At(to), g.At(to) >= 0 })
}

// distancesOfCells returns a check of DistancesInto.
func distancesOfCells(g *grid.Grid[int], o oracle[grid.Point]) func(*testing.T, *bfs.Search[grid.Point]) {
	return func(t *testing.T, s *bfs.Search[grid.Point]) {
		dists := g.Clone()
		bfs.DistancesInto(dists, s, -1)
		for p, got := range dists.All() {
			if want := o.dist(p); want.OK && got != want.Dist || !want.OK && got != -1 {
				t.Fatalf("DistancesInto gives %d for %v, want %v", got, p, want)
			}
		}
	}
}

func TestCellSearchesRecover(t *testing.T) {
	t.Parallel()
	eachRecoveryField(t, func(t *testing.T, g *grid.Grid[int], cells []grid.Point) {
		f := new(fuse)
		open := func(v int) bool {
			f.tick()
			return v >= 0
		}
		cost := func(_ grid.Point, v int) (int, bool) { return v, open(v) }
		costAt := func(_, to grid.Point, _ int) (int, bool) { return cost(to, g.At(to)) }
		for _, tt := range []struct {
			name            string
			moves           []grid.Point
			noCornerCutting bool
			costs           []int // of the starts
		}{
			{"orthogonal", grid.Orthogonal, false, []int{0}},
			{"king", grid.King, false, []int{0}},
			{"no corner cutting", grid.King, true, []int{0}},
			{"late start", grid.Orthogonal, false, []int{1, 3}},
		} {
			starts := []grid.Point{corner, grid.Pt(0, 3)}[:len(tt.costs)]
			steps := terrainSpace(g, tt.moves, tt.noCornerCutting, func(_, to grid.Point) (int, bool) { return 1, g.At(to) >= 0 })
			costs := costSpace(g, tt.moves, tt.noCornerCutting)
			run := func(name string, sp space[grid.Point], construct func() *bfs.Search[grid.Point]) {
				o, build := newOracle(sp, starts, tt.costs...), construct
				if tt.noCornerCutting {
					build = func() *bfs.Search[grid.Point] { return construct().NoCornerCutting() }
				}
				recovery[grid.Point]{o, f, build, cells, distancesOfCells(g, o)}.runAs(t, name+" "+tt.name)
			}
			run("OnGrid", steps, func() *bfs.Search[grid.Point] { return bfs.OnGrid(g, tt.moves, open) })
			run("OnMask", steps, func() *bfs.Search[grid.Point] { return bfs.OnMask(grid.MaskOf(g, notNegative), tt.moves) })
			run("Terrain", costs, func() *bfs.Search[grid.Point] { return bfs.Terrain(g, tt.moves, cost) })
			run("TerrainFunc", costs, func() *bfs.Search[grid.Point] { return bfs.TerrainFunc(g, tt.moves, costAt) })
		}
	})
}

// fusedIndex returns the index of the cells of g, as one more callback that may panic.
func fusedIndex(f *fuse, g *grid.Grid[int]) func(grid.Point) int {
	return func(p grid.Point) int {
		f.tick()
		return g.Index(p)
	}
}

func TestNewAndWeightedRecover(t *testing.T) {
	t.Parallel()
	eachRecoveryField(t, func(t *testing.T, g *grid.Grid[int], cells []grid.Point) {
		f := new(fuse)
		run := func(name string, sp space[grid.Point], build func() *bfs.Search[grid.Point]) {
			indexed := func() *bfs.Search[grid.Point] { return build().Indexed(g.Len(), fusedIndex(f, g)) }
			o := newOracle(sp, []grid.Point{corner, grid.Pt(0, 3)}, 0, 2)
			recovery[grid.Point]{o, f, build, cells, distancesOfCells(g, o)}.runAs(t, name)
			recovery[grid.Point]{o, f, indexed, cells, distancesOfCells(g, o)}.runAs(t, name+" indexed")
		}
		steps, costs := cellSpace(g, grid.Orthogonal, notNegative), costSpace(g, grid.Orthogonal, false)
		run("New", steps, func() *bfs.Search[grid.Point] { return bfs.New(fused(f, steps).next) })
		run("Weighted", costs, func() *bfs.Search[grid.Point] { return bfs.Weighted(fused(f, costs).weighted) })
	})
}

func TestHashedStatesRecover(t *testing.T) {
	t.Parallel()
	f := new(fuse)
	var words space[string] = func(s string, visit func(string, int)) {
		visit(s[1:]+"a", 1)
		visit(s[1:]+"b", 1)
	}
	r := recovery[string]{oracle: newOracle(words, []string{"aaa"}), fuse: f, targets: strings.Fields("aab aba abb baa bab bba bbb aaa abc")}
	r.build = func() *bfs.Search[string] { return bfs.New(fused(f, words).next) }
	r.runAs(t, "New")
	r.build = func() *bfs.Search[string] { return bfs.Weighted(fused(f, words).weighted) }
	r.runAs(t, "Weighted")
}

func TestAugmentedAndBudgetedRecover(t *testing.T) {
	t.Parallel()
	eachRecoveryField(t, func(t *testing.T, g *grid.Grid[int], cells []grid.Point) {
		f := new(fuse)
		var targets []state
		for _, p := range cells {
			targets = append(targets, bfs.At(p, 0), bfs.At(p, 1))
		}
		findAt := func(o oracle[state]) func(*testing.T, *bfs.Search[state]) {
			o.covers = func(s, target state) bool { return s.Pos == target.Pos }
			return func(t *testing.T, s *bfs.Search[state]) {
				for _, p := range cells {
					if _, d, ok := bfs.FindAt(s, p); dist(d, ok) != o.dist(bfs.At(p, 0)) {
						t.Fatalf("FindAt(%v) gives %d, %v; want %v", p, d, ok, o.dist(bfs.At(p, 0)))
					}
				}
			}
		}

		toggle := func(extra int, _ grid.Point, to int) (int, bool) {
			f.tick()
			return (extra + to) % 2, to >= 0
		}
		o := newOracle(ruleSpace(g, grid.Orthogonal, toggle), []state{bfs.At(corner, 0)})
		augmented := func() *bfs.Search[state] { return bfs.Augmented(g, grid.Orthogonal, toggle) }
		recovery[state]{o, f, augmented, targets, findAt(o)}.runAs(t, "Augmented")

		spend := func(_ grid.Point, to int) (int, bool) {
			f.tick()
			return to / 4, to >= 0
		}
		o = newOracle(ruleSpace(g, grid.Orthogonal, paying(spend)), []state{bfs.At(corner, 4)})
		o.covers, o.reached = asRich, trial[state]{covers: asRich}.kept(o.reached)
		budgeted := func() *bfs.Search[state] { return bfs.Budgeted(g, grid.Orthogonal, spend) }
		recovery[state]{o, f, budgeted, targets, findAt(o)}.runAs(t, "Budgeted")
	})
}

// A routeQuery asks AStar or Bidirectional for a route.
type routeQuery func(to grid.Point) ([]grid.Point, int, bool)

// checkRoutesRecover makes each call in a route to each cell panic in turn. Then each way
// to ask for a route comes first once. build returns those ways, for a new search.
func checkRoutesRecover(t *testing.T, f *fuse, o oracle[grid.Point], cells []grid.Point, build func() []routeQuery) {
	var goal grid.Point
	call := 0
	defer explain(t, func() string { return fmt.Sprintf("after a panic at call %d in a route to %v", call, goal) })
	for i := range cells {
		goal = cells[i]
		blown := true
		for call = 1; blown; call++ {
			routes := build()
			for _, first := range routes {
				blown = f.blows(call, func() { routes[call%len(routes)](goal) })
				for _, to := range []grid.Point{cells[call%len(cells)], goal} {
					path, d, ok := first(to)
					if dist(d, ok) != o.dist(to) {
						t.Fatalf("the route to %v has cost %d, %v; want %v", to, d, ok, o.dist(to))
					}
					o.checkRoute(t, path, to)
				}
			}
		}
	}
}

func TestAStarAndBidirectionalRecover(t *testing.T) {
	t.Parallel()
	eachRecoveryField(t, func(t *testing.T, g *grid.Grid[int], cells []grid.Point) {
		f, starts := new(fuse), []grid.Point{corner}
		steps, costs := cellSpace(g, grid.Orthogonal, notNegative), costSpace(g, grid.Orthogonal, false)
		back := reversed(steps, cells)
		estimate := func(p, to grid.Point) int {
			f.tick()
			return p.Manhattan(to) / 3 // some moves are free
		}
		cost := func(_ grid.Point, v int) (int, bool) {
			f.tick()
			return v, v >= 0
		}
		guided := map[string]func() *bfs.AStarSearch[grid.Point]{
			"AStar":            func() *bfs.AStarSearch[grid.Point] { return bfs.AStar(fused(f, costs).weighted) },
			"AStar of Terrain": func() *bfs.AStarSearch[grid.Point] { return bfs.Terrain(g, grid.Orthogonal, cost).AStar() },
		}
		if g.Rows() == 1 { // it makes very many calls on the larger field
			guided["IDAStar"] = func() *bfs.AStarSearch[grid.Point] { return bfs.IDAStar(fused(f, costs).weighted) }
		}
		for _, indexed := range []bool{false, true} {
			for name, build := range guided {
				t.Run(fmt.Sprint(name, ", indexed ", indexed), func(t *testing.T) {
					checkRoutesRecover(t, f, newOracle(costs, starts), cells, func() []routeQuery {
						a := build()
						if indexed {
							a.Indexed(g.Len(), fusedIndex(f, g))
						}
						return aStarRoutes(a.From(starts...), estimate)
					})
				})
			}
			t.Run(fmt.Sprint("Bidirectional, indexed ", indexed), func(t *testing.T) {
				checkRoutesRecover(t, f, newOracle(steps, starts), cells, func() []routeQuery {
					b := bfs.Bidirectional(fused(f, steps).next, fused(f, back).next)
					if indexed {
						b.Indexed(g.Len(), fusedIndex(f, g))
					}
					return []routeQuery{b.From(starts...).Route}
				})
			})
		}
	})
}

// aStarRoutes returns Route, RouteFunc and RouteClosest in one form.
func aStarRoutes(a *bfs.AStarSearch[grid.Point], estimate func(p, to grid.Point) int) []routeQuery {
	return []routeQuery{
		func(to grid.Point) ([]grid.Point, int, bool) { return a.Route(to, estimate) },
		func(to grid.Point) ([]grid.Point, int, bool) {
			return a.RouteFunc(func(p grid.Point) bool { return p == to }, func(p grid.Point) int { return estimate(p, to) })
		},
		func(to grid.Point) ([]grid.Point, int, bool) {
			if path, d, reached := a.RouteClosest(to, estimate); reached {
				return path, d, true
			}
			return nil, 0, false
		},
	}
}

func TestTerrainAfterANegativeCost(t *testing.T) {
	t.Parallel()
	g := gridtest.Must(grid.ParseInts[int]("1 1 2 -1"))
	s := bfs.Terrain(g, grid.Orthogonal, func(_ grid.Point, v int) (int, bool) { return v, true }).From(corner)
	check.Panics(t, func() { s.Run() }, "negative cost -1")
	check.Equal(t, dist(s.Seen(grid.Pt(0, 3))), found{}, "Seen")
}
