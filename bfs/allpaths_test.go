package bfs_test

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// cheapest lists by brute force the paths of distinct states that reach a goal at the
// least cost.
func cheapest[S comparable](sp space[S], starts map[S]int, goal func(S) bool) (paths []string, all [][]S) {
	least, dists := math.MaxInt, sp.distances(starts)
	for s, d := range dists {
		if goal(s) {
			least = min(least, d)
		}
	}
	var extend func(path []S, d int)
	extend = func(path []S, d int) {
		last := path[len(path)-1]
		if d > dists[last] || d > least {
			return
		}
		if text := fmt.Sprint(path); goal(last) && !slices.Contains(paths, text) {
			paths, all = append(paths, text), append(all, slices.Clone(path))
		}
		sp(last, func(t S, cost int) {
			if !slices.Contains(path, t) {
				extend(append(path, t), d+cost)
			}
		})
	}
	for s, d := range starts {
		extend([]S{s}, d)
	}
	slices.Sort(paths)
	return paths, all
}

func checkPaths[S comparable](t *testing.T, p *bfs.Paths[S], sp space[S], starts map[S]int, goal func(S) bool, freeMoves bool) {
	t.Helper()
	want, all := cheapest(sp, starts, goal)
	var got []string
	for path := range p.All() {
		got = append(got, fmt.Sprint(path))
	}
	slices.Sort(got)
	check.Equal(t, strings.Join(got, "\n"), strings.Join(want, "\n"), "All")
	check.Equal(t, p.Count().String(), strconv.Itoa(len(want)), "Count")

	score := func(s S) (n int) {
		for _, c := range fmt.Sprint(s) {
			n = (n*31 + int(c)) % 19
		}
		return n - 9
	}
	sum := func(path []S) (total int) {
		for _, s := range path {
			total += score(s)
		}
		return total
	}
	best, total, ok := p.Best(score)
	if ok != (len(all) > 0) || ok && (sum(best) != total || !slices.Contains(want, fmt.Sprint(best))) {
		t.Fatalf("Best = %v, %d, %v among %v", best, total, ok, want)
	}
	states, used := p.States(), map[S]bool{}
	for _, path := range all {
		for _, s := range path {
			used[s] = true
			if sum(path) > total || !slices.Contains(states, s) {
				t.Fatalf("path %v beats Best, %d, or leaves States, %v", path, total, states)
			}
		}
	}
	if !freeMoves {
		check.Equal(t, len(states), len(used), "number of States")
	}
}

func TestAllPathsMatchBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range seeds(500) {
		rng := gridtest.Rand(seed)
		n := 2 + rng.IntN(9)
		starts, goal := map[int]int{0: rng.IntN(3) - 1, rng.IntN(n): 0}, func(s int) bool { return s >= n-2 }
		list, cost := slices.Values(slices.Sorted(maps.Keys(starts))), func(s int) int { return starts[s] }
		weighted, unit := randomGraph(rng, n, 0, 0, 1, 2), randomGraph(rng, n, 1)
		checkPaths(t, bfs.Weighted(weighted.weighted).FromCosts(list, cost).AllPathsFunc(goal), weighted, starts, goal, true)
		checkPaths(t, bfs.New(unit.next).Indexed(n, identity).FromCosts(list, cost).AllPaths(1), unit, starts, func(s int) bool { return s == 1 }, false)

		g, moves := randomField(rng, 4), gridtest.Moves(rng)
		from, to := bfs.At(gridtest.Cell(rng, g), 3), bfs.At(gridtest.Cell(rng, g), rng.IntN(2))
		sp := ruleSpace(g, moves, paying(spendOn))
		checkPaths(t, bfs.Budgeted(g, moves, spendOn).From(from).AllPaths(to), sp, map[state]int{from: 0}, func(s state) bool { return asRich(s, to) }, false)
		checkPaths(t, bfs.Augmented(g, moves, paying(spendOn)).From(from).AllPaths(to), sp, map[state]int{from: 0}, func(s state) bool { return s == to }, false)

		_, trials := cellSearches(rng, 3+seed%2*7)
		if seed%2 == 1 {
			trials = trials[:2] // free moves would make too many paths on a larger field
		}
		for i, tr := range trials {
			from, to := tr.random(), tr.random()
			checkPaths(t, tr.search.From(from).AllPaths(to), tr.space, map[grid.Point]int{from: 0}, func(p grid.Point) bool { return p == to }, i >= 2)
		}
	}
}

