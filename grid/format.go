package grid

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid/internal/scan"
)

// String returns g a row to a line, with no newline after the last.
//
// A grid of bytes or runes that are all text is drawn a character a cell, as [Parse]
// and [ParseRunes] read it; they drop blank margins, which [ParseLines] keeps. Any
// other grid is printed in right-aligned columns, as [ParseInts] reads it; for single
// spaces see [WriteInts]. As uint8 and int32 are byte and rune, print such numbers with
// %d; see [Grid.Format]. String allocates little more than its result.
func (g *Grid[T]) String() string { return formatted(g, "%v", 'v') }

// Format implements [fmt.Formatter]. The verbs %v, %s and %q print
// [Grid.String]. Any other verb applies to each cell: %c draws characters side
// by side, and the rest, such as %d or %.2f, give aligned columns.
func (g *Grid[T]) Format(f fmt.State, verb rune) {
	_, _ = io.WriteString(f, formatted(g, fmt.FormatString(f, verb), verb)) // a Formatter has no way to report an error
}

// A printable is a Grid with cells of any type. Generic code is compiled again for each type
// in each of the user's packages, so printing keeps it to these methods.
type printable interface {
	Rows() int
	Cols() int
	charAt(p Point) rune
	appendCell(text []byte, format string, p Point) []byte
}

// charAt returns a cell that is a rune or an ASCII byte, and otherwise -1.
func (g *Grid[T]) charAt(p Point) rune {
	switch v := any(g.At(p)).(type) {
	case byte:
		if v < utf8.RuneSelf {
			return rune(v)
		}
	case rune:
		return v
	}
	return -1
}

// appendCell is fmt.Appendf for a cell, with a fast path for the usual numbers.
func (g *Grid[T]) appendCell(text []byte, format string, p Point) []byte {
	cell := g.At(p)
	if format == "%v" || format == "%d" {
		switch v := any(cell).(type) {
		case int:
			return strconv.AppendInt(text, int64(v), 10)
		case byte:
			return strconv.AppendInt(text, int64(v), 10)
		}
	}
	return fmt.Appendf(text, format, cell)
}

// formatted returns what [Grid.Format] prints for a format such as %5d, which ends in verb.
func formatted(g printable, format string, verb rune) string {
	isString := format == "%v" || format == "%s"
	if isString || format == "%c" {
		if size, ok := sizeAsText(g); ok {
			return drawn(g, size)
		}
	}
	switch {
	case isString:
		return aligned(g, "%v", " ")
	case verb == 'v' || verb == 's' || verb == 'q':
		return fmt.Sprintf(format, formatted(g, "%v", 'v'))
	case verb == 'c':
		return aligned(g, format, "")
	}
	return aligned(g, format, " ")
}

// sizeAsText returns the bytes that the characters of g take, or false unless the parsers
// accept them all as cells. A grid that holds only tabs counts as numbers, since a tab is 9.
func sizeAsText(g printable) (size int, ok bool) {
	for r := range g.Rows() {
		for c := range g.Cols() {
			char := g.charAt(Point{r, c})
			if !scan.IsCell(char) {
				return 0, false
			}
			size += utf8.RuneLen(char)
			ok = ok || char != '\t'
		}
	}
	return size, ok
}

// drawn prints the characters of g, which take size bytes.
func drawn(g printable, size int) string {
	var text strings.Builder
	text.Grow(size + g.Rows())
	for r := range g.Rows() {
		if r > 0 {
			text.WriteByte('\n')
		}
		for c := range g.Cols() {
			text.WriteRune(g.charAt(Point{r, c}))
		}
	}
	return text.String()
}

// aligned prints each cell by format, right-aligned to the widest, with gap between
// the cells of a row. It formats each cell twice, which takes far less memory than
// keeping them all until the width is known.
func aligned(g printable, format, gap string) string {
	rows, cols := g.Rows(), g.Cols()
	if rows == 0 || cols == 0 {
		return ""
	}
	var cell []byte
	width, extraBytes := 0, 0
	for r := range rows {
		for c := range cols {
			cell = g.appendCell(cell[:0], format, Point{r, c})
			chars := utf8.RuneCount(cell)
			width = max(width, chars)
			extraBytes += len(cell) - chars
		}
	}
	var text strings.Builder
	text.Grow(rows*cols*(width+len(gap)) + rows + extraBytes)
	for r := range rows {
		for c := range cols {
			if c > 0 {
				text.WriteString(gap)
			} else if r > 0 {
				text.WriteByte('\n')
			}
			cell = g.appendCell(cell[:0], format, Point{r, c})
			for range width - utf8.RuneCount(cell) {
				text.WriteByte(' ')
			}
			text.Write(cell)
		}
	}
	return text.String()
}
