// Keys searches a maze for a walker who carries something.
//
// The walker steps up, down, left or right, and picks up each key on the way. A door
// lets through only a walker who has its key. What is the least number of steps that
// collects all the keys?
//
// Standard input holds:
//
//	ROWS COLS
//	the maze    a row to a line: . floor, # wall, @ the start, a to z keys, A to Z their doors
//
// Keys with the same letter are copies, of which one is enough. The answer is the
// number of steps, or -1 if some key is out of reach. Each key can double the work,
// so the program gives up, with an error, after 50 million states.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

const (
	floor, wall, walker = '.', '#', '@'
	letters             = "abcdefghijklmnopqrstuvwxyz"

	maxStates = 50_000_000
)

// A keyring has a bit for each letter.
type keyring uint32

func isKey(c byte) bool  { return 'a' <= c && c <= 'z' }
func isDoor(c byte) bool { return 'A' <= c && c <= 'Z' }

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "keys:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	r := grid.NewReader(in)
	maze := r.BytesIn(r.Int(), r.Int(), string([]byte{floor, wall, walker})+letters+strings.ToUpper(letters))
	if err := r.Err(); err != nil {
		return err
	}
	if n := grid.Count(maze, walker); n != 1 {
		return fmt.Errorf("the maze has %d starts, want one @", n)
	}
	steps, err := solve(maze, maxStates)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, steps)
	return err
}

func solve(maze *grid.Grid[byte], limit int) (int, error) {
	var all keyring
	for _, p := range grid.FindAllFunc(maze, isKey) {
		all |= 1 << (maze.At(p) - 'a')
	}
	start, _ := grid.Find(maze, walker)

	search := bfs.Augmented(maze, grid.Orthogonal, step).MaxStates(limit).From(bfs.At(start, keyring(0)))
	if _, steps, ok := search.Find(func(s bfs.State[keyring]) bool { return s.Extra == all }); ok {
		return steps, nil
	}
	if err := search.Err(); err != nil {
		return 0, fmt.Errorf("no answer within %d states: %w", limit, err)
	}
	return -1, nil
}

// step returns the keys held after a step onto a cell, and whether it is allowed.
func step(held keyring, _ grid.Point, cell byte) (keyring, bool) {
	switch {
	case isKey(cell):
		return held | 1<<(cell-'a'), true
	case isDoor(cell):
		return held, held&(1<<(cell-'A')) != 0
	}
	return held, cell != wall
}
