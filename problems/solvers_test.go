package problems_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/problems"
)

// walledBoard returns a board of 0s in which about so many tenths are 1s.
func walledBoard(rng *rand.Rand, rows, cols, tenths int) *grid.Grid[int] {
	values := slices.Concat(slices.Repeat([]int{1}, tenths), make([]int, 10-tenths))
	return gridtest.Random(rng, rows, cols, values...)
}

// scatterOn sets n distinct cells of board to v, or all of them if it has fewer.
func scatterOn(rng *rand.Rand, board *grid.Grid[int], n, v int) {
	for _, i := range rng.Perm(board.Len())[:min(n, board.Len())] {
		board.Set(grid.Pt(i/board.Cols(), i%board.Cols()), v)
	}
}

// sideFor returns a side of up to small cells, or of up to large on every nth trial.
func sideFor(rng *rand.Rand, trial, nth, small, large int) int {
	if trial%nth == 0 {
		return 1 + rng.IntN(large)
	}
	return 1 + rng.IntN(small)
}

func TestSharkMatchesReference(t *testing.T) {
	waters := [][]int{
		{0, 1, 2, 3, 4, 5, 6},
		{0, 0, 0, 0, 0, 0, 1, 1, 2, 3},
		{0, 1, 1, 1, 2, 2, 3, 4, 5, 6},
		{0, 0, 1, 1, 6, 6},
		{1},
	}
	rng := gridtest.Rand(1)
	for trial := range 3000 {
		rows, cols := sideFor(rng, trial, 40, 8, 22), sideFor(rng, trial, 40, 8, 22)
		sea := gridtest.Random(rng, rows, cols, waters[rng.IntN(len(waters))]...)
		sea.Set(gridtest.Cell(rng, sea), 9)
		verifiedHunt(t, sea)
	}
}

func TestSharkTraps(t *testing.T) {
	for _, c := range []struct {
		name, sea string
		seconds   int
	}{
		// Up, left, right, down meets (1,1) before (0,4), and takes 8 seconds.
		{"the topmost prey is not the first one met", "0 0 9 0 1\n1 1 0 0 0", 7},
		{"of two in a row it takes the left", "1 9 1 1", 4},
		{"the start is no prey once the size passes 9", "9" + strings.Repeat(" 1", 60), 60},
		{"the start is water once it is left", "1 9 1", 3},
		{"it passes an equal fish", "9 2 1", 2},
		{"it cannot pass a bigger fish", "9 3 1", 0},
		{"the tally restarts when it grows", "9 1 1 2 2 3", 4},
		{"it grows after as many meals as its size", "9 1 1 2 2 2 3", 6},
	} {
		t.Run(c.name, func(t *testing.T) {
			check.Equal(t, verifiedHunt(t, boardOf(c.sea)).Seconds, c.seconds, "seconds")
		})
	}
}

func withOpenCorners(field *grid.Grid[int]) *grid.Grid[int] {
	field.Set(grid.Pt(0, 0), 0)
	field.Set(grid.Pt(field.Rows()-1, field.Cols()-1), 0)
	return field
}

// mazeField links each cell of even row and column to the one above or to its left.
func mazeField(rng *rand.Rand, rows, cols int) *grid.Grid[int] {
	field := gridtest.Random(rng, rows|1, cols|1, 1)
	for p := range field.All() {
		if p.Row%2 != 0 || p.Col%2 != 0 {
			continue
		}
		field.Set(p, 0)
		if p.Row > 0 && (p.Col == 0 || rng.IntN(2) == 0) {
			field.Set(p.Add(grid.Up), 0)
		} else if p.Col > 0 {
			field.Set(p.Add(grid.Left), 0)
		}
	}
	return field
}

// fencedField is crossed by walls one or two cells thick. A thin one takes a jump
// or a walk to its gap, and a thick one a jump from a dent or the same walk.
func fencedField(rng *rand.Rand, rows, cols int) *grid.Grid[int] {
	field := walledBoard(rng, rows, cols, rng.IntN(2))
	for r := 2; r < rows-3; r += 4 + rng.IntN(5) {
		fence := field.Window(grid.Pt(r, 0), 1+rng.IntN(2), cols)
		fence.Fill(1)
		scatterOn(rng, fence, 2*(fence.Rows()-1), 0)
		if rng.IntN(2) == 0 {
			fence.Window(grid.Pt(0, rng.IntN(cols)), fence.Rows(), 1).Fill(0)
		}
	}
	return field
}

