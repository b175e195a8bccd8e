package opencells

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// A source tells which cells are open.
type source interface {
	engine.Grid[grid.Point]
	isOpen(grid.Point) bool
	// keepOpen moves the open cells to the front of the slice, and returns their number.
	keepOpen(cells []int32) int
}

// gridSource is the source of OnGrid.
type gridSource[T any] struct {
	board.Grid[T]
	open func(T) bool
}

func (s *gridSource[T]) isOpen(p grid.Point) bool { return s.open(s.At(p)) }

func (s *gridSource[T]) keepOpen(cells []int32) (n int) {
	for _, cell := range cells {
		cells[n] = cell
		n += engine.OneIf(s.open(s.At(s.Point(cell))))
	}
	return n
}

// maskSource is the source of OnMask.
type maskSource struct {
	board.Board
	mask *raw.Tiles
}

func (s *maskSource) CheckStarts(starts []grid.Point) {
	if s.mask.Rows != s.Rows || s.mask.Cols != s.Cols {
		s.PanicReplaced(s.mask.Rows, s.mask.Cols)
	}
	for _, p := range starts {
		s.CheckStart(p)
	}
}

func (s *maskSource) isOpen(p grid.Point) bool { return s.mask.Has(p.Row, p.Col) }

func (s *maskSource) keepOpen(cells []int32) (n int) {
	for _, cell := range cells {
		cells[n] = cell
		n += engine.OneIf(s.isOpen(s.Point(cell)))
	}
	return n
}

// priceOf returns the price of a move onto a cell.
func priceOf(open bool) uint {
	if open {
		return 1
	}
	return board.Forbidden
}
