package bfs_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests New and Weighted on states of many types, with values in many patterns.
// How a search stores a state depends on both, and may change during a run.

// A stateType has the tests for one type of state.
type stateType struct {
	name   string
	check  func(t *testing.T, weighted bool, seed, count int)
	memory func(t *testing.T)
}

func typeOf[S comparable]() stateType {
	return stateType{reflect.TypeFor[S]().String(), checkStateType[S], checkMemoryOfType[S]}
}

// stateTypes has one type for each way to store states. manytypes_test.go adds more.
var stateTypes = []stateType{typeOf[grid.Point](), typeOf[bfs.State[int]](), typeOf[bfs.State[bool]](), typeOf[string]()}

func TestStatesOfManyTypes(t *testing.T) {
	t.Parallel()
	for i, st := range stateTypes {
		t.Run(st.name, func(t *testing.T) {
			t.Parallel()
			for seed := range seeds(1) {
				st.check(t, false, 100*seed+i, 2000)
				st.check(t, true, 100*seed+i+50, 2000)
			}
		})
	}
}

// A stateTest has one search that goes through many patterns, so that each run begins with
// what a very different one has left.
type stateTest[S comparable] struct {
	t        *testing.T
	rng      *rand.Rand
	weighted bool
	fuse     fuse
	oracle   oracle[S]
	used     *bfs.Search[S]
	previous []S // the states of the last pattern
}

func checkStateType[S comparable](t *testing.T, weighted bool, seed, count int) {
	st := &stateTest[S]{t: t, rng: gridtest.Rand(seed), weighted: weighted}
	var p pattern
	defer explain(t, func() string { return fmt.Sprintf("seed %d, weighted %v, values %s", seed, weighted, p.name) })
	order := st.rng.Perm(len(patterns))[:quickOrFull(7, len(patterns))]
	for n, i := range order {
		p = patterns[i]
		if n%7 == 0 {
			st.used = st.search()
		}
		st.run(makeStates[S](st.rng, p, count>>[]int{0, 2, 3, 4, 5, 7}[st.rng.IntN(6)]))
	}
}

// search returns a new search of the space of whichever oracle is current. Its callback
// asks Seen, which must be right in the middle of a layer too.
func (st *stateTest[S]) search() (s *bfs.Search[S]) {
	calls := 0
	next := func(x S, d int, visit func(S, int)) {
		st.fuse.tick()
		st.oracle.space(x, visit)
		calls++
		if calls%16 != 0 {
			return
		}
		if want := st.oracle.dist(x); want != (found{d, true}) {
			st.t.Fatalf("next gets %v at %d, want %v", x, d, want)
		}
		st.oracle.space(x, func(to S, _ int) { st.oracle.checkSeen(st.t, s, to) })
	}
	if st.weighted {
		return bfs.Weighted(next)
	}
	return bfs.New(func(x S, d int, visit func(S)) { next(x, d, func(to S, _ int) { visit(to) }) })
}

// randomSpace has costs of any size, if the search takes costs.
func (st *stateTest[S]) randomSpace(states []S) space[S] {
	const huge = math.MaxInt >> 24
	costs := [][]int{{1}, {0, 1}, {1, 2, 9}, {1, 1000}, {0, 3, huge >> 12}, {1, huge / 3, huge}}
	if !st.weighted {
		costs = costs[:1]
	}
	return bandSpace(st.rng, states, costs[st.rng.IntN(len(costs))]...)
}

// randomRun starts at the first state, or shortly before a distance needs more bits, or
// with a second start that is far later.
func (st *stateTest[S]) randomRun(sp space[S], states []S) oracle[S] {
	switch st.rng.IntN(4) {
	case 0:
		bounds := []int{0, math.MaxUint8, math.MaxUint16, math.MinInt / 2, math.MaxInt>>32 + 1, math.MaxInt>>31 + 1, math.MinInt >> 32}
		return newOracle(sp, states[:1], bounds[st.rng.IntN(len(bounds))]-st.rng.IntN(20))
	case 1:
		return newOracle(sp, []S{states[0], states[len(states)-1]}, -3, math.MaxInt>>(2+st.rng.IntN(40)))
	}
	return newOracle(sp, states[:1])
}

