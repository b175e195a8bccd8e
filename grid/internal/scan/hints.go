package scan

import (
	"fmt"
	"strings"
	"unicode"
)

// A hint ends an error about text of the wrong kind. It names the reader for that text.
const (
	tableHint = "; for a table with labels, quotes or other cells use ParseCSV"
	floatHint = "; for fractions, exponents and lines that begin with # use ParseFloats"
)

// rowHint returns the hint for a row with walls.
func rowHint(line string) string {
	switch line = strings.TrimFunc(line, isBlank); {
	case strings.ContainsAny(line, ",;\t"):
		return tableHint
	case strings.ContainsFunc(line, isBlank):
		return "; for characters with blanks between them use Reader.Bytes"
	}
	return "; for a grid of characters use Parse"
}

// addHint adds a hint to the fault, if a character or a field that is no integer caused it.
// The fault's line is taken from text, which is all that s has read.
func (s *Scanner) addHint(text string) {
	char := s.unexpected
	if !IsCell(char) || isBlank(char) {
		return
	}
	again := fromString(text)
	for range s.err.Line - 1 {
		again.Line()
	}
	line := again.Line()
	hint := tableHint
	switch {
	case char == '#' && !looksLikeComment(line):
		hint = rowHint(line)
	case char == '#', char == '.', (char == 'e' || char == 'E') && s.numeral.length > 0:
		hint = floatHint
	}
	s.err.Err = fmt.Errorf("%w%s", s.err.Err, hint)
}

// looksLikeComment reports whether a line is # and then words, as opposed to cells. It
// is rougher than a commentSkipper, which a program that reads only integers need not carry.
func looksLikeComment(line string) bool {
	rest, ok := strings.CutPrefix(strings.TrimFunc(line, isBlank), "#")
	return ok && (rest == "" || !strings.Contains(rest, "#") && strings.IndexFunc(rest, isSeparator) != 0 && strings.ContainsFunc(rest, unicode.IsLower))
}
