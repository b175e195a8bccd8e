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

// dash makes straight for the goal, which on open ground beats a full search by far.
// It returns a shortest path, or nil once it has wasted a small part of that search.
func dash(field *grid.Grid[int], start bfs.State[int], goal grid.Point) []grid.Point {
	search := bfs.AStar(func(s bfs.State[int], _ int, visit func(bfs.State[int], int)) {
		// Among equals the move offered last tends to go first. Make that the step
		// along the longer side, which keeps clear of the edges and their dead ends.
		rest := goal.Sub(s.Pos)
		for _, move := range monkeyMoves {
			if rest.Col > rest.Row {
				move = grid.Pt(move.Col, move.Row)
			}
			if p, left := s.Pos.Add(move), s.Extra-jumpsFor(move); left >= 0 && field.AtOr(p, obstacle) == meadow {
				visit(bfs.At(p, left), 1)
			}
		}
	})
	// A jump covers three steps, and two along one axis.
	movesLeft := func(s bfs.State[int]) int {
		steps, along := s.Pos.Manhattan(goal), s.Pos.Chebyshev(goal)
		return max(steps-2*s.Extra, along-s.Extra, (steps+2)/3, (along+1)/2)
	}
	patience := field.Len() / 64 * min(start.Extra, 128)
	path, _, _ := search.MaxStates(patience).From(start).RouteFunc(func(s bfs.State[int]) bool { return s.Pos == goal }, movesLeft)
	return bfs.Positions(path)
}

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
