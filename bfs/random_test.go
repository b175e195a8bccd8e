package bfs_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// A trial holds a search to the plain one.
type trial[S comparable] struct {
	search *bfs.Search[S]
	space  space[S]
	random func() S
	// covers is for Budgeted: whether reaching a state answers for a target.
	covers func(s, target S) bool
	// also makes a query that only this kind of search has.
	also func(target S)
}

// run reuses the search for several runs, each with random starts, limits and
// queries.
func (tr trial[S]) run(t *testing.T, rng *rand.Rand) {
	t.Helper()
	for range 3 {
		var list []S
		starts, priced := map[S]int{}, rng.IntN(3) == 0
		for range []int{0, 1, 1, 1, 2, 5}[rng.IntN(6)] {
			s := tr.random()
			list = append(list, s, s)
			starts[s] = 0
			if priced {
				starts[s] = rng.IntN(12) - 5
			}
		}
		maxDist, maxStates := max(-1, rng.IntN(30)-20), max(-1, rng.IntN(120)-80)
		tr.search.MaxDist(maxDist).MaxStates(maxStates)
		if priced {
			tr.search.FromCosts(slices.Values(list), func(s S) int { return starts[s] })
		} else {
			tr.search.From(list...)
		}
		clear(list)
		want, stop := cut(tr.kept(tr.space.distances(starts)), maxDist, maxStates)
		paths := map[S][]S{}
		for range 8 {
			tr.query(t, rng, starts, want, paths)
			if err := tr.search.Err(); err != nil {
				checkErr(t, err, stop)
			}
		}
		check.Equal(t, tr.search.Run(), len(want), "Run")
		checkErr(t, tr.search.Err(), stop)
	}
}

// kept drops the states that another covers as early.
func (tr trial[S]) kept(all map[S]int) map[S]int {
	kept := maps.Clone(all)
	if tr.covers != nil {
		for s, d := range all {
			for other, e := range all {
				if other != s && e <= d && tr.covers(other, s) {
					delete(kept, s)
				}
			}
		}
	}
	return kept
}

// cut returns the layers that the limits allow, and the error for the rest.
func cut[S comparable](all map[S]int, maxDist, maxStates int) (map[S]int, error) {
	for n, d := range slices.Sorted(maps.Values(all)) {
		err := bfs.ErrMaxDist
		if maxDist < 0 || d <= maxDist {
			err = bfs.ErrMaxStates
			if n != maxStates {
				continue
			}
		}
		maps.DeleteFunc(all, func(_ S, e int) bool { return e >= d })
		return all, err
	}
	return all, nil
}

func (tr trial[S]) query(t *testing.T, rng *rand.Rand, starts, want map[S]int, paths map[S][]S) {
	t.Helper()
	s, target := tr.search, tr.random()
	goal := func(x S) bool { return x == target || tr.covers != nil && tr.covers(x, target) }
	var least found
	for x, d := range want {
		if goal(x) && (!least.OK || d < least.Dist) {
			least = found{d, true}
		}
	}
	got := least
	switch rng.IntN(5) {
	case 0:
		got = dist(s.Dist(target))
	case 1:
		if seen := dist(s.Seen(target)); seen.OK {
			got = seen
		}
	case 2:
		path := s.Path(target)
		got = dist(tr.space.cost(starts, path))
		if got.OK != (path != nil) || got.OK && !goal(path[len(path)-1]) {
			t.Fatalf("Path(%v) = %v, which does not lead there", target, path)
		}
		if before, ok := paths[target]; ok && !slices.Equal(path, before) {
			t.Fatalf("Path(%v) = %v, but was %v", target, path, before)
		}
		paths[target] = path
		checkTree(t, s, target, path)
	case 3:
		x, d, ok := s.Find(goal)
		got = found{d, ok && goal(x)}
		if tr.also != nil {
			tr.also(target)
		}
	case 4:
		listed, count, last := map[S]int{}, 0, math.MinInt
		for d, layer := range s.Layers() {
			if d <= last {
				t.Fatalf("layer %d after layer %d", d, last)
			}
			for _, x := range layer {
				listed[x], count, last = d, count+1, d
			}
			clear(layer)
		}
		if !maps.Equal(listed, want) || count != len(want) {
			check.Equal(t, listed, want, "Layers")
			t.Fatalf("Layers lists %d states, want %d", count, len(want))
		}
	}
	if got != least {
		check.Equal(t, got, least, "distance of %v", target)
	}
}

