package problems

import (
	"errors"
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

var (
	// ErrInvalid is wrapped by every error for input that breaks a problem's rules.
	ErrInvalid = errors.New("invalid input")
	// ErrWallExhausted is wrapped when the wall of the ruins runs out of pieces.
	// It wraps ErrInvalid in turn.
	ErrWallExhausted = fmt.Errorf("%w: the wall ran out", ErrInvalid)
)

// A CellError reports a cell that breaks a problem's rules. It wraps [ErrInvalid].
type CellError struct {
	Cell  grid.Point
	Value int
	want  string
}

// Error names the cell, and says what was expected and what was found.
func (e *CellError) Error() string {
	return fmt.Sprintf("%v: cell %v: expected %s, found %d", ErrInvalid, e.Cell, e.want, e.Value)
}

// Unwrap returns [ErrInvalid].
func (e *CellError) Unwrap() error { return ErrInvalid }

func invalid(want string, found int) error {
	return fmt.Errorf("%w: expected %s, found %d", ErrInvalid, want, found)
}

func checkCount(what string, n int) error {
	if n < 0 {
		return invalid("0 or more "+what, n)
	}
	return nil
}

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
	if p, found := grid.FindFunc(board, func(v int) bool { return !r.allows(v) }); found {
		return &CellError{p, board.At(p), r.allowed}
	}
	return nil
}
