package problems

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

// A boardRule is what a problem asks of its board's size and of each cell.
type boardRule struct {
	minSide, maxCells int
	allows            func(int) bool
	allowed           string
}

func (r boardRule) checkSize(rows, cols int) error {
	switch {
	case min(rows, cols) < r.minSide:
		return invalid(fmt.Sprintf("sides of at least %d", r.minSide), min(rows, cols))
	case rows > r.maxCells/cols:
		return fmt.Errorf("%w: a %dx%d board has over %d cells", grid.ErrTooLarge, rows, cols, r.maxCells)
	}
	return nil
}

func (r boardRule) check(board *grid.Grid[int]) error {
	if board == nil {
		return fmt.Errorf("%w: the board is nil", ErrInvalid)
	}
	if err := r.checkSize(board.Rows(), board.Cols()); err != nil {
		return err
	}
	p, found := grid.FindFunc(board, func(v int) bool { return !r.allows(v) })
	if found {
		return &CellError{p, board.At(p), r.allowed}
	}
	return nil
}
