package problems_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/problems"
)

func TestRuinsMatchReference(t *testing.T) {
	t.Parallel()
	pieces := []int{1, 2, 3, 4, 5, 6, 7}
	for _, kind := range []struct {
		name                       string
		trials, minSide, maxSide   int
		maxTurns, minWall, maxWall int
	}{
		{"small", 1000, 3, 5, 4, 100, 300},
		{"the judge's size", 300, 5, 5, 10, 300, 300},
		{"short walls", 700, 3, 6, 10, 0, 40},
		{"about 64 cells", 30, 7, 9, 3, 100, 400},
		{"over 64 cells", 15, 9, 13, 3, 100, 600},
	} {
		t.Run(kind.name, func(t *testing.T) {
			rng := gridtest.Rand(8)
			between := func(lo, hi int) int { return lo + rng.IntN(hi-lo+1) }
			scored, trials := 0, check.Trials(kind.trials)
			for range trials {
				// Few kinds of piece make standing groups, ties and long chains.
				site := gridtest.Random(rng, between(kind.minSide, kind.maxSide), between(kind.minSide, kind.maxSide), pieces[:min(between(1, 12), 7)]...)
				wall := gridtest.Random(rng, 1, between(kind.minWall, kind.maxWall), pieces[:between(4, 7)]...).Row(0)
				if dig, err := verifiedDig(t, site, between(1, kind.maxTurns), wall); err == nil && len(dig.Turns) > 0 {
					scored++
				}
			}
			if scored < trials/10 {
				t.Errorf("only %d of %d digs had turns to compare", scored, trials)
			}
		})
	}
}

func TestRuinsTraps(t *testing.T) {
	t.Parallel()
	// Each rotation of this site scores 3. After a quarter turn it is
	//	5 2 _
	//	6 3 _
	//	7 4 _
	const standing = "1 1 1\n2 3 4\n5 6 7"
	cycle := []int{1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5, 6, 7}
	only := func(row, col, quarters, score int) []problems.Turn {
		return []problems.Turn{{Center: grid.Pt(row, col), Quarters: quarters, Score: score}}
	}
	for _, c := range []struct {
		name, site string
		turns      int
		wall       []int
		want       []problems.Turn
	}{
		// Half a turn at (1,1) removes 3 first, but 9 in all.
		{"the first removal decides and not the total", "2 4 4 1\n1 2 5 1\n5 3 2 2", 1, cycle, only(1, 2, 2, 6)},
		// Three quarters at (1,1) score as much.
		{"the angle counts before the column", "6 1 6 5\n7 6 1 3\n7 4 3 4\n6 7 1 2", 1, cycle, only(2, 2, 1, 3)},
		// Three quarters at (1,2) score as much.
		{"the column counts before the row", "4 1 2 4\n5 3 5 7\n2 1 1 5\n4 2 3 3", 1, cycle, only(2, 1, 3, 3)},
		// Three quarters at (2,2) score as much.
		{"the row counts last", "4 1 1 2\n2 5 5 7\n5 7 6 3\n6 4 5 6", 1, cycle, only(1, 2, 3, 3)},
		{"a standing group counts and the wall may end with the dig", standing, 1, []int{5, 6, 7}, only(1, 1, 1, 3)},
		{"a column fills from the bottom", standing, 1, []int{4, 4, 5, 1, 2, 7}, only(1, 1, 1, 6)},
		{"the leftmost column fills first", standing, 1, []int{4, 4, 5, 7, 7, 1, 1, 2, 4}, only(1, 1, 1, 9)},
		{"nothing falls", standing, 1, []int{4, 4, 5, 7, 7, 1, 3, 3, 4, 1, 2, 7}, only(1, 1, 1, 12)},
		{"a turn that cannot score ends the dig", standing, 10, []int{5, 6, 7}, only(1, 1, 1, 3)},
		{"a first turn that cannot score leaves none", "1 1 2\n3 4 5\n6 7 7", 10, cycle, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			dig, err := verifiedDig(t, boardOf(c.site), c.turns, c.wall)
			check.NoError(t, err)
			check.Equal(t, dig.Turns, c.want, "turns")
		})
	}
}

func TestRuinsWallThatRunsOutNamesTheTurn(t *testing.T) {
	t.Parallel()
	// Two groups stand apart, so the first turn takes six pieces.
	site := boardOf("1 1 1\n2 3 4\n5 5 5")
	_, err := verifiedDig(t, site, 1, []int{1, 2, 3, 4, 5})
	check.Error(t, err, "turn 1")

	// The refill leaves three 3s that a second turn can join.
	site = boardOf("3 4 5 6\n6 7 2 4\n1 1 1 5")
	_, err = verifiedDig(t, site, 2, []int{3, 5, 3})
	check.Error(t, err, "turn 2")
}

// After the first turn no group stands, and the solver looks only near each window.
func TestRuinsMatchReferenceOverManyTurns(t *testing.T) {
	check.Slow(t)
	t.Parallel()
	rng := gridtest.Rand(10)
	for range check.Trials(30) {
		pieces := []int{1, 2, 3, 4, 5, 6, 7}[:5+rng.IntN(3)]
		site := gridtest.Random(rng, 8+rng.IntN(4), 8+rng.IntN(4), pieces...)
		dig, err := verifiedDig(t, site, 20, gridtest.Random(rng, 1, 2000, pieces...).Row(0))
		check.NoError(t, err)
		check.Equal(t, len(dig.Turns), 20, "turns")
	}
}
