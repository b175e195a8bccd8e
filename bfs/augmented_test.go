package bfs_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestAugmentedMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range seeds(400) {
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

func TestAugmentedWithMoreGroupsThanFreeArrays(t *testing.T) {
	t.Parallel()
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

func TestAugmentedMemoryPerState(t *testing.T) {
	check.Slow(t)
	const extras = 11
	side := quickOrFull(400, 1000)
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
	// The last cells have the greatest indexes, which are the hardest to pack with a group.
	run := func() { s.From(bfs.At(grid.Pt(999-depth, 999-depth), 1)).Run() }
	if bytes := check.Allocated(run); bytes > 48<<20 {
		t.Errorf("allocated %d bytes for %d states, each with an extra of its own", bytes, s.Run())
	}
	check.Equal(t, s.Run(), 2<<depth-1, "states")
	check.Equal(t, testing.AllocsPerRun(1, run), 0, "allocations of a warm run")
}

// checkAugmented compares several runs with the plain search, and with each other.
func checkAugmented(t *testing.T, rng *rand.Rand, g *grid.Grid[int], moves []grid.Point, rule func(int, grid.Point, int) (int, bool), starts ...state) {
	o := newOracle(ruleSpace(g, moves, rule), starts)
	s := o.begin(bfs.Augmented(g, moves, rule))
	order := o.checkLayers(t, s)
	var targets []state
	for range 20 {
		x := order[rng.IntN(len(order))]
		targets = append(targets, x, bfs.At(gridtest.Cell(rng, g), x.Extra), bfs.At(x.Pos, -x.Extra))
	}
	o.checkDist(t, s, order...)
	o.checkDist(t, s, targets...)

	s.From(targets[0], targets[1]).Dist(targets[3]) // a run that is left half done
	o.checkSeen(t, o.begin(s), order...)
	for _, x := range targets[:6] {
		findsAt(t, s)(x)
	}
	checkOrder(t, o.checkLayers(t, s), order, "a rerun")
	paths := slices.Concat(o.checkPath(t, s, targets...)...)

	fresh := o.begin(bfs.Augmented(g, moves, rule))
	checkOrder(t, slices.Concat(o.checkPath(t, fresh, targets...)...), paths, "the paths as first queries")
	o.checkDist(t, fresh, order...)
	checkOrder(t, o.checkLayers(t, fresh), order, "the layers after the paths")
}

// Augmented keeps the answers of its rule for 16,384 combinations of a group of 32 extras,
// a value of a cell, and a move. Here there are 40 groups, 200 values and 4 moves. Every
// extra starts on some cells, so that the groups are crowded.
func TestAugmentedWithAFullTable(t *testing.T) {
	t.Parallel()
	const extras, values = 40 * 32, 200
	rng := gridtest.Rand(1)
	g := gridtest.Numbered(values/20, 20)
	rule := func(extra int, move grid.Point, to int) (int, bool) {
		// The extra stays within its four, and the walker in a few rows and columns.
		next := extra&^3 | (extra+to+move.Col+1)&3
		return next, (to/20+extra/4)%5 > 0 && (to+extra/20)%4 > 0
	}
	var starts []state
	for extra := range extras {
		starts = append(starts, bfs.At(gridtest.Cell(rng, g), extra))
	}
	checkAugmented(t, rng, g, grid.Orthogonal, rule, starts...)
}

func TestAugmentedWithCrowdedAndUniqueExtras(t *testing.T) {
	t.Parallel()
	// A history is an extra that few states share: a 1, and then a bit for each move.
	const firstHistory, lastHistory = 1 << 7, 1 << 17
	record := func(history int, move grid.Point, to int) (int, bool) {
		return 2*history + (move.Row+to)&1, history < lastHistory/2 && move.Row+move.Col > 0
	}
	// A clock is an extra that many states share. It is less than any history.
	clock := func(hours int) func(int, grid.Point, int) (int, bool) {
		return func(hour int, move grid.Point, to int) (int, bool) { return (hour + to + move.Col + 1) % hours, to > 0 }
	}
	for i, tt := range []struct {
		name   string
		starts []int
		rule   func(extra int, move grid.Point, to int) (int, bool)
	}{
		{"one extra", []int{0}, clock(1)},
		{"four extras", []int{0}, clock(4)},
		{"one more than a group", []int{0, 5}, clock(33)},
		{"histories", []int{firstHistory, firstHistory + 1, firstHistory + 9}, record},
		{"a new extra for each state", []int{1}, func(n int, move grid.Point, _ int) (int, bool) {
			return 9*n + 3*move.Row + move.Col + 4, n < 20_000
		}},
		{"sets of letters", []int{0, 1}, func(used int, _ grid.Point, to int) (int, bool) { return used | 1<<to, used&(1<<to) == 0 }},
		{"both at once", []int{0, firstHistory}, func(extra int, move grid.Point, to int) (int, bool) {
			if extra < firstHistory {
				return clock(7)(extra, move, to)
			}
			return record(extra, move, to)
		}},
		{"unique and then crowded", []int{firstHistory, firstHistory + 3}, func(extra int, move grid.Point, to int) (int, bool) {
			if extra < firstHistory || extra >= lastHistory/2 {
				return clock(7)(extra, move, to)
			}
			return record(extra, move, to)
		}},
		{"crowded and then unique", []int{0}, func(extra int, move grid.Point, to int) (int, bool) {
			switch {
			case extra >= firstHistory:
				return record(extra, move, to)
			case extra == 6 && to == 1:
				return lastHistory/64 + move.Col, true
			}
			return clock(7)(extra, move, to)
		}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			for seed := range seeds(3) {
				rng := gridtest.Rand(seed)
				g := gridtest.Random(rng, 8+rng.IntN(16), 8+rng.IntN(16), rng.Perm(10)...)
				var starts []state
				for _, extra := range tt.starts {
					starts = append(starts, bfs.At(grid.Pt(rng.IntN(4), rng.IntN(4)), extra))
				}
				moves := [][]grid.Point{grid.Orthogonal, grid.Orthogonal, grid.King}[(i+seed)%3]
				t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { checkAugmented(t, rng, g, moves, tt.rule, starts...) })
			}
		})
	}
}
