// Sokoban searches a space whose states are whole boards.
//
// Boxes must be pushed onto goals, one cell at a time. The pusher can appear on any
// free cell, so a push needs only that the cells before and behind the box are free.
// The boxes should stay in one group, joined side to side: when they are not, the
// next push must join them. What is the least number of pushes?
// The problem is "EZ-Sokoban", from Google's coding competitions.
//
// Standard input holds the number of cases, and then for each:
//
//	ROWS COLS    at most 12 each
//	the board    a row to a line: . floor, # wall, o box, x goal, w box on a goal
//
// There are at most 5 boxes, and as many goals. The answer to a case is "Case #N: "
// and the number of pushes, or -1 if it cannot be done.
package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/examples/internal/codejam"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

const (
	floor, wall, box byte = '.', '#', 'o'

	maxSide  = 12
	maxBoxes = 5
)

// What each character of the input stands for before the first push and after the last.
var (
	before = map[byte]byte{'.': floor, '#': wall, 'o': box, 'x': floor, 'w': box}
	after  = map[byte]byte{'.': floor, '#': wall, 'o': floor, 'x': box, 'w': box}
)

func main() { codejam.Main("sokoban", run) }

func run(in io.Reader, out io.Writer) error { return codejam.Run(in, out, " %d", solve) }

func solve(r *grid.Reader) (int, error) {
	board := r.BytesIn(r.IntIn(1, maxSide), r.IntIn(1, maxSide), ".#oxw")
	if err := cmp.Or(r.Err(), validate(board)); err != nil {
		return 0, err
	}

	start := grid.Map(board, func(c byte) byte { return before[c] })
	goal := grid.Map(board, func(c byte) byte { return after[c] })
	if n, ok := bfs.New(pushes).From(grid.KeyOf(start)).Dist(grid.KeyOf(goal)); ok {
		return n, nil
	}
	return -1, nil
}

// pushes visits each board that one push leads to.
func pushes(state grid.Key[byte], _ int, visit func(grid.Key[byte])) {
	board := state.Grid()
	boxes := grid.FindAll(board, box)
	// Painting a group in its own value counts it and changes nothing.
	joined := func(p grid.Point) bool { return sim.Fill(board, p, box, grid.Orthogonal) == len(boxes) }
	wasJoined := len(boxes) == 0 || joined(boxes[0])
	for _, from := range boxes {
		for to, cell := range board.Neighbors(from, grid.Orthogonal) {
			pusher := from.Add(from.Sub(to))
			if cell != floor || board.AtOr(pusher, wall) != floor {
				continue
			}
			board.Swap(from, to)
			if wasJoined || joined(to) {
				visit(grid.KeyOf(board))
			}
			board.Swap(from, to)
		}
	}
}

func validate(board *grid.Grid[byte]) error {
	placed := grid.Count(board, 'w')
	boxes, goals := placed+grid.Count(board, 'o'), placed+grid.Count(board, 'x')
	if boxes != goals || boxes > maxBoxes {
		return fmt.Errorf("boxes and goals number %d and %d, want the same and at most %d", boxes, goals, maxBoxes)
	}
	return nil
}