func TestMonkeyMatchesReference(t *testing.T) {
	rng := gridtest.Rand(2)
	for range 4000 {
		field := walledBoard(rng, 1+rng.IntN(10), 1+rng.IntN(10), rng.IntN(7))
		verifiedRoute(t, withOpenCorners(field), rng.IntN(6))
	}
}

// The solver's shortcuts pay only on larger fields, and are hardest to get right
// when the jumps just suffice or just fail to.
func TestMonkeyMatchesReferenceOnLargeFields(t *testing.T) {
	for _, kind := range []struct {
		name  string
		field func(rng *rand.Rand, rows, cols int) *grid.Grid[int]
	}{
		{"open", func(rng *rand.Rand, rows, cols int) *grid.Grid[int] { return walledBoard(rng, rows, cols, rng.IntN(2)) }},
		{"rough", func(rng *rand.Rand, rows, cols int) *grid.Grid[int] {
			return walledBoard(rng, rows, cols, 2+rng.IntN(5))
		}},
		{"maze", mazeField},
		{"fenced", fencedField},
	} {
		t.Run(kind.name, func(t *testing.T) {
			rng := gridtest.Rand(3)
			for range 20 {
				field := withOpenCorners(kind.field(rng, 10+rng.IntN(50), 10+rng.IntN(50)))
				enough := jumpsOnPath(verifiedRoute(t, field, math.MaxInt).Path)
				for _, jumps := range []int{0, 1 + rng.IntN(4), rng.IntN(enough + 1), max(enough-1, 0), enough} {
					verifiedRoute(t, field, jumps)
				}
			}
		})
	}
}

// On nearly open ground, with too few jumps to leap all the way, the solver
// trusts an estimate of the moves left. One too high would show here.
func TestMonkeyMatchesReferenceWithFewJumps(t *testing.T) {
	rng := gridtest.Rand(9)
	for range 120 {
		field := walledBoard(rng, 30+rng.IntN(30), 30+rng.IntN(30), 0)
		scatterOn(rng, field, rng.IntN(field.Len()/8), 1)
		verifiedRoute(t, withOpenCorners(field), 8+rng.IntN(12))
	}
}

func TestMonkeyTraps(t *testing.T) {
	for _, c := range []struct {
		name, field  string
		jumps, moves int
	}{
		{"a field of one cell takes no move", "0", 0, 0},
		// A jump reaches (1,2) first, but only a walker can jump on from there.
		{"a later arrival with a jump left is better", "0 0 0 1 1\n0 0 0 1 1\n1 1 1 1 0", 1, 4},
		{"a jump clears obstacles", "0 1 1\n1 1 0", 1, 1},
		{"without a jump they block", "0 1 1\n1 1 0", 0, -1},
		{"a jump cannot land on one", "0 1 1 1 1\n1 1 1 1 1\n1 1 1 1 0", 2, -1},
		{"jumps need not be used", "0 0\n0 0", 30, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			check.Equal(t, verifiedRoute(t, boardOf(c.field), c.jumps).Moves, c.moves, "moves")
		})
	}
}

func TestLabMatchesReference(t *testing.T) {
	for _, kind := range []struct {
		name                     string
		trials, minSide, maxSide int
		minTenths, maxViruses    int
	}{
		{"small", 2000, 1, 5, 0, 4},
		{"no virus", 100, 1, 5, 0, 0},
		{"the judge's sizes", 50, 3, 8, 0, 10},
		{"over 64 cells", 12, 9, 11, 5, 10},
	} {
		t.Run(kind.name, func(t *testing.T) {
			rng := gridtest.Rand(4)
			side := func() int { return kind.minSide + rng.IntN(kind.maxSide-kind.minSide+1) }
			for solved := 0; solved < kind.trials; {
				lab := walledBoard(rng, side(), side(), kind.minTenths+rng.IntN(7-kind.minTenths))
				scatterOn(rng, lab, rng.IntN(kind.maxViruses+1), 2)
				if grid.Count(lab, 0) >= 3 {
					verifiedContainment(t, lab)
					solved++
				}
			}
		})
	}
}

