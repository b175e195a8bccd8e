package bfs_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file has the helpers that give a test each kind of AStarSearch in turn, on a
// random space.

// A journey is an AStarSearch with a question for it, and the plain search's answers.
type journey[S comparable] struct {
	oracle[S]
	name      string
	search    *bfs.AStarSearch[S]
	deepening bool  // the search is IDAStar
	fuse      *fuse // every callback ticks it

	to         S
	estimates  map[S]int // never above the true cost
	consistent bool      // no estimate falls by more than the cost of a move
}

// A routeAnswer holds the results of a route, to compare them in one go.
type routeAnswer[S comparable] struct {
	Path []S
	Dist int
	OK   bool
}

func answerOf[S comparable](path []S, d int, ok bool) routeAnswer[S] {
	return routeAnswer[S]{path, d, ok}
}

func (a routeAnswer[S]) equal(b routeAnswer[S]) bool {
	return slices.Equal(a.Path, b.Path) && a.Dist == b.Dist && a.OK == b.OK
}

func noEstimate[S any](S, S) int { return 0 }

func (j journey[S]) estimate(s, _ S) int {
	j.fuse.tick()
	return j.estimates[s]
}

func (j journey[S]) from() *bfs.AStarSearch[S] { return j.search.From(j.order...) }

func (j journey[S]) route() routeAnswer[S] { return answerOf(j.search.Route(j.to, j.estimate)) }

func (j journey[S]) routeFunc() routeAnswer[S] {
	goal := func(s S) bool {
		j.fuse.tick()
		return j.answers(s, j.to)
	}
	return answerOf(j.search.RouteFunc(goal, func(s S) int { return j.estimate(s, j.to) }))
}

func (j journey[S]) routeClosest() routeAnswer[S] {
	return answerOf(j.search.RouteClosest(j.to, j.estimate))
}

// queries returns the three calls that find one route.
func (j journey[S]) queries() []func() routeAnswer[S] {
	return []func() routeAnswer[S]{j.route, j.routeFunc, j.routeClosest}
}

// calls returns how many callbacks work makes.
func (j journey[S]) calls(work func()) int {
	before := j.fuse.callsLeft
	work()
	return before - j.fuse.callsLeft
}

