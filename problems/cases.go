package problems

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/gridkit/gridkit/grid"
)

// A Case holds the arguments for a problem's solver.
type Case struct {
	Line  int // on which the case begins, from 1
	Board *grid.Grid[int]
	Count int   // the monkey's jumps, the viruses of lab2, or the turns in the ruins
	Wall  []int // the ruins only
}

// Cases reads the judge's text and yields each case, checked against the problem's
// rules and limits. Use it in place of [Problem.Run] to get at a solver's witness.
// Each case is the caller's to keep. An error ends the sequence.
//
// The text may be saved in any way that a [grid.Reader] takes, with the digits of a
// row apart or run together. A line before, between or after the cases that does
// not begin with a number is passed over. Text without a case is an error. So are a
// leading count of cases and bare answers at the end, which cannot be told from
// data; the error names them as the likely cause.
func (p Problem) Cases(in io.Reader) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		if p.format == nil {
			yield(Case{}, errors.New("problems: a Problem must come from Lookup or All"))
			return
		}
		tape := &recorder{src: in}
		r := &caseReader{Reader: grid.NewReader(tape)}
		done := 0
		for ; r.NextCase(); done++ {
			c, err := r.next(p.format)
			if err != nil {
				yield(Case{}, diagnose(err, p.format, tape, done))
				return
			}
			if !yield(c, nil) {
				return
			}
		}
		if err := r.Err(); err != nil {
			yield(Case{}, err)
		} else if done == 0 {
			_, err := r.next(p.format) // says what was expected, and where
			yield(Case{}, fmt.Errorf("%w; the input is empty, or no line begins with a number", err))
		}
	}
}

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
