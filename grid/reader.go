package grid

import (
	"io"
	"strconv"
	"unicode/utf8"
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
	s       scanner
	places  places
	numeral numeral
}

// NewReader returns a Reader of r.
func NewReader(r io.Reader) *Reader {
	return &Reader{s: scanner{in: decoder{src: r}}}
}

// Err returns the first error that r met, a *[ParseError], or nil.
func (r *Reader) Err() error { return r.s.err }

// Int reads a decimal integer, from this line or a later one.
func (r *Reader) Int() int {
	s := &r.s
	const width = strconv.IntSize / 32 * 9
	v, gap := [1]int{}, [1]byte{}
	if n, _, end := plainInts(v[:], gap[:], s.text, width, 0); n > 0 {
		s.text, s.chars, s.last = s.text[end:], s.chars+end, item
		return v[0]
	}
	s.seek(s.skipGap)
	if !r.numeral.read(s, 0) {
		return 0
	}
	return valueOf[int](s, &r.numeral)
}

// Word reads the characters up to the next blank, from this line or a later one.
func (r *Reader) Word() string {
	s := &r.s
	if s.last == item && isComma(s.peek()) {
		s.advance()
	}
	s.seek(func() bool {
		s.skipBlanks()
		return !s.atLineEnd()
	})
	var word []byte
	for ; isCell(s.peek()) && !isBlank(s.peek()); s.advance() {
		word = utf8.AppendRune(word, s.peek())
	}
	if s.last = item; len(word) == 0 || !s.atLineEnd() && !isBlank(s.peek()) {
		s.failExpecting("a word")
	}
	if s.err != nil {
		return ""
	}
	return string(word)
}

// IntLine reads a line that holds exactly n integers, such as a header or a
// list. Unlike n calls of [Reader.Int], it notices one too many or too few.
// The slice is the caller's, and empty after an error.
func (r *Reader) IntLine(n int) []int {
	t := newNumberTable[int](&r.s, &r.places, apart)
	t.list = true
	return t.read(1, n, t.row).store().Data
}

// Ints reads a grid of integers, a row to a line. Single digits may be run
// together, 0100 for 0 1 0 0, if every row is written so.
//
// A size that is negative or past [MaxCells] is an error. A grid with no cells
// reads nothing. The same holds for the other grids.
func (r *Reader) Ints(rows, cols int) *Grid[int] { return r.numbers(rows, cols, likeFirstRow) }

// Digits reads a grid of numbers from 0 to 9, a row to a line. In any row they
// may stand apart or be run together.
func (r *Reader) Digits(rows, cols int) *Grid[int] { return r.numbers(rows, cols, singleDigits) }

func (r *Reader) numbers(rows, cols int, how spelling) *Grid[int] {
	t := newNumberTable[int](&r.s, &r.places, how)
	return t.read(rows, cols, t.row)
}

// Bytes reads a grid of ASCII characters, a row to a line.
//
// Blanks within a row are cells. Those at its ends are dropped, unless the line
// has exactly cols characters with them; indentation then reads as spaces.
func (r *Reader) Bytes(rows, cols int) *Grid[byte] { return readChars[byte](r, rows, cols) }

// Runes is like [Reader.Bytes] for any characters, one code point to a cell.
func (r *Reader) Runes(rows, cols int) *Grid[rune] { return readChars[rune](r, rows, cols) }

func readChars[T byte | rune](r *Reader, rows, cols int) *Grid[T] {
	t := &charTable[T]{table: table[T]{s: &r.s, places: &r.places}}
	return t.read(rows, cols, t.row)
}

// More skips blanks and blank lines, and reports whether any input is left.
// It is false after an error.
func (r *Reader) More() bool {
	s := &r.s
	return s.seek(func() bool {
		if s.last == item {
			s.skipGap()
		}
		s.skipBlanks()
		return !s.atLineEnd()
	})
}

// NextCase skips the lines that do not begin with a number, such as titles, rules
// and comments, and reports whether one that does was found. It is false after
// an error.
func (r *Reader) NextCase() bool {
	s := &r.s
	return r.More() && s.seek(func() bool {
		s.skipBlanks()
		char := s.peek()
		if (char == '-' || char == '+') && (len(s.text) > 1 || s.fill()) {
			char = rune(s.text[1])
		}
		if !isDigit(char) {
			s.skipLine()
		}
		return isDigit(char)
	})
}

// Locate returns the line and column, both from 1, at which cell p of the grid
// read last stood in the text, for a program's own error messages. A line from
// [Reader.IntLine] counts as a grid of one row. If there is no such cell, ok is
// false. Locate takes time in proportion to p.Col.
func (r *Reader) Locate(p Point) (line, column int, ok bool) {
	if uint(p.Row) >= uint(len(r.places.rows)) || uint(p.Col) >= uint(r.places.cols) {
		return 0, 0, false
	}
	line, column = r.places.of(p)
	return line, column, true
}
