// Puzzle solves a sliding puzzle: a 4x4 tray by iterative deepening, and any other by
// searching from both ends.
//
// A tray holds numbered tiles and one gap, and a move slides a tile into the gap.
// How few moves put the tiles in reading order, with the gap last?
//
// Standard input holds:
//
//	ROWS COLS    at most 25 cells in all
//	the tray     a row to a line: each number from 1 up once, and 0 for the gap
//
// The answer is the number of moves and, on the next line, the tiles to slide; or -1
// if there is no solution.
//
// A 4x4 tray needs almost no memory, and most take a few seconds or less. If standard
// error is a terminal, the program shows its progress there. It gives up, with an error,
// after a billion positions, which takes several minutes. On any other tray it stores
// each position, so it gives up after two million. That is enough for any 3x3 tray.
package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

const (
	gap      = 0
	maxCells = 25

	maxStored = 2_000_000     // positions, by the search from both ends
	maxTried  = 1_000_000_000 // positions, by iterative deepening
)

// A position lists the tiles of a tray in reading order. It is an array, so that a search
// can compare it. The places after the last cell hold 0.
type position [maxCells]byte

func (p position) gapIndex() int { return slices.Index(p[:], gap) }

// slid returns the position after a tile has moved into the gap.
func (p position) slid(from, to int) position {
	p[to], p[from] = p[from], gap
	return p
}

func main() {
	progress := io.Discard
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		progress = os.Stderr
	}
	if err := run(os.Stdin, os.Stdout, progress); err != nil {
		fmt.Fprintln(os.Stderr, "puzzle:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out, progress io.Writer) error {
	r := grid.NewReader(in)
	tray := r.Ints(r.Int(), r.Int())
	if err := cmp.Or(r.Err(), validate(tray)); err != nil {
		return err
	}
	answer, err := solve(tray, limits{maxStored, maxTried}, progress)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, answer)
	return err
}

// limits holds the numbers of positions after which the two searches give up.
type limits struct{ stored, tried int }

func solve(tray *grid.Grid[int], most limits, progress io.Writer) (string, error) {
	var start, goal position
	for at, tile := range tray.All() {
		i := tray.Index(at)
		start[i] = byte(tile)
		goal[i] = byte((i + 1) % tray.Len())
	}
	if parity(start, tray) != parity(goal, tray) {
		return "-1", nil
	}
	neighbors := neighborsOf(tray)
	if tray.Rows() == side && tray.Cols() == side {
		path, err := solveFifteen(neighbors, start, goal, most.tried, progress)
		return describe(path, most.tried, err)
	}
	// Every slide can be undone, so one function serves both ends.
	slides := slidesAmong(neighbors)
	search := bfs.Bidirectional(slides, slides).MaxStates(most.stored).From(start)
	path, _, _ := search.Route(goal)
	return describe(path, most.stored, search.Err())
}

// describe turns the result of a search into the answer.
func describe(path []position, limit int, err error) (string, error) {
	if err != nil {
		return "", fmt.Errorf("no answer within %d positions: %w", limit, err)
	}
	if path == nil { // a single row or column, whose tiles cannot pass each other
		return "-1", nil
	}
	tiles := make([]string, len(path)-1)
	for i := range tiles {
		tiles[i] = fmt.Sprint(path[i+1][path[i].gapIndex()])
	}
	return fmt.Sprintf("%d\n%s", len(tiles), strings.Join(tiles, " ")), nil
}

// neighborsOf lists the cells next to each cell, by index.
func neighborsOf(tray *grid.Grid[int]) [][]int {
	neighbors := make([][]int, tray.Len())
	for i := range neighbors {
		for next := range tray.Neighbors(tray.Point(i), grid.Orthogonal) {
			neighbors[i] = append(neighbors[i], tray.Index(next))
		}
	}
	return neighbors
}

// slidesAmong returns a function that visits each position that one move leads to.
func slidesAmong(neighbors [][]int) func(position, int, func(position)) {
	return func(p position, _ int, visit func(position)) {
		to := p.gapIndex()
		for _, from := range neighbors[to] {
			visit(p.slid(from, to))
		}
	}
}

// parity returns a bit that no move changes. It rules out half of all positions, which
// on a 4x4 a search could do only by trying ten trillion of them.
//
// A move swaps two cells, which changes the number of pairs that are out of order
// by an odd amount, and it takes the gap one step.
func parity(p position, tray *grid.Grid[int]) int {
	at := tray.Point(p.gapIndex())
	n := at.Row + at.Col
	for i, tile := range p[:tray.Len()] {
		for _, earlier := range p[:i] {
			if earlier > tile {
				n++
			}
		}
	}
	return n % 2
}

func validate(tray *grid.Grid[int]) error {
	if tray.Len() < 1 || tray.Len() > maxCells {
		return fmt.Errorf("the tray has %d cells, want 1 to %d", tray.Len(), maxCells)
	}
	for tile := range tray.Len() {
		if n := grid.Count(tray, tile); n != 1 {
			return fmt.Errorf("the tray has %d cells numbered %d, want one", n, tile)
		}
	}
	return nil
}