func TestKnownCountsOfPaths(t *testing.T) {
	t.Parallel()
	across := func(side int) *bfs.Paths[grid.Point] {
		return bfs.OnGrid(openField(side, side), grid.Orthogonal, isDot).From(corner).AllPaths(grid.Pt(side-1, side-1))
	}
	free := bfs.Weighted(letters("010", "100", "12100", "21100").weighted).From('0').AllPaths('2')
	tied := bfs.Weighted(letters("ab1", "bf2", "ac2", "cd1", "de0", "ef0").weighted).From('a').AllPaths('f')
	got := fmt.Sprint(across(3).Count(), free.Count(), tied.Count(), across(80).Count())
	check.Equal(t, got, fmt.Sprint(6, 1, 2, new(big.Int).Binomial(158, 79)), "counts")
	for path := range across(80).All() {
		check.Equal(t, len(path), 159, "length of the first of very many")
		break
	}
}

func TestAllPathsWhenNextConsultsSeen(t *testing.T) {
	t.Parallel()
	var plain, weighted *bfs.Search[int]
	unseen := func(s **bfs.Search[int]) space[int] {
		return func(n int, visit func(int, int)) {
			for _, m := range []int{n - 1, n + 1, n + 2} {
				if _, seen := (*s).Seen(m); !seen {
					visit(m, 1)
				}
			}
		}
	}
	plain, weighted = bfs.New(unseen(&plain).next), bfs.Weighted(unseen(&weighted).weighted)
	for _, s := range []*bfs.Search[int]{plain, weighted} {
		s.From(0).Dist(20)
		check.Equal(t, s.AllPaths(5).Count().Int64(), 3, "paths")
		check.Equal(t, dist(s.Seen(20)), found{10, true}, "Seen afterwards")
	}
}

func TestAllPathsKeepsWithinLimits(t *testing.T) {
	t.Parallel()
	jump := func(move grid.Point, _ byte) (int, bool) { return max(move.Col, -move.Col), true }
	s := bfs.Budgeted(openField(9, 9), grid.King, jump).MaxStates(90).From(bfs.At(corner, 9))
	goal := bfs.At(grid.Pt(8, 0), 0)
	check.Equal(t, dist(s.Dist(goal)), found{8, true}, "Dist")
	check.Equal(t, s.AllPaths(goal).Count().Sign(), 0, "paths")
	checkErr(t, s.Err(), bfs.ErrMaxStates)
}

// A callback that avoids the states seen must meet the same answers in both passes. With
// costs those leave out the layer under way, so here the free move from b to c stays.
func TestAllPathsWhenNextConsultsSeenAmongFreeMoves(t *testing.T) {
	t.Parallel()
	var s *bfs.Search[int]
	s = bfs.Weighted(func(from, _ int, visit func(int, int)) {
		letters("ab1", "ac1", "bc0", "cd1")(from, func(to, cost int) {
			if _, seen := s.Seen(to); !seen {
				visit(to, cost)
			}
		})
	})
	check.Equal(t, s.From('a').AllPaths('d').Count().Int64(), 2, "paths")
}

func TestCountAndBestStop(t *testing.T) {
	t.Parallel()
	free := bfs.Terrain(openField(12, 12), grid.Orthogonal, func(grid.Point, byte) (int, bool) { return 0, true })
	paths := free.From(corner).AllPaths(grid.Pt(11, 11))
	path, _, err := paths.BestContext(&countdown{t.Context(), 20}, func(grid.Point) int { return 1 })
	checkErr(t, err, context.Canceled)
	count, err := paths.CountContext(&countdown{t.Context(), 20})
	checkErr(t, err, context.Canceled)
	if path != nil || count != nil {
		t.Fatalf("got path %v and count %v after giving up, want nil", path, count)
	}

	var noLimit context.Context
	count, err = bfs.New(line).From(0).AllPaths(3).CountContext(noLimit)
	check.NoError(t, err)
	check.Equal(t, count.Int64(), 1, "paths without a context")
}

