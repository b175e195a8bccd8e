package scan

import (
	"fmt"
	"strings"
)

// A hint ends an error about text of the wrong kind. It names the reader for that text.
const (
	tableHint = "; for a table with labels, quotes or other cells use ParseCSV"
	floatHint = "; for fractions, exponents and lines that begin with # use ParseFloats"
)

// rowHint returns the hint for a row with walls.
func rowHint(line string) string {
	switch {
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
	line := strings.TrimFunc(again.Line(), isBlank)
	hint := tableHint
	switch {
	case char == '#' && !isComment(line):
		hint = rowHint(line)
	case char == '#', char == '.', (char == 'e' || char == 'E') && s.numeral.length > 0:
		hint = floatHint
	}
	s.err.Err = fmt.Errorf("%w%s", s.err.Err, hint)
}

// isComment reports whether a line begins with #, and is no row: neither one that
// ParseFloats refuses, nor one of a maze such as #..#.
func isComment(line string) bool {
	isMaze := strings.Count(line, "#") > 1 && !strings.ContainsFunc(line, isGap)
	return strings.HasPrefix(line, "#") && !isMaze && !mayBeRow(line)
}
