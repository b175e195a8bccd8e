// Xsb solves Sokoban levels in the fewest moves. It reads ragged text, and prints a
// path as letters.
//
// Standard input is an .xsb file. A level is a run of lines, of any lengths, drawn with
//
//	#  wall     @  pusher               $  box
//	.  goal     +  pusher on a goal     *  box on a goal
//
// and a space, - or _ for the floor. Any other line, such as a title or a comment
// after ";", parts the levels. A level has at most 12 boxes and 65,536 cells.
//
// The answer to a level is "Level N: " and its moves: l, u, r and d for steps, and
// capitals for pushes. Or it is "already solved", "no solution", or "gave up" after
// 5 million positions.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/gridkit/gridkit/grid"
)

const maxPositions = 5_000_000

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "xsb:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	drawings, err := readDrawings(grid.NewReader(in))
	if err != nil {
		return err
	}
	if len(drawings) == 0 {
		return errors.New("the input has no level: no line begins with a wall, #")
	}
	for i, d := range drawings {
		l, err := parseLevel(d.text)
		if err != nil {
			return fmt.Errorf("level %d, from line %d: %w", i+1, d.line, err)
		}
		if _, err := fmt.Fprintf(out, "Level %d: %s\n", i+1, l.solve(maxPositions)); err != nil {
			return err
		}
	}
	return nil
}
