// Xsb solves Sokoban levels in the fewest moves. It reads ragged text, and prints a
// path as letters.
//
// Standard input is an .xsb file. A level is a run of lines, of any lengths, drawn with
//
//	#  wall     @  pusher               $  box
//	.  goal     +  pusher on a goal     *  box on a goal
//
// and a space, - or _ for the floor. An empty row inside a level is written as -.
// Any other line, such as a title or a comment after ";", separates two levels.
// Rows may be run-length encoded: 3# is ###, 2(-#) is
// -#-#, and a | begins a new row.
//
// The answer to a level is "Level N: " and its moves: l, u, r and d for steps, and
// capitals for pushes. Or it is "already solved", "no solution", "gave up" after
// 5 million positions, "too many boxes" past 12, or "too many cells" past 65,536.
// For a level with a mistake it is "invalid" and the cause. The other levels are still
// solved, and then the exit status is 1.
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
	var firstMistake error
	for i, d := range drawings {
		var answer string
		switch l, err := parseLevel(d); {
		case err == nil:
			answer = l.solve(maxPositions)
		case errors.Is(err, errTooManyBoxes) || errors.Is(err, errTooManyCells):
			answer = err.Error()
		default:
			answer = "invalid: " + err.Error()
			if firstMistake == nil {
				firstMistake = fmt.Errorf("level %d, from line %d: %w", i+1, d.firstLine, err)
			}
		}
		if _, err := fmt.Fprintf(out, "Level %d: %s\n", i+1, answer); err != nil {
			return err
		}
	}
	return firstMistake
}