// checkTree holds Parent and Source to the path of a state.
func checkTree[S comparable](t *testing.T, s *bfs.Search[S], target S, path []S) {
	t.Helper()
	parent, hasParent := s.Parent(target)
	source, hasSource := s.Source(target)
	if hasParent != (len(path) > 1) || hasParent && parent != path[len(path)-2] {
		t.Fatalf("Parent(%v) = %v, %v; the path is %v", target, parent, hasParent, path)
	}
	if hasSource != (len(path) > 0) || hasSource && source != path[0] {
		t.Fatalf("Source(%v) = %v, %v; the path is %v", target, source, hasSource, path)
	}
}

func TestGraphSearchesMatchPlain(t *testing.T) {
	const huge = math.MaxInt / 1000
	for seed := range 600 {
		rng := gridtest.Rand(seed)
		n := 1 + rng.IntN(1+seed/2)
		random := func() int { return rng.IntN(n) }
		unit := randomGraph(rng, n, 1)
		costs := [][]int{{1}, {0, 1}, {0, 1, 2, 9}, {63, 64, 65, 4096}, {0, 3, huge, huge / 3, huge/64 + 1}}
		weighted := randomGraph(rng, n, costs[rng.IntN(len(costs))]...)
		for _, tr := range []trial[int]{
			{search: bfs.New(unit.next), space: unit},
			{search: bfs.New(unit.next).Indexed(n, identity), space: unit},
			{search: bfs.Weighted(weighted.weighted), space: weighted},
			{search: bfs.Weighted(weighted.weighted).Indexed(n, identity), space: weighted},
		} {
			tr.random = random
			tr.run(t, rng)
		}
	}
}

// randomField has few kinds of cell, or more than a search keeps answers for.
func randomField(rng *rand.Rand, side int) *grid.Grid[int] {
	values := make([]int, []int{4, 8, 5000}[rng.IntN(3)])
	for i := range values {
		values[i] = i
	}
	return gridtest.Random(rng, 1+rng.IntN(side), 1+rng.IntN(side), values...)
}

// terrainSpace is the plain form of every search of cells.
func terrainSpace[T any](g *grid.Grid[T], moves []grid.Point, noCornerCutting bool, cost func(from, to grid.Point) (int, bool)) space[grid.Point] {
	return func(p grid.Point, visit func(grid.Point, int)) {
		for q := range g.Neighbors(p, moves) {
			c, ok := cost(p, q)
			if noCornerCutting && p.Chebyshev(q) == 1 && p.Manhattan(q) == 2 {
				_, down := cost(p, grid.Pt(q.Row, p.Col))
				_, across := cost(p, grid.Pt(p.Row, q.Col))
				ok = ok && down && across
			}
			if ok {
				visit(q, c)
			}
		}
	}
}

// randomMoves is gridtest.Moves, with more of the sets that keep within one row and column.
func randomMoves(rng *rand.Rand) []grid.Point {
	if rng.IntN(3) > 0 {
		return gridtest.Moves(rng)
	}
	return slices.DeleteFunc(slices.Clone(grid.King), func(grid.Point) bool { return rng.IntN(4) == 0 })
}