// choose picks the starts, the goal and the estimates.
func (j *journey[S]) choose(rng *rand.Rand, random func() S) {
	var starts []S
	for range []int{0, 1, 1, 1, 1, 1, 2, 2, 4}[rng.IntN(9)] {
		starts = append(starts, random())
	}
	covers := j.covers
	j.oracle = newOracle(j.space, starts)
	j.covers = covers

	// The order of a map differs between runs, so the states are sorted.
	states := slices.SortedFunc(maps.Keys(j.reached), func(a, b S) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	j.to = random()
	if len(states) > 0 && rng.IntN(2) == 0 {
		j.to = states[rng.IntN(len(states))]
	}
	goals := map[S]int{}
	for _, s := range states {
		if j.answers(s, j.to) {
			goals[s] = 0
		}
	}
	left := reversed(j.space, states).distances(goals)

	kind := rng.IntN(5)
	j.consistent = kind < 3
	j.estimates = map[S]int{}
	for _, s := range states {
		truth, ok := left[s]
		if !ok || truth > 40 {
			truth = 40
		}
		j.estimates[s] = []int{0, truth / 2, truth, rng.IntN(1 + truth), truth * rng.IntN(2)}[kind]
	}
}

// run gives test two questions in turn, so that the second finds the memory of the first.
func (j journey[S]) run(t *testing.T, seed int, random func(*rand.Rand) S, test func(*testing.T, journey[S])) {
	defer explain(t, func() string {
		return fmt.Sprintf("seed %d: %s from %v to %v, with the estimates %v", seed, j.name, j.order, j.to, j.estimates)
	})
	rng := gridtest.Rand(seed)
	for range 2 {
		j.choose(rng, func() S { return random(rng) })
		j.search.MaxDist(-1).MaxStates(-1).Context(t.Context())
		test(t, j)
	}
}

// eachJourney runs a test for every kind of AStarSearch on n random spaces. No side of a grid
// is longer than side. The test is given once for each type of state.
func eachJourney(t *testing.T, n, side int, onGraph func(*testing.T, journey[int]),
	onCells func(*testing.T, journey[grid.Point]), onStates func(*testing.T, journey[state]),
) {
	for seed := range seeds(n) {
		rng := gridtest.Rand(-1 - seed)
		size := 1 + rng.IntN(9) // IDAStar may try every path
		for _, j := range graphJourneys(rng, size) {
			j.run(t, seed, func(rng *rand.Rand) int { return rng.IntN(size) }, onGraph)
		}
		g := gridtest.Random(rng, 1+rng.IntN(side), 2+rng.IntN(side-1), 0, 1, 2, 3, 4, 5, 6, 7)
		for _, j := range cellJourneys(rng, g) {
			j.run(t, seed, func(rng *rand.Rand) grid.Point { return gridtest.Cell(rng, g) }, onCells)
		}
		for _, j := range stateJourneys(rng, g) {
			j.run(t, seed, func(rng *rand.Rand) state { return bfs.At(gridtest.Cell(rng, g), rng.IntN(2)) }, onStates)
		}
	}
}

// graphJourneys have free moves, cycles, and several moves between the same two states.
func graphJourneys(rng *rand.Rand, size int) (all []journey[int]) {
	f := new(fuse)
	index := func(s int) int {
		f.tick()
		return s
	}
	costs, steps := randomGraph(rng, size, 0, 0, 1, 2, 5, 13), randomGraph(rng, size, 1)
	add := func(name string, sp space[int], a *bfs.AStarSearch[int]) {
		if rng.IntN(3) == 0 {
			a.Indexed(size, index)
		}
		all = append(all, journey[int]{oracle: oracle[int]{space: sp}, name: name, search: a, deepening: name == "IDAStar", fuse: f})
	}
	derive := func(s *bfs.Search[int]) *bfs.AStarSearch[int] {
		if rng.IntN(2) == 0 {
			return s.Indexed(size, index).AStar()
		}
		defer s.Indexed(1, func(int) int { return 0 }) // too late to have an effect
		return s.AStar()
	}
	add("AStar", costs, bfs.AStar(fused(f, costs).weighted))
	add("IDAStar", costs, bfs.IDAStar(fused(f, costs).weighted))
	add("New", steps, derive(bfs.New(fused(f, steps).next)))
	add("Weighted", costs, derive(bfs.Weighted(fused(f, costs).weighted)))
	return all
}

func cellJourneys(rng *rand.Rand, g *grid.Grid[int]) (all []journey[grid.Point]) {
	f, moves := new(fuse), randomMoves(rng)
	open := func(v int) bool {
		f.tick()
		return v%4 > 0
	}
	cost := func(move grid.Point, to int) (int, bool) {
		f.tick()
		return (to + 50 + move.Row) % 4, (to+50+move.Col)%5 > 0
	}
	climb := func(from, to grid.Point, _ int) (int, bool) { return cost(to.Sub(from), g.At(from)+2*g.At(to)) }
	add := func(name string, s *bfs.Search[grid.Point], plain func(from, to grid.Point) (int, bool)) {
		noCornerCutting := rng.IntN(2) == 0 && !isHexagonal(g, moves)
		if noCornerCutting {
			s.NoCornerCutting()
		}
		if rng.IntN(2) == 0 { // a does not have this start
			s.From(corner).Run()
		}
		a := s.AStar()
		if !isHexagonal(g, moves) {
			s.NoCornerCutting().MaxDist(1).From(corner) // too late to have an effect on a
		}
		if rng.IntN(4) == 0 {
			a.Indexed(g.Len(), g.Index)
		}
		sp := terrainSpace(g, moves, noCornerCutting, plain)
		all = append(all, journey[grid.Point]{oracle: oracle[grid.Point]{space: sp}, name: name, search: a, fuse: f})
	}
	step := func(_, to grid.Point) (int, bool) { return 1, open(g.At(to)) }
	add("OnGrid", bfs.OnGrid(g, moves, open), step)
	add("OnMask", bfs.OnMask(grid.MaskOf(g, open), moves), step)
	add("Terrain", bfs.Terrain(g, moves, cost), func(from, to grid.Point) (int, bool) { return cost(to.Sub(from), g.At(to)) })
	add("TerrainFunc", bfs.TerrainFunc(g, moves, climb), func(from, to grid.Point) (int, bool) { return climb(from, to, 0) })
	return all
}

// stateJourneys have the extras 0 and 1.
func stateJourneys(rng *rand.Rand, g *grid.Grid[int]) []journey[state] {
	f, moves := new(fuse), grid.Orthogonal
	toggle := func(extra int, move grid.Point, to int) (int, bool) {
		f.tick()
		return (extra + to) % 2, (extra+to+50+move.Col)%4 > 0
	}
	price := func(move grid.Point, to int) (int, bool) {
		f.tick()
		return to / 6, (to+50+move.Row)%5 > 0
	}
	all := []journey[state]{
		{oracle: oracle[state]{space: ruleSpace(g, moves, toggle)}, name: "Augmented", search: bfs.Augmented(g, moves, toggle).AStar(), fuse: f},
		{oracle: oracle[state]{space: ruleSpace(g, moves, paying(price)), covers: asRich}, name: "Budgeted", search: bfs.Budgeted(g, moves, price).AStar(), fuse: f},
	}
	for _, j := range all {
		if rng.IntN(3) == 0 {
			j.search.Indexed(2*g.Len(), func(s state) int { return 2*g.Index(s.Pos) + s.Extra })
		}
	}
	return all
}

// guidedSearches returns the searches that take the moves of sp as a callback.
func guidedSearches[S comparable](sp space[S]) map[string]*bfs.AStarSearch[S] {
	return map[string]*bfs.AStarSearch[S]{
		"AStar":             bfs.AStar(sp.weighted),
		"IDAStar":           bfs.IDAStar(sp.weighted),
		"AStar of Weighted": bfs.Weighted(sp.weighted).AStar(),
	}
}

// upwards is an endless space with one move from each state.
func upwards(n int, visit func(int, int)) { visit(n+1, 1) }
