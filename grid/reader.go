package grid

import (
	"io"
	"strconv"

	"github.com/gridkit/gridkit/grid/internal/scan"
)

// A Reader reads a judge's input: numbers, words and grids.
//
// A Reader keeps its first error. Later reads return zero or an empty grid, so a
// program can read a whole case and then check [Reader.Err] once. Bad input never
// panics, unless [Reader.Must] asks for that. [Reader.IntIn] and its relatives check a
// problem's bounds too.
//
// A Reader takes text in the forms in which people save it: lines that end in LF, CRLF
// or CR, or at the end of the file; UTF-8, or UTF-16 with a byte order mark; a last
// Ctrl-Z; blank lines and indentation. Between numbers it takes any run of blanks (tabs
// and Unicode spaces too) with at most one comma or semicolon, and it ignores the empty
// cells with which a spreadsheet ends a line. Each row of a grid is a line of its own,
// though a list or a single row may be the rest of a line. The limits are [MaxCells]
// and [MaxLineLen].
//
// Time and memory are in proportion to the text that is read, whatever size a header
// claims. A Reader buffers, but never waits for a line that it does not need, so it can
// talk to an interactive judge.
type Reader struct {
	s    scan.Scanner
	must bool
}

// NewReader returns a Reader of r.
func NewReader(r io.Reader) *Reader { return &Reader{s: *scan.New(r)} }

// Err returns the first error that r met, a *[ParseError], or nil.
func (r *Reader) Err() error {
	if r.s.Err() == nil {
		return nil
	}
	return (*ParseError)(r.s.Err())
}

// Must returns r, which from now on panics with its first error: in the read that
// meets it, and in every read after. If r has an error already, Must panics itself.
// It suits a program that trusts its input, and would rather stop than compute with zeros.
func (r *Reader) Must() *Reader {
	r.must = true
	return checked(r, r)
}

// checked returns v, the result of a read, or panics as Must says.
func checked[T any](r *Reader, v T) T {
	if r.must && r.Err() != nil {
		panic(r.Err())
	}
	return v
}

// Int reads a decimal integer, from this line or a later one.
func (r *Reader) Int() int { return checked(r, r.s.Int()) }

// Point reads a row and then a column, as two calls of [Reader.Int] do, and subtracts
// base from each: pass 1 if the text counts from 1. The point need not be within any
// grid. It is (0,0) after an error.
func (r *Reader) Point(base int) Point {
	p := Point{r.coordinate(base), r.coordinate(base)}
	if r.Err() != nil {
		p = Point{}
	}
	return checked(r, p)
}

func (r *Reader) coordinate(base int) int {
	column := r.s.NextColumn()
	v := r.s.Int()
	if (v-base < v) != (base > 0) {
		r.s.Fail(column, "expected a number that fits int when counted from %d, found %d: %w", base, v, strconv.ErrRange)
	}
	return v - base
}

// Word reads the characters up to the next blank, from this line or a later one.
func (r *Reader) Word() string { return checked(r, r.s.Word()) }

// Line reads a line as it is, without its end, for titles, comments and formats of your
// own. It may be empty, and its characters are not checked. After a number or a word,
// Line returns the rest of that line without the separator. If nothing is left there,
// it returns the next line.
func (r *Reader) Line() string { return checked(r, r.s.Line()) }

// IntLine reads a line that holds exactly n integers, such as a header or a
// list. Unlike [Reader.IntList], it notices one too many or too few.
// The slice is the caller's, and empty after an error.
func (r *Reader) IntLine(n int) []int { return checked(r, r.s.IntLine(n)) }

// IntList reads n integers on any number of lines, as n calls of [Reader.Int] do. It
// never splits one into digits. An n that is negative or past [MaxCells] is an error.
// The slice is the caller's, and empty after an error.
func (r *Reader) IntList(n int) []int { return checked(r, r.s.IntList(n)) }

// Ints reads a grid of integers, a row to a line. Single digits may be written
// together, 0100 for 0 1 0 0, if every row is written that way. So Ints(1, 3) reads a
// line "100" as three cells: for a list, use [Reader.IntList] or [Reader.IntLine].
//
// A size that is negative or past [MaxCells] is an error. A grid with no cells
// reads nothing. The same holds for the other grids of a given size.
func (r *Reader) Ints(rows, cols int) *Grid[int] { return checked(r, over(r.s.Ints(rows, cols))) }

// Digits reads a grid of numbers from 0 to 9, a row to a line. In any row they may be
// separated or written together.
func (r *Reader) Digits(rows, cols int) *Grid[int] { return checked(r, over(r.s.Digits(rows, cols))) }

// Bytes reads a grid of ASCII characters, a row to a line.
//
// Blanks within a row are cells. Those at its ends are dropped, unless the line has
// exactly cols characters with them; indentation then reads as spaces. The characters
// may also be separated by blanks, "X S X" for three, if every row is written that way.
func (r *Reader) Bytes(rows, cols int) *Grid[byte] {
	return checked(r, over(scan.Chars[byte](&r.s, rows, cols)))
}

// Runes is like [Reader.Bytes] for any characters, one code point to a cell.
func (r *Reader) Runes(rows, cols int) *Grid[rune] {
	return checked(r, over(scan.Chars[rune](&r.s, rows, cols)))
}

// Block reads a grid of ASCII characters whose size is not given. It skips any empty
// lines, and then reads up to the next empty line or the end of the text, as
// [ParseLines] does. A line of blanks is not empty: it is a row. The block begins on a
// new line, and finding none is an error.
func (r *Reader) Block(pad byte) *Grid[byte] { return checked(r, over(r.s.Block(pad))) }

// IntBlock is like [Reader.Block] for rows of integers, as [ParseInts] reads them. The
// rows must have the same length. Any line without a value counts as empty.
func (r *Reader) IntBlock() *Grid[int] { return checked(r, over(r.s.IntBlock())) }

// More reports whether any input is left besides blanks, blank lines and the commas or
// semicolons after the number just read. It consumes nothing: the next read gives the
// same result as without More. It is false after an error.
func (r *Reader) More() bool { return checked(r, r.s.More()) }

// NextCase skips the lines that do not begin with a number, such as titles, lines of
// dashes and comments. It reports whether it found a line that begins with a number. A
// line that holds only numbers in quotes, or in digits other than 0 to 9, is an error,
// because skipping it could lose a case. NextCase is false after an error.
func (r *Reader) NextCase() bool { return checked(r, r.s.NextCase()) }

// Locate returns the line and column, both from 1, at which cell p of the grid
// read last stood in the text, for a program's own error messages. A line from
// [Reader.IntLine] counts as a grid of one row, and the padding of a [Reader.Block]
// as if it had been written. If there is no such cell, ok is false. Locate takes time
// in proportion to p.Col.
func (r *Reader) Locate(p Point) (line, column int, ok bool) { return r.s.Locate(p.Row, p.Col) }
