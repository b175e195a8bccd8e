package bfs_test

import (
	"math"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func spendOn(move grid.Point, to int) (int, bool) {
	return (to + 50 + move.Row) % 4 / 2 * (1 + to%2), to%7 != 3
}

// paying turns the callback of Budgeted into a rule for Augmented.
func paying(spend func(grid.Point, int) (int, bool)) func(int, grid.Point, int) (int, bool) {
	return func(left int, move grid.Point, to int) (int, bool) {
		price, ok := spend(move, to)
		return left - price, ok && price <= left
	}
}

func asRich(s, target state) bool { return s.Pos == target.Pos && s.Extra >= target.Extra }

func TestBudgetedMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range seeds(400) {
		rng := gridtest.Rand(seed)
		g, moves := randomField(rng, 8+7*(seed%10/9)), gridtest.Moves(rng)
		random := func() state { return bfs.At(gridtest.Cell(rng, g), rng.IntN(6)) }
		s := bfs.Budgeted(g, moves, spendOn)
		trial[state]{s, ruleSpace(g, moves, paying(spendOn)), random, asRich, findsAt(t, s)}.run(t, rng)
	}
}

func TestGreatestBudget(t *testing.T) {
	t.Parallel()
	rich := bfs.Budgeted(openField(1, 3), grid.King, func(grid.Point, byte) (int, bool) { return math.MaxInt / 2, true })
	check.Equal(t, dist(rich.From(bfs.At(corner, math.MaxInt)).Dist(bfs.At(grid.Pt(0, 2), 1))), found{2, true}, "with the greatest budget")
}
