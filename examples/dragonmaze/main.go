// Dragonmaze picks the best of all shortest paths.
//
// Each cell of a maze is a wall or holds some power. A walker steps up, down, left
// or right from the entrance to the exit, and must take as few steps as possible.
// What is the most power that such a walk collects, both ends included?
// The problem is "Dragon Maze", from Google's coding competitions.
//
// Standard input holds the number of cases, and then for each:
//
//	ROWS COLS          at most 100 each
//	ROW COL ROW COL    the entrance and the exit, counted from 0
//	the maze           a row to a line: -1 for a wall, or a power up to 10000
//
// The answer to a case is "Case #N: " and the power, or "Mission Impossible."
package main

import (
	"fmt"
	"io"
	"strconv"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/examples/internal/codejam"
	"github.com/gridkit/gridkit/grid"
)

const (
	wall     = -1
	maxPower = 10000
	maxSide  = 100
)

func main() { codejam.Main("dragonmaze", run) }

func run(in io.Reader, out io.Writer) error { return codejam.Run(in, out, " %s", solve) }

func solve(r *grid.Reader) (string, error) {
	rows, cols := r.IntIn(1, maxSide), r.IntIn(1, maxSide)
	entrance, exit := grid.Pt(r.Int(), r.Int()), grid.Pt(r.Int(), r.Int())
	maze := r.IntsIn(rows, cols, wall, maxPower)
	if err := r.Err(); err != nil {
		return "", err
	}
	if maze.AtOr(entrance, wall) == wall || maze.AtOr(exit, wall) == wall {
		return "", fmt.Errorf("the entrance %v and the exit %v must be open cells", entrance, exit)
	}
	open := func(power int) bool { return power != wall }
	shortest := bfs.OnGrid(maze, grid.Orthogonal, open).From(entrance).AllPaths(exit)
	if _, power, ok := shortest.Best(maze.At); ok {
		return strconv.Itoa(power), nil
	}
	return "Mission Impossible.", nil
}
