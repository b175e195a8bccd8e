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
// rules and limits. Use it in place of [Problem.Run] to call a solver yourself and get
// its whole result. Each case is the caller's to keep. An error ends the sequence.
//
// The sequence is single-use: it consumes in and reads ahead, so a second loop
// neither repeats the cases nor resumes where the first one stopped.
//
// The text may be saved in any way that a [grid.Reader] takes, with the digits of a row
// apart or run together. A line before, between or after the cases that does not begin
// with a number is skipped. Text without a case is an error. So are a count before the
// cases and answers after them, because they look like data. If either could have
// caused an error, the message says so.
func (p Problem) Cases(in io.Reader) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		if p.format == nil {
			yield(Case{}, errors.New("problems: a Problem must come from Lookup or All"))
			return
		}
		r := newCaseReader(in, p.format)
		empty := true
		for r.NextCase() {
			empty = false
			c, err := r.next()
			if !yield(c, err) || err != nil {
				return
			}
		}
		if err := r.Err(); err != nil {
			yield(Case{}, err)
		} else if empty {
			p.format.read(r) // fails, and so says what was expected, and where
			yield(Case{}, fmt.Errorf("%w; the input is empty, or no line begins with a number", r.err))
		}
	}
}
