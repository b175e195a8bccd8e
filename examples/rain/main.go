// Rain searches from many starts, each with a cost of its own.
//
// Heavy rain falls on an island of square columns. Water runs up, down, left or
// right on the map, and off the edge into the sea, so it stands on a cell at the
// lowest level from which it could get there. How much water does the island hold?
// The problem is "Rain", from Google's coding competitions.
//
// Standard input holds the number of cases, and then for each:
//
//	ROWS COLS
//	the island    a row to a line: heights from 0 to 1000
//
// The answer to a case is "Case #N: " and the volume of water.
package main

import (
	"io"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/examples/internal/codejam"
	"github.com/gridkit/gridkit/grid"
)

const maxHeight = 1000

func main() { codejam.Main("rain", run) }

func run(in io.Reader, out io.Writer) error { return codejam.Run(in, out, " %d", solve) }

func solve(r *grid.Reader) (water int64, err error) {
	island := r.IntsIn(r.Int(), r.Int(), 0, maxHeight)
	if err := r.Err(); err != nil {
		return 0, err
	}

	// Let the sea rise. A cell's distance is the level at which the sea gets there: on
	// the coast its height, and further inland a step costs as much as the sea must rise
	// for it.
	sea := bfs.TerrainFunc(island, grid.Orthogonal, func(_, to grid.Point, level int) (int, bool) {
		return max(0, island.At(to)-level), true
	}).FromCosts(island.Border(), island.At)
	for p, level := range bfs.Distances(sea, island, 0).All() {
		water += int64(level - island.At(p))
	}
	return water, nil
}
