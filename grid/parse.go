package grid

import (
	"golang.org/x/exp/constraints"

	"github.com/gridkit/gridkit/grid/internal/scan"
)

// Parse returns the grid that text draws, a row to a line and a cell to a
// character.
//
// A blank is a cell like any other. Only the margins are dropped: blank lines above and
// below, and columns at either edge that are blank in every row. So an indented raw
// string literal can be parsed as it is.
//
// Rows of different lengths (see [ParseLines]), a control character, a character
// outside ASCII (see [ParseRunes]) and text without cells are errors, of type
// *[ParseError]. Like the other Parse functions, Parse takes the encodings and line
// ends that a [Reader] does, has its limits, and runs in linear time.
func Parse(text string) (*Grid[byte], error) { return parsed(scan.ParseChars[byte](text)) }

// ParseRunes is like [Parse] for any characters, one code point to a cell.
func ParseRunes(text string) (*Grid[rune], error) { return parsed(scan.ParseChars[rune](text)) }

// ParseLines is like [Parse], but keeps blank margins, and fills up with pad each row that
// is shorter than the longest. Empty lines above and below are no rows. An empty line
// between two others is one, and so is any line of blanks. [MaxCells] counts the padding too.
func ParseLines(text string, pad byte) (*Grid[byte], error) {
	return parsed(scan.ParseLines(text, pad))
}

// ParseInts returns the grid of decimal integers that text holds, a row to a
// line, separated as for a [Reader]. Blank lines are skipped.
//
// Rows of different lengths, a number that does not fit T and text without
// numbers are errors, of type *[ParseError]. So is text that has a second reading:
//
//   - A single column with leading zeros is more likely meant for [ParseDigits].
//   - If every row mixes two kinds of separator, one kind may be part of the numbers.
//     It may mark thousands, as in "1,000 2,500" and "1 000;2 500". Between semicolons
//     or tabs it may be a decimal comma, as in "1,5;2,5".
//
// Any other mix is accepted: "1,2 3,4" is a row of four. For a table with labels or
// quotes, use [ParseCSV].
func ParseInts[T constraints.Integer](text string) (*Grid[T], error) {
	return parsed(scan.ParseInts[T](text))
}

// ParseDigits is like [ParseInts] for numbers from 0 to 9, which may be written
// together: 0100 is a row of four.
func ParseDigits(text string) (*Grid[int], error) { return parsed(scan.ParseDigits(text)) }

// ParseFloats is like [ParseInts] for numbers as [strconv.ParseFloat] reads them, such
// as 2.5, 1e-3 and nan, and for the -nan and nan(ind) that C's printf writes. The
// decimal sign is a point. So that a decimal comma is not misread, a row with two
// kinds of separator is always an error.
//
// A line that begins with # is a comment, as in the files of numpy's savetxt. But one
// that has the shape of a row is an error, because its # may be a wall, as in "#,0,#",
// or a spreadsheet's error value, such as #N/A. [ParseCSV] reads such tables.
func ParseFloats[T constraints.Float](text string) (*Grid[T], error) {
	return parsed(scan.ParseFloats[T](text))
}

func parsed[T any](cells []T, rows, cols int, err *scan.Error) (*Grid[T], error) {
	if err != nil {
		return nil, (*ParseError)(err)
	}
	return over(cells, rows, cols), nil
}
