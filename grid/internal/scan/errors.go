package scan

import (
	"errors"
	"fmt"
	"io"
	"strconv"
)

// The limits that package grid states.
const (
	MaxCells   = 1 << 26
	MaxLineLen = 1 << 26
)

// ErrTooLarge is wrapped by the error for input that is past a limit.
var ErrTooLarge = errors.New("input too large")

// An Error is a fault and its place. A pointer to it converts to a *grid.ParseError.
type Error struct {
	Line   int
	Column int
	Err    error
}

// A lengthError is the fault of a line with too many or too few values.
type lengthError struct{ want, found int }

func (e lengthError) Error() string {
	return fmt.Sprintf("expected %s, found %d", plural(e.want, "value"), e.found)
}

// Found returns the number of values. Package problems chooses its hints by it.
func (e lengthError) Found() int { return e.found }

// Err returns the first fault, or nil.
func (s *Scanner) Err() *Error { return s.err }

// Fail records a fault at a column of the present line, unless there is one
// already.
func (s *Scanner) Fail(column int, format string, args ...any) {
	s.FailAt(s.lines+1, column, format, args...)
}

// FailAt is like Fail for any line.
func (s *Scanner) FailAt(line, column int, format string, args ...any) {
	if s.err == nil {
		s.err = &Error{line, column, fmt.Errorf(format, args...)}
		s.text = nil
		s.size = 0
	}
}

// failExpecting records that what comes next is not the thing wanted.
func (s *Scanner) failExpecting(want string) {
	char := s.peek()
	if char == endOfText {
		s.Fail(0, "expected %s, found %w", want, io.ErrUnexpectedEOF)
		return
	}
	s.unexpected = char
	s.Fail(s.chars+1, "expected %s, found %s", want, describe(char))
}

// checkSize fails unless a grid of that size may be read.
func (s *Scanner) checkSize(rows, cols int) {
	switch {
	case rows < 0 || cols < 0:
		s.Fail(0, "expected the size of a grid, found %dx%d", rows, cols)
	case max(rows, cols) > MaxCells || int64(rows)*int64(cols) > MaxCells:
		s.Fail(0, "%w: a %dx%d grid has over %d cells", ErrTooLarge, rows, cols, MaxCells)
	}
}

func describe(char rune) string {
	switch char {
	case notUTF8:
		return "bytes that are not valid text"
	case 0:
		return "a NUL (UTF-16 needs a byte order mark)"
	case '\n':
		return "the end of the line"
	}
	return strconv.QuoteRune(char)
}

// plural returns n with its noun: "1 row", "2 rows".
func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
