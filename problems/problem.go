package problems

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/grid"
)

// A Problem is one of the five, with its judge's text format. Get one from [Lookup]
// or [All].
type Problem struct {
	Name   string // the short name, such as "shark"
	Title  string
	Number int // on Baekjoon, or 0 for a problem of another judge
	format *format
}

// All returns the five problems, in a new slice.
func All() []Problem {
	return []Problem{
		{"shark", "Baby Shark", 16236, &sharkFormat},
		{"monkey", "The Monkey Who Wants to Be a Horse", 1600, &monkeyFormat},
		{"lab", "Laboratory", 14502, &labFormat},
		{"lab2", "Laboratory 2", 17141, &lab2Format},
		{"ruins", "Ancient Ruin Exploration", 0, &ruinsFormat},
	}
}

// Lookup returns the problem with the given name or Baekjoon number: "shark",
// "monkey", "lab", "lab2", "ruins", or for instance "16236".
func Lookup(name string) (Problem, bool) {
	for _, p := range All() {
		if name == p.Name || p.Number != 0 && name == strconv.Itoa(p.Number) {
			return p, true
		}
	}
	return Problem{}, false
}

// Run reads the judge's text from in, as [Problem.Cases] does, and writes the judge's
// answer to out: a line for each case, as soon as it is solved.
//
// It stops at the first error, so the answers before a bad case are still written.
// An error in the input is a *[grid.ParseError], which names the line. An error
// from in or out is wrapped.
func (p Problem) Run(in io.Reader, out io.Writer) error {
	for c, err := range p.Cases(in) {
		if err != nil {
			return err
		}
		numbers, err := p.format.solve(c)
		if err != nil {
			return &grid.ParseError{Line: c.Line, Err: err}
		}
		answer := strings.Trim(fmt.Sprint(numbers), "[]")
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return fmt.Errorf("write failed: %w", err)
		}
	}
	return nil
}

// A format is a judge's text for a case and for its answer.
type format struct {
	read  func(*caseReader) Case
	solve func(Case) ([]int, error)
	// isAnswer reports whether a line of numbers could be the answer to a case.
	isAnswer    func([]int) bool
	listAnswers bool // an answer may be several numbers
}

func isLoneNumber(numbers []int) bool { return len(numbers) == 1 }
