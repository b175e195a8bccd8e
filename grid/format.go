package grid

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid/internal/scan"
)

// String returns g a row to a line, with no newline after the last.
//
// A grid of bytes or runes that are all text is drawn a character a cell, as
// [Parse] and [ParseRunes] read it; they drop blank margins. Any other grid is
// printed in right-aligned columns, as [ParseInts] reads it. As uint8 and int32 are
// byte and rune, print such numbers with %d; see [Grid.Format].
func (g *Grid[T]) String() string {
	if g.isText() {
		return g.aligned("%c", "")
	}
	return g.aligned("%v", " ")
}

// Format implements [fmt.Formatter]. The verbs %v, %s and %q print
// [Grid.String]. Any other verb applies to each cell: %c draws characters side
// by side, and the rest, such as %d or %.2f, give aligned columns.
func (g *Grid[T]) Format(f fmt.State, verb rune) {
	switch format := fmt.FormatString(f, verb); verb {
	case 'v', 's', 'q':
		fmt.Fprintf(f, format, g.String())
	case 'c':
		fmt.Fprint(f, g.aligned(format, ""))
	default:
		fmt.Fprint(f, g.aligned(format, " "))
	}
}

// isText reports whether g holds characters that the parsers accept as cells.
// Tabs alone are taken for the number 9.
func (g *Grid[T]) isText() bool {
	text := false
	for _, v := range g.All() {
		char := rune(-1)
		switch v := any(v).(type) {
		case byte:
			if v < utf8.RuneSelf {
				char = rune(v)
			}
		case rune:
			char = v
		}
		if !scan.IsCell(char) {
			return false
		}
		text = text || char != '\t'
	}
	return text
}

// aligned prints each cell by format, right-aligned to the widest, with gap
// between the cells of a row.
func (g *Grid[T]) aligned(format, gap string) string {
	cells, width := Map(g, func(v T) string { return fmt.Sprintf(format, v) }), 0
	for _, cell := range cells.store().Data {
		width = max(width, utf8.RuneCountInString(cell))
	}
	var text strings.Builder
	for p, cell := range cells.All() {
		if p.Col > 0 {
			text.WriteString(gap)
		} else if p.Row > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(strings.Repeat(" ", width-utf8.RuneCountInString(cell)))
		text.WriteString(cell)
	}
	return text.String()
}
