package grid

import (
	"github.com/gridkit/gridkit/grid/internal/scan"
	"golang.org/x/exp/constraints"
)

// Parse returns the grid that text draws, a row to a line and a cell to a
// character.
//
// A blank is a cell like any other. Only the margins go: blank lines above and
// below, and columns at either edge that are blank in every row. So an indented
// raw string literal is a fine grid.
//
// Rows of different lengths, a control character, a character outside ASCII
// (see [ParseRunes]) and text without cells are errors, of type *[ParseError].
// Like the other Parse functions, Parse takes the encodings and line ends that a
// [Reader] does, has its limits, and runs in linear time.
func Parse(text string) (*Grid[byte], error) { return parse(text, scan.Picture[byte]) }

// ParseRunes is like [Parse] for any characters, one code point to a cell.
func ParseRunes(text string) (*Grid[rune], error) { return parse(text, scan.Picture[rune]) }

// ParseInts returns the grid of decimal integers that text holds, a row to a
// line, set apart as for a [Reader]. Blank lines are skipped.
//
// Rows of different lengths, a number that does not fit T and text without
// numbers are errors, of type *[ParseError]. So is a single column with leading
// zeros, which is more likely a job for [ParseDigits].
func ParseInts[T constraints.Integer](text string) (*Grid[T], error) {
	return parse(text, scan.AllInts[T])
}

// ParseDigits is like [ParseInts] for numbers from 0 to 9, which may be run
// together: 0100 is a row of four.
func ParseDigits(text string) (*Grid[int], error) { return parse(text, scan.AllDigits) }

func parse[T any](text string, read func(*scan.Scanner) ([]T, int, int)) (*Grid[T], error) {
	s := scan.NewString(text)
	g := over(read(s))
	if err := errorOf(s); err != nil {
		return nil, err
	}
	return g, nil
}