func (st *stateTest[S]) run(states []S) {
	t, rng := st.t, st.rng
	random := func() S { return states[rng.IntN(len(states))] }
	targets := []S{random(), random(), random(), states[len(states)-1]}
	sp := st.randomSpace(states)
	o := st.randomRun(sp, states)
	st.oracle = o

	first := o.begin(st.search())
	order := o.checkLayers(t, first)
	o.checkDist(t, first, states...)
	o.checkDist(t, first, st.previous...)
	paths := slices.Concat(o.checkPath(t, first, targets...)...)

	second := o.begin(st.search())
	checkOrder(t, slices.Concat(o.checkPath(t, second, targets...)...), paths, "the paths as first queries")
	checkOrder(t, o.checkAll(t, second), order, "the states after the paths")
	checkOrder(t, slices.Concat(o.checkPath(t, o.begin(second), targets...)...), paths, "the paths of a rerun")

	o.checkSeen(t, o.begin(st.used), st.previous...)
	st.fuse.blows(1+rng.IntN(2*len(order)), func() { st.used.Run() })
	o.checkSeen(t, st.used, states...)
	checkOrder(t, o.checkLayers(t, o.begin(st.used)), order, "a rerun")

	// The last run has other starts, and a limit may stop it within a layer.
	o = newOracle(sp, []S{random(), random()})
	st.oracle = o
	limit := rng.IntN(2 * len(o.reached))
	o.begin(st.used.MaxStates(limit))
	o.reached, _ = cut(maps.Clone(o.reached), -1, limit)
	o.checkDist(t, st.used, states...)
	st.used.MaxStates(-1)
	st.previous = states
}

// Each search here is so large that its storage has to grow many times.
func TestManyStates(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	for i, weighted := range []bool{false, true} {
		for seed := range seeds(2) {
			t.Run(fmt.Sprintf("weighted %v, seed %d", weighted, seed), func(t *testing.T) {
				t.Parallel()
				st := &stateTest[state]{t: t, rng: gridtest.Rand(2*seed + i), weighted: weighted}
				st.used = st.search()
				st.run(makeStates[state](st.rng, patterns[(2+15*seed)%len(patterns)], 20_000))
			})
		}
	}
}

// A path of more than 65,536 moves has distances that do not fit in 16 bits.
func TestLongLine(t *testing.T) {
	t.Parallel()
	const length = 70_000
	s := bfs.New(line).MaxDist(length).From(0)
	for n := -length; n <= length; n++ {
		if got := s.DistOr(n, -1); got != max(n, -n) {
			t.Fatalf("Dist(%d) = %d", n, got)
		}
	}
	check.Equal(t, len(s.Path(-length)), length+1, "length of the path")
}

// Distances are stored in fewer bits while they fit. Each of two states is offered on both
// sides of such a bound, in either order.
func TestWeightedDistancesAroundPowersOfTwo(t *testing.T) {
	t.Parallel()
	for shift := 7; shift < strconv.IntSize-2; shift++ {
		for offset := -3; offset <= 3; offset++ {
			near := 1<<shift + offset
			moves := [][][2]int{{{2, near + 1}, {3, near}, {1, 1}}, {{2, near - 1}, {3, near}}, {{4, 1}, {0, 0}}, {{4, 0}, {2, 0}}, {{5, near}}, nil}
			var sp space[int] = func(s int, visit func(int, int)) {
				for _, m := range moves[s] {
					visit(m[0], m[1])
				}
			}
			states := []int{5, 4, 3, 2, 1, 0}
			for _, s := range []*bfs.Search[int]{bfs.Weighted(sp.weighted), bfs.Weighted(sp.weighted).Indexed(len(states), identity)} {
				for _, cost := range []int{0, -near, 2, math.MinInt + 1} {
					o := newOracle(sp, []int{0}, cost)
					o.checkLayers(t, o.begin(s))
					o.checkDist(t, s, states...)
				}
				o := newOracle(sp, []int{0})
				o.checkPath(t, o.begin(s), states...)
			}
		}
	}
}

