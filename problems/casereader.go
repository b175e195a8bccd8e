package problems

import (
	"errors"
	"io"

	"github.com/gridkit/gridkit/grid"
)

// A caseReader checks each part of a case as soon as it is read, while its place in the
// text is known. It keeps the first error.
type caseReader struct {
	*grid.Reader
	format *format
	hints  hints
	line   int // on which the case begins
	err    error
}

func newCaseReader(in io.Reader, f *format) *caseReader {
	return &caseReader{Reader: grid.NewReader(in), format: f, hints: hints{count: true}}
}

// next reads the case that begins on the next line.
func (in *caseReader) next() (Case, error) {
	in.line = 0
	c := in.format.read(in)
	if in.err != nil {
		return Case{}, in.hints.addTo(in.err, in.line)
	}
	in.hints.afterCase()
	c.Line = in.line
	return c, nil
}

// header reads a line of n numbers, which are zero after an error.
func (in *caseReader) header(n int) []int {
	if in.err != nil {
		return make([]int, n)
	}
	numbers := in.IntLine(n)
	in.err = in.Err()
	if in.err != nil {
		in.hints.afterBadHeader(in.err, n, in.format.listAnswers)
		return make([]int, n)
	}
	line, _, _ := in.Locate(grid.Point{})
	if in.line == 0 {
		in.line = line
	}
	in.hints.afterHeader(line, numbers, in.format.isAnswer(numbers))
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
	if in.err != nil {
		return nil
	}
	hasRows := in.More()
	board := in.digits(rows, cols)
	if in.err != nil {
		in.hints.afterBadBoard(in.err, headerLine, hasRows)
		return nil
	}
	in.hints.afterBoard(board)

	err := check(board)
	line, column := headerLine, 0
	var cell *CellError
	if errors.As(err, &cell) {
		line, column, _ = in.Locate(cell.Cell)
	}
	in.fail(line, column, err)
	return board
}

// checkValue reports err, if any, at the place of a number in the line just read.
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
