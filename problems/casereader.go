package problems

import (
	"errors"

	"github.com/gridkit/gridkit/grid"
)

// A caseReader checks each part of a case as soon as it is read, while its place
// in the text is known. The first error sticks.
type caseReader struct {
	*grid.Reader
	line int // of the case's first header
	err  error
}

func (in *caseReader) next(f *format) (Case, error) {
	in.line = 0
	c := f.read(in)
	c.Line = in.line
	return c, in.err
}

// header reads a line of n numbers, which are zero after an error.
func (in *caseReader) header(n int) []int {
	numbers := make([]int, n)
	if in.err == nil {
		copy(numbers, in.IntLine(n))
		if in.err = in.Err(); in.line == 0 {
			in.line, _, _ = in.Locate(grid.Point{})
		}
	}
	return numbers
}

// digits returns an empty grid after an error.
func (in *caseReader) digits(rows, cols int) *grid.Grid[int] {
	if in.err != nil {
		return new(grid.Grid[int])
	}
	g := in.Digits(rows, cols)
	in.err = in.Err()
	return g
}

// board reads a board whose size is in the header just read.
func (in *caseReader) board(rows, cols int, rule boardRule, check func(*grid.Grid[int]) error) *grid.Grid[int] {
	headerLine, _, _ := in.Locate(grid.Point{})
	in.fail(headerLine, 0, rule.checkSize(rows, cols))
	board := in.digits(rows, cols)
	err := check(board)
	if cell := new(CellError); errors.As(err, &cell) {
		line, column, _ := in.Locate(cell.Cell)
		in.fail(line, column, err)
	}
	in.fail(headerLine, 0, err)
	return board
}

// checkValue blames err, if any, on a number of the line just read.
func (in *caseReader) checkValue(i int, err error) {
	if err != nil {
		line, column, _ := in.Locate(grid.Pt(0, i))
		in.fail(line, column, err)
	}
}

func (in *caseReader) fail(line, column int, err error) {
	if err != nil && in.err == nil {
		in.err = &grid.ParseError{Line: line, Column: column, Err: err}
	}
}
