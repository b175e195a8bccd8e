package bfs

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
	"github.com/gridkit/gridkit/internal/raw"
)

// A borderedGrid is the shape of a grid search: its places, which fit an int32, and its moves.
type borderedGrid struct {
	border.Layout
	moves   []grid.Point // those short enough to stay on the grid, once each, shortest first
	offsets []int32      // of each move
}

func newBorderedGrid(rows, cols int, moves []grid.Point) borderedGrid {
	layout, ok := border.New(rows, cols, moves)
	if !ok || layout.Size > math.MaxInt32 {
		panic(tooLarge(rows, cols))
	}
	b := borderedGrid{layout, make([]grid.Point, 0, len(moves)), make([]int32, 0, len(moves))}
	for _, m := range moves {
		if b.Fits(m) && !slices.Contains(b.moves, m) {
			b.moves = append(b.moves, m)
		}
	}
	slices.SortStableFunc(b.moves, func(m, n grid.Point) int { return cmp.Compare(squaredLength(m), squaredLength(n)) })
	for _, m := range b.moves {
		b.offsets = append(b.offsets, int32(b.Offset(m)))
	}
	return b
}

func squaredLength(m grid.Point) int64 { return int64(m.Row)*int64(m.Row) + int64(m.Col)*int64(m.Col) }

func tooLarge(rows, cols int) string {
	return fmt.Sprintf("bfs: a %dx%d grid is too large: with its border, or as a window, it must span under 2^31 cells", rows, cols)
}

func (b *borderedGrid) place(p grid.Point) int32 { return int32(b.Place(p)) }

// node and state are those of an engine whose nodes are places.
func (b *borderedGrid) node(p grid.Point) int     { return b.Place(p) }
func (b *borderedGrid) state(node int) grid.Point { return b.Point(int32(node)) }

func (b *borderedGrid) appendPoints(points []grid.Point, places []int32) []grid.Point {
	for _, place := range places {
		points = append(points, b.Point(place))
	}
	return points
}

func (b *borderedGrid) requireStart(p grid.Point) {
	if !b.In(p) {
		panic(fmt.Sprintf("bfs: start %v is outside the %dx%d grid", p, b.Rows, b.Cols))
	}
}

func (b *borderedGrid) requireStarts(starts []start[grid.Point]) {
	for _, s := range starts {
		b.requireStart(s.state)
	}
}

// requireShape catches a grid or mask that was overwritten with another.
func (b *borderedGrid) requireShape(rows, cols int, sameStride bool) {
	if rows != b.Rows || cols != b.Cols || !sameStride {
		panic(fmt.Sprintf("bfs: the %dx%d grid of a search was replaced by another, of %dx%d", b.Rows, b.Cols, rows, cols))
	}
}

// A gridReader reads the cells of the user's grid.
type gridReader[T any] struct {
	cells  *raw.Cells[T]
	stride int // of cells, when the search was made
}

func newGridReader[T any](g *grid.Grid[T]) gridReader[T] {
	require(g != nil, "the grid")
	cells := (*raw.Grid[T])(g).Cells()
	if len(cells.Data) > math.MaxInt32 {
		panic(tooLarge(cells.Rows, cells.Cols))
	}
	return gridReader[T]{cells, cells.Stride}
}

// index returns where a cell is in the storage, or what a move adds to that.
func (r *gridReader[T]) index(p grid.Point) int { return p.Row*r.stride + p.Col }

func (r *gridReader[T]) at(p grid.Point) T { return r.cells.Data[p.Row*r.stride+p.Col] }

// requireShapeOf catches a grid that was overwritten with another.
func (r *gridReader[T]) requireShapeOf(b *borderedGrid) {
	b.requireShape(r.cells.Rows, r.cells.Cols, r.cells.Stride == r.stride)
}