// cellSearches returns the four searches of cells on one random field, each with its plain form.
func cellSearches(rng *rand.Rand, side int) (g *grid.Grid[int], all []trial[grid.Point]) {
	g = randomField(rng, side)
	moves, noCornerCutting := randomMoves(rng), rng.IntN(2) == 0
	open := func(v int) bool { return v%4 > 0 }
	scale := []int{1, 1, 1, 37, math.MaxInt / 100_000}[rng.IntN(5)]
	byMove := rng.IntN(3) * 4 // from this value on, the cost depends on the move
	cost := func(move grid.Point, to int) (int, bool) {
		if to < byMove {
			move = grid.Point{}
		}
		return (to + 50 + move.Row) % 3 * scale, (to+50+move.Col)%5 > 0
	}
	climb := func(from, to grid.Point, _ int) (int, bool) { return cost(to.Sub(from), g.At(from)+2*g.At(to)) }
	add := func(s *bfs.Search[grid.Point], plain func(from, to grid.Point) (int, bool)) {
		if noCornerCutting {
			s.NoCornerCutting()
		}
		random := func() grid.Point { return gridtest.Cell(rng, g) }
		all = append(all, trial[grid.Point]{search: s, space: terrainSpace(g, moves, noCornerCutting, plain), random: random})
	}
	step := func(_, to grid.Point) (int, bool) { return 1, open(g.At(to)) }
	add(bfs.OnGrid(g, moves, open), step)
	add(bfs.OnMask(grid.MaskOf(g, open), moves), step)
	add(bfs.Terrain(g, moves, cost), func(from, to grid.Point) (int, bool) { return cost(to.Sub(from), g.At(to)) })
	add(bfs.TerrainFunc(g, moves, climb), func(from, to grid.Point) (int, bool) { return climb(from, to, 0) })
	return g, all
}

func TestCellSearchesMatchPlain(t *testing.T) {
	for seed := range 600 {
		rng := gridtest.Rand(seed)
		_, trials := cellSearches(rng, 3+seed/18)
		for _, tr := range trials {
			tr.run(t, rng)
		}
	}
}

// findsAt holds FindAt to Find.
func findsAt(t *testing.T, s *bfs.Search[state]) func(state) {
	return func(target state) {
		t.Helper()
		got, gotDist, gotOK := bfs.FindAt(s, target.Pos)
		want, wantDist, wantOK := s.Find(func(x state) bool { return x.Pos == target.Pos })
		check.Equal(t, []any{got, gotDist, gotOK}, []any{want, wantDist, wantOK}, "FindAt(%v)", target.Pos)
	}
}

func TestAugmentedMatchesPlain(t *testing.T) {
	for seed := range 400 {
		rng := gridtest.Rand(seed)
		g, moves, extras := randomField(rng, 18), gridtest.Moves(rng), 1+rng.IntN(5)
		if seed%20 == 0 { // more than get an array at once
			g, moves, extras = randomField(rng, 6), grid.Orthogonal, 701
		}
		if seed%20 == 1 { // a few groups of them, and cells enough to earn arrays
			g, extras = randomField(rng, 12), 70
		}
		rule := func(extra int, move grid.Point, to int) (int, bool) {
			return (3*extra + to + 50 + move.Row) % extras, (extra+to+50+move.Col)%5 > 0
		}
		random := func() state { return bfs.At(gridtest.Cell(rng, g), rng.IntN(extras)) }
		s := bfs.Augmented(g, moves, rule)
		trial[state]{search: s, space: ruleSpace(g, moves, rule), random: random, also: findsAt(t, s)}.run(t, rng)
	}
}

func spendOn(move grid.Point, to int) (int, bool) {
	return (to + 50 + move.Row) % 4 / 2 * (1 + to%2), to%7 != 3
}

func withBudget(left int, move grid.Point, to int) (int, bool) {
	price, ok := spendOn(move, to)
	return left - price, ok && price <= left
}

func asRich(s, target state) bool { return s.Pos == target.Pos && s.Extra >= target.Extra }

func TestBudgetedMatchesPlain(t *testing.T) {
	for seed := range 400 {
		rng := gridtest.Rand(seed)
		g, moves := randomField(rng, 8+7*(seed%10/9)), gridtest.Moves(rng)
		random := func() state { return bfs.At(gridtest.Cell(rng, g), rng.IntN(6)) }
		s := bfs.Budgeted(g, moves, spendOn)
		trial[state]{s, ruleSpace(g, moves, withBudget), random, asRich, findsAt(t, s)}.run(t, rng)
	}
}