func TestRoutesThroughEveryPattern(t *testing.T) {
	t.Parallel()
	checkRoutesOfType[state](t)
}

func checkRoutesOfType[S comparable](t *testing.T) {
	for seed := range max(len(patterns), seeds(len(patterns))) {
		rng := gridtest.Rand(seed)
		states := makeStates[S](rng, patterns[seed%len(patterns)], quickOrFull(500, 1500))
		steps, costs := bandSpace(rng, states, 1), bandSpace(rng, states, 0, 1, 7, math.MaxInt>>24)
		a, b := bfs.AStar(costs.weighted), bfs.Bidirectional(steps.next, reversed(steps, states).next)
		for _, start := range []S{states[0], states[rng.IntN(len(states))]} {
			bySteps, byCosts := newOracle(steps, []S{start}), newOracle(costs, []S{start})
			for _, to := range []S{states[rng.IntN(len(states))], states[len(states)-1]} {
				path, d, ok := a.From(start).Route(to, func(S, S) int { return 0 })
				check.Equal(t, dist(d, ok), byCosts.dist(to), "seed %d: AStar to %v", seed, to)
				byCosts.checkRoute(t, path, to)
				path, d, ok = b.From(start).Route(to)
				check.Equal(t, dist(d, ok), bySteps.dist(to), "seed %d: Bidirectional to %v", seed, to)
				bySteps.checkRoute(t, path, to)
			}
		}
	}
}

func TestMemoryFollowsStatesWhateverTheirValues(t *testing.T) {
	check.Slow(t)
	for _, st := range stateTypes {
		t.Run(st.name, st.memory)
	}
}

// checkMemoryOfType counts all that a first run allocates, the arrays that it outgrows
// included. The limit is generous: it is there to catch an array whose size follows the
// values of the states and not their number.
func checkMemoryOfType[S comparable](t *testing.T) {
	const fixed = 64 << 10
	perState := 256 + 8*uint64(reflect.TypeFor[S]().Size())
	rng := gridtest.Rand(1)
	for _, p := range patterns {
		states := makeStates[S](rng, p, []int{20, 200, quickOrFull(500, 2000)}[rng.IntN(3)])
		// The states form a binary tree. A search expands them in the order of the list.
		expanded := 0
		next := func(_ S, _ int, visit func(S)) {
			for _, child := range states[min(2*expanded+1, len(states)):min(2*expanded+3, len(states))] {
				visit(child)
			}
			expanded++
		}
		weighted := func(x S, d int, visit func(S, int)) { next(x, d, func(to S) { visit(to, 1) }) }
		for name, s := range map[string]*bfs.Search[S]{"New": bfs.New(next), "Weighted": bfs.Weighted(weighted)} {
			expanded = 0
			bytes := check.Allocated(func() { s.From(states[0]).Run() })
			check.Equal(t, s.Run(), len(states), "states of %s, values %s", name, p.name)
			check.AtMost(t, bytes, fixed+perState*uint64(len(states)), "bytes of %s for %d states, values %s", name, len(states), p.name)
		}
	}
}

// Short runs that wander off must not make the storage span all the places that they have been.
func TestMemoryOfRerunsFollowsOneRun(t *testing.T) {
	var steps space[grid.Point] = func(p grid.Point, visit func(grid.Point, int)) {
		for _, move := range grid.Orthogonal {
			visit(p.Add(move), 1)
		}
	}
	for name, s := range map[string]*bfs.Search[grid.Point]{"New": bfs.New(steps.next), "Weighted": bfs.Weighted(steps.weighted)} {
		s.MaxDist(10)
		bytes := check.Allocated(func() {
			for i := range 500 {
				s.From(grid.Pt(15*i, -15*i)).Run()
			}
		})
		check.Equal(t, s.Run(), 221, "states of %s", name)
		check.AtMost(t, bytes, 16<<20, "bytes of %s for 500 runs", name)
	}
}
