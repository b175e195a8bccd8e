package problems

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
)

// A Route is the monkey's way across the field.
type Route struct {
	Moves int          // -1, the judge's answer, when there is no route
	Path  []grid.Point // both ends included
}

// SolveHorseMonkey solves Baekjoon 1600: the fewest moves from the top left of field to
// the bottom right, by steps and at most the given number of knight's jumps. 0 is open
// and 1 an obstacle, which a jump may pass over. Both corners must be open.
//
// The limit is 1,048,576 cells (1024x1024). If there are enough jumps for the best
// path, the cost is one search of the cells. Otherwise it is up to cells times jumps,
// and a search that passes 33 million states is refused as too large. That can only
// happen with more than 30 jumps, and if cells times jumps is over that limit.
func SolveHorseMonkey(field *grid.Grid[int], jumps int) (Route, error) {
	if err := cmp.Or(checkField(field), checkCount("jumps", jumps)); err != nil {
		return Route{}, err
	}
	start, goal := bfs.At(grid.Pt(0, 0), jumps), farCorner(field)
	if path, settled := tryShortcuts(field, start, goal); settled {
		return routeAlong(path), nil
	}
	search := bfs.Budgeted(field, monkeyMoves, func(move grid.Point, to int) (int, bool) {
		return jumpsFor(move), to == meadow
	})
	path := search.MaxStates(maxMonkeyStates).From(start).Path(bfs.At(goal, 0))
	if search.Err() != nil {
		return Route{}, fmt.Errorf("%w: %d jumps on this field need over %d states", grid.ErrTooLarge, jumps, maxMonkeyStates)
	}
	return routeAlong(bfs.Positions(path)), nil
}

var monkeyMoves = slices.Concat(moveset.Knight, moveset.Orthogonal)

// jumpsFor returns 1 for a knight's move, and 0 for a step.
func jumpsFor(move grid.Point) int { return move.Chebyshev(grid.Point{}) - 1 }

func farCorner(field *grid.Grid[int]) grid.Point { return grid.Pt(field.Rows()-1, field.Cols()-1) }

// routeAlong gives -1 moves for a nil path.
func routeAlong(path []grid.Point) Route { return Route{Moves: len(path) - 1, Path: path} }

const (
	meadow   = 0
	obstacle = 1

	// maxMonkeyStates has room for 30 jumps on the largest field.
	maxMonkeyStates = 33_000_000
)

var fieldRule = boardRule{
	minSide: 1, maxCells: 1024 * 1024,
	allows:  func(v int) bool { return v == meadow || v == obstacle },
	allowed: "0 or 1",
}

func checkField(field *grid.Grid[int]) error {
	if err := fieldRule.check(field); err != nil {
		return err
	}
	for _, corner := range []grid.Point{grid.Pt(0, 0), farCorner(field)} {
		if field.At(corner) != meadow {
			return &CellError{corner, obstacle, "an open corner (0)"}
		}
	}
	return nil
}

var monkeyFormat = format{
	read: func(in *caseReader) Case {
		jumps := in.header(1)[0]
		in.checkValue(0, checkCount("jumps", jumps))
		size := in.header(2)
		width, height := size[0], size[1]
		return Case{Count: jumps, Board: in.board(height, width, fieldRule, checkField)}
	},
	solve: func(c Case) ([]int, error) {
		route, err := SolveHorseMonkey(c.Board, c.Count)
		return []int{route.Moves}, err
	},
	isAnswer: isLoneNumber,
}