func TestRoutesMatchPlain(t *testing.T) {
	for seed := range 1500 {
		rng := gridtest.Rand(seed)
		n := 1 + rng.IntN(60)
		starts := map[int]int{rng.IntN(n): 0, rng.IntN(n): 0}
		list, to := slices.Sorted(maps.Keys(starts)), rng.IntN(n)
		verify := func(name string, sp space[int], route func(maxDist int) ([]int, int, bool), err func() error) {
			want, reached := sp.distances(starts)[to]
			for _, maxDist := range []int{-1, want, want - 1} {
				path, d, ok := route(maxDist)
				if reached && 0 <= maxDist && maxDist < want {
					checkErr(t, err(), bfs.ErrMaxDist)
					check.Equal(t, ok || path != nil, false, "%s past its limit", name)
					continue
				}
				walked := dist(sp.cost(starts, path))
				if walked != dist(want, reached) || dist(d, ok) != walked || ok && (path[len(path)-1] != to || err() != nil) {
					t.Fatalf("seed %d: %s = %v, %d, %v; want distance %d, %v", seed, name, path, d, ok, want, reached)
				}
			}
		}

		// The estimate never exceeds the truth, but is far from consistent.
		weighted, estimates := randomGraph(rng, n, 0, 1, 5, 200), make([]int, n)
		for s := range estimates {
			estimates[s] = rng.IntN(1 + weighted.distances(map[int]int{s: 0})[to])
		}
		unit := randomGraph(rng, n, 1)
		prev := func(s, _ int, visit func(int)) {
			for from := range n {
				unit(from, func(t, _ int) {
					if t == s {
						visit(from)
					}
				})
			}
		}
		a, b := bfs.AStar(weighted.weighted), bfs.Bidirectional(unit.next, prev)
		if seed%2 == 0 {
			a.Indexed(n, identity)
			b.Indexed(n, identity)
		}
		verify("AStar", weighted, func(d int) ([]int, int, bool) {
			return a.MaxDist(d).From(list...).Route(to, func(s, _ int) int { return estimates[s] })
		}, a.Err)
		verify("Bidirectional", unit, func(d int) ([]int, int, bool) { return b.MaxDist(d).From(list...).Route(to) }, b.Err)
	}
}

func TestAugmentedKeepsItsOrderWithPaths(t *testing.T) {
	for seed := range 60 {
		rng := gridtest.Rand(seed)
		g, extras := gridtest.Random(rng, 7, 7, 0, 1), 33+rng.IntN(60)
		s := bfs.Augmented(g, grid.Orthogonal, func(extra int, move grid.Point, to int) (int, bool) {
			return (extra + 3*to + move.Col + 1) % extras, true
		})
		layers := func() (all []state) {
			for _, layer := range s.From(bfs.At(corner, 0)).Layers() {
				all = append(all, layer...)
			}
			return all
		}
		without := layers()
		s.KeepPaths()
		if !slices.Equal(layers(), without) {
			t.Fatalf("seed %d: KeepPaths changes the order of the states", seed)
		}
	}
}

func TestAugmentedWithMoreGroupsThanFreeArrays(t *testing.T) {
	const extras = 1500
	g := gridtest.Random(gridtest.Rand(1), 5, 6, 0, 1, 2)
	rule := func(extra int, _ grid.Point, to int) (int, bool) { return (extra + 1 + to) % extras, true }
	s, start := bfs.Augmented(g, grid.Orthogonal, rule), bfs.At(corner, 0)
	want := ruleSpace(g, grid.Orthogonal, rule).distances(map[state]int{start: 0})
	for range 2 {
		check.Equal(t, s.From(start).Run(), len(want), "states")
		for x, d := range want {
			if got := s.DistOr(x, -1); got != d {
				t.Fatalf("Dist(%v) = %d, want %d", x, got, d)
			}
		}
	}
}
