// Tilt plays a billion rounds in a moment, by finding the cycle.
//
// A tray holds marbles and fixed pegs. In a round it is tilted up, left, down and
// right in turn, and each time the marbles roll as far as they can. Where are they
// after the last round?
//
// Standard input holds:
//
//	ROWS COLS ROUNDS    ROUNDS may well be 1000000000
//	the tray            a row to a line: . empty, O marble, # peg
//
// The answer is the tray, in the same form.
package main

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

const empty, marble, peg = '.', 'O', '#'

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "tilt:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	r := grid.NewReader(in)
	rows, cols, rounds := r.Int(), r.Int(), r.Int()
	tray := r.Bytes(rows, cols)
	if err := cmp.Or(r.Err(), validate(tray, rounds)); err != nil {
		return err
	}

	sim.Repeat(tray, rounds, func() {
		for _, dir := range []grid.Point{grid.Up, grid.Left, grid.Down, grid.Right} {
			sim.Fall(tray, dir, empty, peg)
		}
	})
	_, err := fmt.Fprintln(out, tray)
	return err
}

func validate(tray *grid.Grid[byte], rounds int) error {
	if rounds < 0 {
		return fmt.Errorf("the number of rounds is %d", rounds)
	}
	for p, c := range tray.All() {
		if c != empty && c != marble && c != peg {
			return fmt.Errorf("cell %v is %q, want one of .O#", p, c)
		}
	}
	return nil
}