func TestAllPathsPanicsOnOtherMoves(t *testing.T) {
	t.Parallel()
	diamond := letters("ab1", "ac1", "bd1", "cd1")
	for name, tt := range map[string]struct {
		second space[int]
		want   string
	}{
		"no moves":       {letters(), "other moves from the states at distance 0"},
		"one side lost":  {letters("ab1", "ac1", "bd1"), "other moves from the states at distance 1"},
		"a move swapped": {letters("ab1", "ab1", "bd1", "bd1"), "no way to 99"},
		"a shortcut":     {letters("ab1", "ad1", "bd1", "cd1"), "a new way to 100"},
	} {
		t.Run(name, func(t *testing.T) {
			var sp space[int]
			var current space[int] = func(s int, visit func(int, int)) { sp(s, visit) }
			for _, s := range []*bfs.Search[int]{bfs.New(current.next), bfs.Weighted(current.weighted)} {
				sp = diamond
				check.Equal(t, s.From('a').AllPaths('d').Count().Int64(), 2, "paths")
				sp = tt.second
				check.Panics(t, func() { s.AllPaths('d') }, "bfs: AllPaths", tt.want)
			}
		})
	}
}

func TestAllPathsOfTerrainFuncPanicsOnALostMove(t *testing.T) {
	t.Parallel()
	for _, cost := range []int{0, 1} {
		shut := false
		s := bfs.TerrainFunc(openField(2, 2), grid.Orthogonal, func(from, to grid.Point, _ int) (int, bool) {
			return cost, !shut || from != grid.Pt(1, 0) || to != grid.Pt(1, 1)
		})
		check.Equal(t, s.From(corner).AllPaths(grid.Pt(1, 1)).Count().Int64(), 2, "paths")
		shut = true
		check.Panics(t, func() { s.AllPaths(grid.Pt(1, 1)) }, "bfs: AllPaths", "other moves")
	}
}

func TestBestPanicsOnOverflow(t *testing.T) {
	t.Parallel()
	paths := bfs.New(line).From(0).AllPaths(2)
	for _, score := range []int{math.MinInt, math.MaxInt/2 + 1} {
		check.Panics(t, func() { paths.Best(func(int) int { return score }) }, "bfs: ", "overflows an int")
	}
}

func TestCountTakesLinearMemory(t *testing.T) {
	check.Slow(t)
	const length = 20_000
	paths := bfs.OnGrid(openField(3, length), grid.King, isDot).From(corner).AllPaths(grid.Pt(0, length-1))
	var count *big.Int
	check.AtMost(t, check.Allocated(func() { count = paths.Count() }), 1000*length, "bytes allocated")

	ways := [3]*big.Int{big.NewInt(1), new(big.Int), new(big.Int)} // to each cell of a column
	for range length - 1 {
		top, bottom := new(big.Int).Add(ways[0], ways[1]), new(big.Int).Add(ways[1], ways[2])
		ways = [3]*big.Int{top, new(big.Int).Add(top, ways[2]), bottom}
	}
	check.Equal(t, count.Cmp(ways[0]), 0, "the count, compared with a sum by columns")
}

// The low 32 bits of the cost are all ones, so a sum of cost+1 would not miss the move.
func TestAllPathsMissesNoCostlyMove(t *testing.T) {
	t.Parallel()
	const costly = math.MaxUint32 & math.MaxInt
	offered := false
	s := bfs.Weighted(func(n, _ int, visit func(int, int)) {
		switch n {
		case 0:
			visit(1, 1)
			if !offered {
				visit(2, costly)
			}
			offered = true
		case 1:
			visit(2, costly-1)
		}
	}).From(0)
	check.Panics(t, func() { s.AllPaths(2) }, "AllPaths asked for the moves again")
}
