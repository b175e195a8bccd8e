package scan

import "strings"

// A comma or a blank can stand inside a number, as in 1,000 or 1,5. If the width of a
// grid is given, counting the values catches that. This file is for grids without a
// given width, where the only sign is a row that mixes two kinds of separator.

// A mixDetector notices a row with two kinds of separator.
type mixDetector struct {
	kind  token // of the row's first separator
	mixed bool
	// The first separator of another kind, and the column of the value after it.
	other        token
	line, column int
}

// see takes note of the separator that s has just consumed.
func (m *mixDetector) see(s *Scanner) {
	if m.kind == nothing {
		m.kind = s.last
	}
	if m.kind != s.last && !m.mixed {
		*m = mixDetector{kind: m.kind, mixed: true, other: s.last, line: s.lines + 1, column: s.chars + 1}
	}
}

// fail makes the mixed row the error of s.
func (m *mixDetector) fail(s *Scanner) {
	names := [...]string{number: "blanks", comma: "commas", semicolon: "semicolons"}
	s.FailAt(m.line, m.column, "expected one kind of separator in a row, found two: %s and %s; remove any that are inside numbers, or use ParseCSV",
		names[m.kind], names[m.other])
}

// otherWidths holds, for each way to write numbers with commas or blanks inside, how
// many such numbers a row has. It is 0 where the row cannot be read in that way.
type otherWidths [4]int

// otherWidthsOf returns the widths of a row of integers.
func otherWidthsOf(row []byte) otherWidths {
	text := strings.Map(func(char rune) rune {
		if isBlank(char) && char != '\t' {
			return ' '
		}
		return char
	}, strings.TrimFunc(string(row), isGap))

	// A spreadsheet's cells may also have a decimal comma.
	isCell := func(field string) bool {
		whole, fraction, hasComma := strings.Cut(field, ",")
		return isGrouped(field, ",") || isGrouped(whole, " ") && (!hasComma || allDigits(fraction))
	}
	return otherWidths{
		countFields(text, " \t", func(field string) bool { return isGrouped(field, ",") }), // 1,000 2,500
		countFields(text, ",", func(field string) bool { return isGrouped(field, " ") }),   // 1 000,2 500
		countFields(text, ";", isCell), // 1,5;2,5
		countFields(text, "\t", isCell),
	}
}

// shared returns the widths on which w and v agree.
func (w otherWidths) shared(v otherWidths) otherWidths {
	for i := range w {
		if w[i] != v[i] {
			w[i] = 0
		}
	}
	return w
}

func (w otherWidths) isEmpty() bool { return w == otherWidths{} }

// countFields splits text at the separators, and returns the number of fields, or 0 if
// one of them is not valid.
func countFields(text, separators string, valid func(string) bool) int {
	fields := strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(separators, char) })
	for _, field := range fields {
		if !valid(strings.Trim(field, " \t")) {
			return 0
		}
	}
	return len(fields)
}

// isGrouped reports whether text is one integer, in which mark may separate groups of
// digits: 1,000,000, or 10,00,000 as in India.
func isGrouped(text, mark string) bool {
	first, rest, more := strings.Cut(strings.TrimLeft(text, "+-"), mark)
	if !allDigits(first) || more && (len(first) > 3 || first[0] == '0') {
		return false
	}
	for more {
		var group string
		group, rest, more = strings.Cut(rest, mark)
		fits := len(group) == 3 || len(group) == 2 && more && len(first) <= 2 && mark == ","
		if !fits || !allDigits(group) {
			return false
		}
	}
	return true
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
