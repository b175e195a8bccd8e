package grid

import (
	"io"

	"github.com/gridkit/gridkit/grid/internal/scan"
)

// A Reader reads a judge's input: numbers, words and grids.
//
// The first error sticks. Later reads return zero or an empty grid, so a program
// can read a whole case and then check [Reader.Err] once. Bad input never
// panics. [Reader.IntIn] and its relatives check a problem's bounds too.
//
// A Reader takes text as people save it: lines that end in LF, CRLF or CR, or
// at the end of the file; UTF-8, or UTF-16 with a byte order mark; a last
// Ctrl-Z; blank lines and indentation. Between numbers it takes any run of
// blanks (tabs and Unicode spaces too) with at most one comma or semicolon.
// Each row of a grid is a line of its own, though a list or a single row may be the
// rest of a line. The limits are [MaxCells] and [MaxLineLen].
//
// Time and memory follow the text that is read, whatever a header claims. A
// Reader buffers, but never waits for a line that it does not need, so it can
// talk to an interactive judge.
type Reader struct {
	s *scan.Scanner
}

// NewReader returns a Reader of r.
func NewReader(r io.Reader) *Reader {
	return &Reader{s: scan.New(r)}
}

// Err returns the first error that r met, a *[ParseError], or nil.
func (r *Reader) Err() error { return errorOf(r.s) }

// Int reads a decimal integer, from this line or a later one.
func (r *Reader) Int() int { return r.s.Int() }

// Word reads the characters up to the next blank, from this line or a later one.
func (r *Reader) Word() string { return r.s.Word() }

// IntLine reads a line that holds exactly n integers, such as a header or a
// list. Unlike n calls of [Reader.Int], it notices one too many or too few.
// The slice is the caller's, and empty after an error.
func (r *Reader) IntLine(n int) []int { return r.s.IntLine(n) }

// Ints reads a grid of integers, a row to a line. Single digits may be run
// together, 0100 for 0 1 0 0, if every row is written so.
//
// A size that is negative or past [MaxCells] is an error. A grid with no cells
// reads nothing. The same holds for the other grids.
func (r *Reader) Ints(rows, cols int) *Grid[int] { return over(r.s.Ints(rows, cols)) }

// Digits reads a grid of numbers from 0 to 9, a row to a line. In any row they
// may stand apart or be run together.
func (r *Reader) Digits(rows, cols int) *Grid[int] { return over(r.s.Digits(rows, cols)) }

// Bytes reads a grid of ASCII characters, a row to a line.
//
// Blanks within a row are cells. Those at its ends are dropped, unless the line
// has exactly cols characters with them; indentation then reads as spaces.
func (r *Reader) Bytes(rows, cols int) *Grid[byte] { return over(scan.Chars[byte](r.s, rows, cols)) }

// Runes is like [Reader.Bytes] for any characters, one code point to a cell.
func (r *Reader) Runes(rows, cols int) *Grid[rune] { return over(scan.Chars[rune](r.s, rows, cols)) }

// More skips blanks and blank lines, and reports whether any input is left.
// It is false after an error.
func (r *Reader) More() bool { return r.s.More() }

// NextCase skips the lines that do not begin with a number, such as titles, rules
// and comments, and reports whether one that does was found. It is false after
// an error.
func (r *Reader) NextCase() bool { return r.s.NextCase() }

// Locate returns the line and column, both from 1, at which cell p of the grid
// read last stood in the text, for a program's own error messages. A line from
// [Reader.IntLine] counts as a grid of one row. If there is no such cell, ok is
// false. Locate takes time in proportion to p.Col.
func (r *Reader) Locate(p Point) (line, column int, ok bool) { return r.s.Locate(p.Row, p.Col) }
