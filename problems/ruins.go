package problems

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

// A Dig is the turns that scored in the ancient ruins.
type Dig struct{ Turns []Turn }

// A Turn is one rotation of a 3x3 window, and all that it scored.
type Turn struct {
	Center   grid.Point
	Quarters int // clockwise, 1 to 3
	Score    int
}

// SolveAncientRuins solves CodeTree's Ancient Ruin Exploration. site and wall hold
// pieces from 1 to 7, and site is at least 3x3.
//
// A turn rotates the 3x3 window whose first removal scores most; ties go to the
// smaller angle, then column, then row. Groups of three or more equal pieces vanish,
// the holes take the wall's next pieces, up each column from the left, and so on
// until no group is left. The dig ends after the given turns, or when no rotation
// scores. A group that stands at the start counts in the first removal. If the wall
// runs out, the error names the turn and wraps [ErrWallExhausted].
//
// The limits are 1,024 cells (32x32) and 10,000 pieces in the wall. The time for a
// turn grows with the square of the cells.
func SolveAncientRuins(site *grid.Grid[int], turns int, wall []int) (Dig, error) {
	if err := cmp.Or(siteRule.check(site), checkCount("turns", turns), checkWall(wall)); err != nil {
		return Dig{}, err
	}
	site = site.Clone()
	var dig Dig
	for len(dig.Turns) < turns {
		turn, scores := bestRotation(site)
		if !scores {
			break
		}
		sim.Rotate(windowAt(site, turn.Center), turn.Quarters)
		score, rest, ok := cascade(site, wall)
		if !ok {
			return Dig{}, fmt.Errorf("%w in turn %d", ErrWallExhausted, len(dig.Turns)+1)
		}
		wall = rest
		turn.Score = score
		dig.Turns = append(dig.Turns, turn)
	}
	return dig, nil
}

// cascade removes the groups and refills their holes until no group is left. It
// returns the number of pieces removed and the rest of the wall, or false if the wall
// runs out.
func cascade(site *grid.Grid[int], wall []int) (score int, rest []int, ok bool) {
	for {
		removed := sim.ClearGroups(site, grid.Orthogonal, groupSize, hole)
		if removed == 0 {
			return score, wall, true
		}
		score += removed
		wall, ok = sim.Refill(site, site.Sweep(grid.Up), hole, wall)
		if !ok {
			return 0, nil, false
		}
	}
}

// bestRotation returns the turn to take, with the score of its first removal alone,
// or false if no rotation scores. It leaves site as it was.
func bestRotation(site *grid.Grid[int]) (best Turn, scores bool) {
	for col := 1; col < site.Cols()-1; col++ {
		for row := 1; row < site.Rows()-1; row++ {
			center := grid.Pt(row, col)
			window := windowAt(site, center)
			for quarters := 1; quarters <= 3; quarters++ {
				sim.Rotate(window, 1)
				score := sim.Clearable(site, grid.Orthogonal, groupSize, hole)
				if score > best.Score || score == best.Score && quarters < best.Quarters {
					best = Turn{Center: center, Quarters: quarters, Score: score}
				}
			}
			sim.Rotate(window, 1) // the fourth quarter restores it
		}
	}
	return best, best.Score > 0
}

func windowAt(site *grid.Grid[int], center grid.Point) *grid.Grid[int] {
	return site.Window(center.Sub(grid.Pt(1, 1)), windowSide, windowSide)
}

const (
	hole       = 0
	lastPiece  = 7
	windowSide = 3
	groupSize  = 3

	maxWall = 10_000
)

func isPiece(v int) bool { return hole < v && v <= lastPiece }

var siteRule = boardRule{minSide: windowSide, maxCells: 32 * 32, allows: isPiece, allowed: "1 to 7"}

func checkWallLength(n int) error {
	if n > maxWall {
		return fmt.Errorf("%w: a wall of %d pieces has over %d", grid.ErrTooLarge, n, maxWall)
	}
	return checkCount("pieces in the wall", n)
}

func checkWall(wall []int) error {
	for i, v := range wall {
		if err := checkPiece(i, v); err != nil {
			return err
		}
	}
	return checkWallLength(len(wall))
}

func checkPiece(i, v int) error {
	if !isPiece(v) {
		return invalid(fmt.Sprintf("%s as piece %d of the wall", siteRule.allowed, i+1), v)
	}
	return nil
}

var ruinsFormat = format{
	read: func(in *caseReader) Case {
		const side = 5
		header := in.header(2)
		turns, pieces := header[0], header[1]
		in.checkValue(0, checkCount("turns", turns))
		in.checkValue(1, checkWallLength(pieces))
		c := Case{Count: turns, Board: in.board(side, side, siteRule, siteRule.check)}
		for p, v := range in.digits(1, pieces).All() {
			in.checkValue(p.Col, checkPiece(p.Col, v))
			c.Wall = append(c.Wall, v)
		}
		return c
	},
	solve: func(c Case) (scores []int, err error) {
		dig, err := SolveAncientRuins(c.Board, c.Count, c.Wall)
		for _, turn := range dig.Turns {
			scores = append(scores, turn.Score)
		}
		return scores, err
	},
	isAnswer: func(scores []int) bool { return slices.Min(scores) >= groupSize },
}