func TestLabWithThreeEmptyCellsWallsThemAll(t *testing.T) {
	rng := gridtest.Rand(5)
	for range 200 {
		lab := gridtest.Random(rng, 1+rng.IntN(12), 3+rng.IntN(10), 1, 1, 2)
		scatterOn(rng, lab, 3, 0)
		check.Equal(t, verifiedContainment(t, lab), problems.Containment{Safe: 0, Walls: grid.FindAll(lab, 0)}, "containment of\n%v", lab)
	}
}

func TestLabTraps(t *testing.T) {
	for _, c := range []struct {
		name, lab string
		safe      int
	}{
		{"walls that are not needed are built and not clean", "2 1 0 0 0 0", 1},
		{"one wall is needed and two are not", "2 0 0 0 0 0 0", 3},
		{"spare walls go where the virus is", "2 0 0 1 0 0 0\n0 2 2 1 0 0 0", 6},
		{"without a virus only the walls are lost", "0 0 0\n0 0 0", 3},
		{"three empty cells leave none", "2 1 0 0 0", 0},
		{"the virus does not spread diagonally", "2 1 0\n1 0 0\n0 0 0", 3},
	} {
		t.Run(c.name, func(t *testing.T) {
			check.Equal(t, verifiedContainment(t, boardOf(c.lab)).Safe, c.safe, "safe cells")
		})
	}
}

func TestLab2MatchesReference(t *testing.T) {
	rng := gridtest.Rand(6)
	for trial := range 3000 {
		lab := walledBoard(rng, sideFor(rng, trial, 50, 8, 50), sideFor(rng, trial, 50, 8, 50), rng.IntN(5))
		scatterOn(rng, lab, 1+rng.IntN(10), 2)
		verifiedOutbreak(t, lab, 1+rng.IntN(grid.Count(lab, 2)))
	}
}

func TestLab2MatchesReferenceWithManyCandidates(t *testing.T) {
	rng := gridtest.Rand(7)
	for range 5 {
		lab := walledBoard(rng, 9, 8+rng.IntN(3), rng.IntN(2))
		scatterOn(rng, lab, 70, 2)
		for _, viruses := range []int{1, 2, 69, 70} {
			verifiedOutbreak(t, lab, viruses)
		}
	}
}

func TestLab2Traps(t *testing.T) {
	for _, c := range []struct {
		name, lab        string
		viruses, seconds int
	}{
		{"an unchosen candidate must be infected too", "2 0 2", 1, 2},
		{"an unchosen candidate carries the virus", "0 2 2 0", 1, 2},
		{"an unchosen candidate out of reach fails", "2 1 2", 1, -1},
		{"the answer can be 0", "2 1 2", 2, 0},
		{"a first placement that fails is not the end", "2 2 0 1 2", 2, 1},
		{"nor is a last one", "2 1 0 2 2", 2, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			check.Equal(t, verifiedOutbreak(t, boardOf(c.lab), c.viruses).Seconds, c.seconds, "seconds")
		})
	}
}

func TestRuinsMatchReference(t *testing.T) {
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
			scored := 0
			for range kind.trials {
				// Few kinds of piece make standing groups, ties and long chains.
				site := gridtest.Random(rng, between(kind.minSide, kind.maxSide), between(kind.minSide, kind.maxSide), pieces[:min(between(1, 12), 7)]...)
				wall := gridtest.Random(rng, 1, between(kind.minWall, kind.maxWall), pieces[:between(4, 7)]...).Row(0)
				if dig, err := verifiedDig(t, site, between(1, kind.maxTurns), wall); err == nil && len(dig.Turns) > 0 {
					scored++
				}
			}
			if scored < kind.trials/10 {
				t.Errorf("only %d of %d digs had turns to compare", scored, kind.trials)
			}
		})
	}
}

func TestRuinsTraps(t *testing.T) {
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
	// Two groups stand apart, so the first turn takes six pieces.
	site := boardOf("1 1 1\n2 3 4\n5 5 5")
	_, err := verifiedDig(t, site, 1, []int{1, 2, 3, 4, 5})
	check.Error(t, err, "turn 1")

	// The refill leaves three 3s that a second turn can join.
	site = boardOf("3 4 5 6\n6 7 2 4\n1 1 1 5")
	_, err = verifiedDig(t, site, 2, []int{3, 5, 3})
	check.Error(t, err, "turn 2")
}
