package board

import (
	"math"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// A Grid is a board with the user's cells. It does not copy them.
type Grid[T any] struct {
	Board
	Cells  *raw.Cells[T]
	Stride int // of Cells, when the search was made
}

// NewGrid returns the board of g. It panics if g is nil or too large.
func NewGrid[T any](g *grid.Grid[T], moves []grid.Point) Grid[T] {
	if g == nil {
		panic("bfs: the grid is nil")
	}
	cells := (*raw.Grid[T])(g).Cells()
	if len(cells.Data) > math.MaxInt32 {
		panic(tooLarge(cells.Rows, cells.Cols))
	}
	return Grid[T]{New(cells.Rows, cells.Cols, moves), cells, cells.Stride}
}

// At returns the value of a cell, which must be inside the grid.
func (g *Grid[T]) At(p grid.Point) T { return g.Cells.Data[p.Row*g.Stride+p.Col] }

// CheckShape panics if the user's grid was overwritten with one of another shape.
func (g *Grid[T]) CheckShape() {
	if c := g.Cells; c.Rows != g.Rows || c.Cols != g.Cols || c.Stride != g.Stride {
		g.PanicReplaced(c.Rows, c.Cols)
	}
}

// CheckStarts implements [engine.Grid] for a search of cells.
func (g *Grid[T]) CheckStarts(starts []grid.Point) {
	g.CheckShape()
	for _, p := range starts {
		g.CheckStart(p)
	}
}
