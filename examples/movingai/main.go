// Movingai finds routes with A*, and checks them against a Moving AI benchmark.
//
// Usage:
//
//	movingai MAP SCEN
//
// A walker moves like a king over the open cells of a map. A straight step has length
// 1. A diagonal step has length √2, and needs both cells beside it open. The program
// finds a shortest way for each route of the scenario, and fails at the first whose
// length is not within 0.001 of the one given. On a terminal it shows its progress.
//
// MAP holds the lines "type octile", "height ROWS", "width COLS" and "map", and then
// a row to a line: . is open, @ and T are not. SCEN holds the line "version 1", and
// then a route to a line, where x is a column and y a row, both counted from 0:
//
//	BUCKET MAPNAME COLS ROWS STARTX STARTY GOALX GOALY LENGTH
//
// The formats are those of N. Sturtevant, "Benchmarks for Grid-Based Pathfinding",
// IEEE TCIAIG 4(2), 2012.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

const (
	// Costs are ints. The ratio of these two is within 0.00000002 of √2.
	straight, diagonal = 5741, 8119

	// With these limits a cost plus an estimate fits an int on any machine.
	maxCost = math.MaxInt / 2
	maxSide = 1 << 16

	tolerance = 0.001
)

var errNoWay = errors.New("no way leads to the goal")

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: movingai MAP SCEN")
		os.Exit(2)
	}
	progress := io.Discard
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		progress = os.Stderr
	}
	if err := run(os.Args[1], os.Args[2], os.Stdout, progress); err != nil {
		fmt.Fprintln(os.Stderr, "movingai:", err)
		os.Exit(1)
	}
}

func run(mapFile, scenarioFile string, out, progress io.Writer) error {
	terrain, err := readMap(mapFile)
	if err != nil {
		return err
	}
	routes, err := readScenario(scenarioFile, terrain)
	if err != nil {
		return err
	}
	if err := verify(terrain, routes, progress); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "routes within %v: %d\n", tolerance, len(routes))
	return err
}

// verify returns an error for the first route whose length is not the shortest.
func verify(terrain *grid.Grid[byte], routes []route, progress io.Writer) error {
	search := bfs.AStar(func(p grid.Point, _ int, visit func(grid.Point, int)) {
		for q, cell := range terrain.Neighbors(p, grid.King) {
			switch {
			case cell != open:
			case p.Manhattan(q) == 1:
				visit(q, straight)
			case terrain.At(grid.Pt(p.Row, q.Col)) == open && terrain.At(grid.Pt(q.Row, p.Col)) == open:
				visit(q, diagonal)
			}
		}
	}).Indexed(terrain.Len(), terrain.Index).MaxDist(maxCost)

	defer fmt.Fprintf(progress, "\r%30s\r", "") // wipes the line
	for i, r := range routes {
		fmt.Fprintf(progress, "\rroute %d of %d", i+1, len(routes))
		_, cost, ok := search.From(r.start).Route(r.goal, octile)
		if !ok {
			return fmt.Errorf("route %d: %w", i+1, cmp.Or(search.Err(), errNoWay))
		}
		if length := float64(cost) / straight; math.Abs(length-r.length) > tolerance {
			return fmt.Errorf("route %d: the length is %.4f, but the scenario says %v", i+1, length, r.length)
		}
	}
	return nil
}

// octile returns the cost from p to q with nothing in the way.
func octile(p, q grid.Point) int {
	steps := p.Chebyshev(q)
	diagonals := p.Manhattan(q) - steps
	return diagonals*diagonal + (steps-diagonals)*straight
}
