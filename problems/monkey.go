package problems

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// A Route is the monkey's way across the field.
type Route struct {
	Moves int          // -1, the judge's answer, when there is no route
	Path  []grid.Point // both ends included
}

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

var monkeyMoves = slices.Concat(grid.Knight, grid.Orthogonal)

// SolveHorseMonkey solves Baekjoon 1600: the fewest moves from the top left of field
// to the bottom right, by steps and at most the given number of knight's jumps.
// 0 is open and 1 an obstacle, which a jump may clear. Both corners must be open.
//
// The limit is 1,048,576 cells (1024x1024). With jumps to spare, the cost is one
// search of the cells, however many there are. With too few it is up to cells times
// jumps, and a search that passes 33 million states is refused as too large; that
// takes more than 30 jumps, and more cells times jumps than that limit.
func SolveHorseMonkey(field *grid.Grid[int], jumps int) (Route, error) {
	if err := cmp.Or(checkField(field), checkCount("jumps", jumps)); err != nil {
		return Route{}, err
	}
	start, goal := grid.Pt(0, 0), grid.Pt(field.Rows()-1, field.Cols()-1)

	// Free jumps settle the matter if the goal is sealed off, or if few are needed.
	path := bfs.OnGrid(field, monkeyMoves, func(v int) bool { return v == meadow }).From(start).Path(goal)
	used := 0
	for _, move := range bfs.Moves(path) {
		used += jumpsFor(move)
	}
	if used <= jumps {
		return Route{len(path) - 1, path}, nil
	}
	if path := dash(field, bfs.At(start, jumps), goal); path != nil {
		return Route{len(path) - 1, path}, nil
	}
	search := bfs.Budgeted(field, monkeyMoves, func(move grid.Point, to int) (int, bool) {
		return jumpsFor(move), to == meadow
	})
	path = bfs.Positions(search.KeepPaths().MaxStates(maxMonkeyStates).From(bfs.At(start, jumps)).Path(bfs.At(goal, 0)))
	if search.Err() != nil {
		return Route{}, fmt.Errorf("%w: %d jumps on this field need over %d states", grid.ErrTooLarge, jumps, maxMonkeyStates)
	}
	return Route{len(path) - 1, path}, nil
}

func jumpsFor(move grid.Point) int { return move.Chebyshev(grid.Point{}) - 1 }

func checkField(field *grid.Grid[int]) error {
	if err := fieldRule.check(field); err != nil {
		return err
	}
	for _, corner := range []grid.Point{{}, grid.Pt(field.Rows()-1, field.Cols()-1)} {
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
		size := in.header(2) // width first
		return Case{Count: jumps, Board: in.board(size[1], size[0], fieldRule, checkField)}
	},
	solve: func(c Case) ([]int, error) {
		route, err := SolveHorseMonkey(c.Board, c.Count)
		return []int{route.Moves}, err
	},
	isAnswer: isLoneNumber,
}
