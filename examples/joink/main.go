// Joink turns a board, lets its pieces fall, and looks along rays for a winner.
//
// Red and blue pieces stand in an upright square board. The board is given a quarter
// turn clockwise, and then the pieces drop. Which colours now have K pieces in a
// line: across, down or on a diagonal?
// The problem is "Rotate", from Google's coding competitions.
//
// Standard input holds the number of cases, and then for each:
//
//	SIDE K       K is from 2 to SIDE
//	the board    a row to a line: . empty, R red, B blue
//
// The answer to a case is "Case #N: " and Red, Blue, Both or Neither.
package main

import (
	"io"

	"github.com/gridkit/gridkit/examples/internal/codejam"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

const empty, red, blue = '.', 'R', 'B'

func main() { codejam.Main("joink", run) }

func run(in io.Reader, out io.Writer) error { return codejam.Run(in, out, " %s", solve) }

func solve(r *grid.Reader) (string, error) {
	n := r.Int()
	k := r.IntIn(2, n)
	board := r.BytesIn(n, n, ".RB")
	if err := r.Err(); err != nil {
		return "", err
	}

	sim.Rotate(board, 1)
	sim.Fall(board, grid.Down, empty)
	switch redWins, blueWins := hasLine(board, red, k), hasLine(board, blue, k); {
	case redWins && blueWins:
		return "Both", nil
	case redWins:
		return "Red", nil
	case blueWins:
		return "Blue", nil
	}
	return "Neither", nil
}

// hasLine reports whether k pieces of a colour stand in a line.
func hasLine(board *grid.Grid[byte], colour byte, k int) bool {
	for _, first := range grid.FindAll(board, colour) {
		for _, move := range grid.King {
			length := 1
			for _, c := range board.Ray(first, move) {
				if c != colour {
					break
				}
				length++
				if length == k {
					return true
				}
			}
		}
	}
	return false
}
