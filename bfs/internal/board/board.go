// Package board holds what the searches of a grid share.
//
// A [Board] lays the cells out in one array, inside a border that is as wide as the longest
// move. A cell's index is its place in that array. A move is then one addition to an
// index, and needs no check of the grid's edges. A [Grid] is a board that can read the
// user's cells, and [Kinds] remembers the values that a run has read.
//
// Read board.go first.
package board

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
)

// A Board is the shape of a grid and the moves on it. Its indexes fit an int32.
type Board struct {
	border.Layout
	Moves   []grid.Point // those that can stay on the grid, once each, shortest first
	Offsets []int32      // by move: what it adds to an index
	// NoCornerCutting is set only if some move is diagonal.
	NoCornerCutting bool
}

// New returns a board. It panics if the board would be too large.
func New(rows, cols int, moves []grid.Point) Board {
	layout, ok := border.New(rows, cols, moves)
	if !ok || layout.Size > math.MaxInt32 {
		panic(tooLarge(rows, cols))
	}
	sorted := make([]grid.Point, 0, len(moves))
	for _, m := range moves {
		if !layout.Fits(m) || slices.Contains(sorted, m) {
			continue
		}
		// This is an insertion sort, which is stable, and the fastest for a few moves.
		i := len(sorted)
		sorted = append(sorted, m)
		for ; i > 0 && SquaredLength(sorted[i-1]) > SquaredLength(m); i-- {
			sorted[i] = sorted[i-1]
		}
		sorted[i] = m
	}
	offsets := make([]int32, len(sorted))
	for i, m := range sorted {
		offsets[i] = int32(layout.Offset(m))
	}
	return Board{Layout: layout, Moves: sorted, Offsets: offsets}
}

func tooLarge(rows, cols int) string {
	return fmt.Sprintf("bfs: a %dx%d grid is too large: with its border, or as a window, it must span under 2^31 cells", rows, cols)
}

// SquaredLength returns the square of a move's straight-line length.
func SquaredLength(m grid.Point) int64 { return int64(m.Row)*int64(m.Row) + int64(m.Col)*int64(m.Col) }

// Cell returns the index of a cell. Point is its inverse.
func (b *Board) Cell(p grid.Point) int32 { return int32(b.Index(p)) }

// AppendPoints appends the cells that have some indexes.
func (b *Board) AppendPoints(points []grid.Point, cells []int32) []grid.Point {
	for _, cell := range cells {
		points = append(points, b.Point(cell))
	}
	return points
}

// Shape implements [engine.Cells].
func (b *Board) Shape() (rows, cols int) { return b.Rows, b.Cols }

// Indexer implements [engine.Cells].
func (b *Board) Indexer() *engine.Indexer[grid.Point] {
	width, origin := b.Width, b.Origin
	return engine.NewIndexer(b.Size, func(p grid.Point) int { return origin + p.Row*width + p.Col })
}

// MoveLength implements [engine.Cells].
func (b *Board) MoveLength(from, to grid.Point) int {
	return int(min(SquaredLength(to.Sub(from)), math.MaxInt32))
}

// CheckStart panics if p is outside the grid.
func (b *Board) CheckStart(p grid.Point) {
	if !b.In(p) {
		b.panicOutside(p)
	}
}

func (b *Board) panicOutside(p grid.Point) {
	panic(fmt.Sprintf("bfs: start %v is outside the %dx%d grid", p, b.Rows, b.Cols))
}

// PanicReplaced panics because the user's grid or mask was overwritten with another.
func (b *Board) PanicReplaced(rows, cols int) {
	panic(fmt.Sprintf("bfs: the %dx%d grid of a search was replaced by another, of %dx%d", b.Rows, b.Cols, rows, cols))
}
