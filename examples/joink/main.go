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
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

const empty, red, blue = '.', 'R', 'B'

func main() {
	out := bufio.NewWriter(os.Stdout)
	if err := cmp.Or(run(os.Stdin, out), out.Flush()); err != nil {
		fmt.Fprintln(os.Stderr, "joink:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	r := grid.NewReader(in)
	for i := range r.IntIn(0, math.MaxInt) {
		answer, err := solve(r)
		if err != nil {
			return fmt.Errorf("case %d: %w", i+1, err)
		}
		fmt.Fprintf(out, "Case #%d: %s\n", i+1, answer)
	}
	return r.Err()
}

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
