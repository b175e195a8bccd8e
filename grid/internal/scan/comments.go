package scan

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A commentSkipper skips the lines that begin with #. A row may begin with # too, as a wall
// or as a spreadsheet's error value, so it refuses a line that has the shape of a row.
type commentSkipper struct {
	s        *Scanner
	suspects []suspect // the lines that are rows if the grid turns out to have their width
}

type suspect struct {
	line, column int
	text         string
}

// A line that begins with one of these is never a comment, whatever its shape.
var englishErrorValues = []string{"#CALC!", "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"}

// skip consumes a comment, and reports whether the line has data instead.
func (c *commentSkipper) skip() bool {
	s := c.s
	if !s.skipGap() {
		return false
	}
	if s.peek() != '#' {
		return true
	}
	column := s.chars + 1
	s.mark()
	s.skipLine()
	text := strings.TrimRightFunc(string(s.sinceMark()), isBlank)
	isEnglishError := slices.ContainsFunc(englishErrorValues, func(value string) bool { return strings.HasPrefix(text, value) })
	switch line := (suspect{s.lines + 1, column, text}); {
	case !isEnglishError && !mayBeRow(text):
	case isEnglishError || isTableRow(text):
		// The width is no guide here: cells may be empty, or have a decimal comma.
		c.refuse(line)
	default:
		c.suspects = append(c.suspects, line)
	}
	return false
}

// refuseRows fails if a skipped line was a row of a grid of the given size. A comment that
// states the size is no row.
func (c *commentSkipper) refuseRows(rows, cols int) {
	size := []string{"#", strconv.Itoa(rows), strconv.Itoa(cols)}
	for _, line := range c.suspects {
		if cells := strings.FieldsFunc(line.text, isGap); len(cells) == cols && !slices.Equal(cells, size) {
			c.refuse(line)
		}
	}
}

func (c *commentSkipper) refuse(line suspect) {
	first := strings.FieldsFunc(line.text, isGap)[0]
	if first == "#" {
		c.s.FailAt(line.line, line.column, "expected a number, found a row that begins with #; if it is a comment, put a word after its #%s", rowHint(line.text))
		return
	}
	c.s.FailAt(line.line, line.column, "expected a number, found the spreadsheet error %.*s; if the line is a comment, put a blank after its #%s",
		quotedDigits, first, tableHint)
}

// isTableRow reports whether the first cell of a line ends as it would in a table. A tab
// after a lone # is common in comments, and so is no sign.
func isTableRow(line string) bool {
	if rest := strings.TrimLeft(line[1:], " "); strings.IndexFunc(line[1:], isGap) == 0 {
		return strings.IndexFunc(rest, isSeparator) == 0
	}
	return strings.ContainsAny(line, ",;\t")
}

// mayBeRow reports whether a line that begins with # has the shape of a row. Its first cell
// is a wall or an error value, and the others are those or numbers. A maze may also have
// marks of one character, such as S.
func mayBeRow(line string) bool {
	cells := strings.FieldsFunc(line, isGap)
	first, rest := cells[0], cells[1:]
	if len(rest) == 0 {
		// In a script without capitals, a single word is far more likely a title.
		isCode := strings.ContainsFunc(first[1:], func(char rune) bool { return unicode.IsUpper(char) || unicode.IsPunct(char) })
		return isErrorValue(first) && (isCode || isTableRow(line))
	}
	isMaze := first == "#" && (slices.Contains(rest, "#") || isTableRow(line) && slices.ContainsFunc(rest, isNumber))
	isCell := func(cell string) bool {
		return cell == "#" || isErrorValue(cell) || isNumber(cell) || isMaze && utf8.RuneCountInString(cell) == 1
	}
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isCell(cell) })
}

func isNumber(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return !errors.Is(err, strconv.ErrSyntax) || isPrintedNaN(cell)
}

// isErrorValue reports whether cell looks like a spreadsheet's error value. In any
// language, that is # and a word without small letters (#NV, #¡VALOR!, #Н/Д), or the
// #### of a column that is too narrow.
func isErrorValue(cell string) bool {
	name, ok := strings.CutPrefix(cell, "#")
	if !ok {
		return false
	}
	if strings.Trim(name, "#") == "" {
		return len(cell) >= 3
	}
	name = strings.TrimLeft(name, "¡¿")
	return strings.IndexFunc(name, unicode.IsLetter) == 0 && !strings.ContainsFunc(name, unicode.IsLower)
}
