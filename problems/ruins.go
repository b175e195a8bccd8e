package problems

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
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
// A turn rotates the 3x3 window whose first removal scores most; ties go to the smaller
// angle, then column, then row. Groups of three or more equal pieces vanish, the holes
// take the wall's next pieces, up each column from the left, and so on until no group
// is left. The dig ends after the given turns, or when no rotation scores. A group that
// exists at the start counts in the first removal. If the wall runs out, the error
// names the turn and wraps [ErrWallExhausted].
//
// The limits are 1,024 cells (32x32) and 10,000 pieces in the wall. A turn takes time
// in proportion to the cells, or to their square if a group exists when it begins. That
// is possible only in the first turn.
func SolveAncientRuins(site *grid.Grid[int], turns int, wall []int) (Dig, error) {
	if err := cmp.Or(siteRule.check(site), checkCount("turns", turns), checkWall(wall)); err != nil {
		return Dig{}, err
	}
	site = site.Clone()
	pivots := pivotsOf(site)
	var dig Dig
	for len(dig.Turns) < turns {
		turn, scores := bestRotation(site, pivots)
		if !scores {
			break
		}
		sim.Rotate(squareAround(site, turn.Center, windowRadius), turn.Quarters)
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
		removed := sim.ClearGroups(site, moveset.Orthogonal, groupSize, hole)
		if removed == 0 {
			return score, wall, true
		}
		score += removed
		wall, ok = sim.Refill(site, site.Sweep(moveset.Up), hole, wall)
		if !ok {
			return 0, nil, false
		}
	}
}

const (
	hole         = 0
	lastPiece    = 7
	groupSize    = 3
	windowRadius = 1

	maxWall = 10_000
)

func isPiece(v int) bool { return hole < v && v <= lastPiece }

var siteRule = boardRule{minSide: 2*windowRadius + 1, maxCells: 32 * 32, allows: isPiece, allowed: "1 to 7"}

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
	isAnswer:    func(scores []int) bool { return slices.Min(scores) >= groupSize },
	listAnswers: true,
}
