// Slide2048 makes a move in the game 2048, with one loop for all four directions.
//
// Every tile slides as far as it can. Two equal tiles that meet merge into their sum,
// those nearest the far side first, and a merged tile does not merge again. What does
// the board look like after the move?
// The problem is "Super 2048", from Google's coding competitions.
//
// Standard input holds the number of cases, and then for each:
//
//	SIDE DIRECTION    the direction is left, right, up or down
//	the board         a row to a line: 0 for no tile, or a tile up to 2^29
//
// The answer to a case is a line "Case #N:" and then the board.
package main

import (
	"fmt"
	"io"

	"github.com/gridkit/gridkit/examples/internal/codejam"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

const (
	empty   = 0
	maxTile = 1 << 29 // its double fits an int on any machine
)

var directions = map[string]grid.Point{"left": grid.Left, "right": grid.Right, "up": grid.Up, "down": grid.Down}

func main() { codejam.Main("slide2048", run) }

func run(in io.Reader, out io.Writer) error { return codejam.Run(in, out, "\n%v", solve) }

func solve(r *grid.Reader) (*grid.Grid[int], error) {
	side := r.Int()
	direction := r.Word()
	board := r.IntsIn(side, side, empty, maxTile)
	if err := r.Err(); err != nil {
		return nil, err
	}
	dir, ok := directions[direction]
	if !ok {
		return nil, fmt.Errorf("the direction is %.20q, want left, right, up or down", direction)
	}
	sim.Fall(board, dir, empty)
	// A line that runs against the move begins with the tiles that are in front.
	for line := range board.Lines(dir.Mul(-1)) {
		for i := 1; i < len(line); i++ {
			if ahead, behind := line[i-1], line[i]; board.At(ahead) == board.At(behind) {
				board.Set(ahead, 2*board.At(ahead))
				board.Set(behind, empty)
			}
		}
	}
	sim.Fall(board, dir, empty)
	return board, nil
}
