package scan

import (
	"encoding/csv"
	"errors"
	"strings"
	"unicode/utf8"
)

// A recordReader reads the records of a table with encoding/csv. Its Scanner decodes the
// text first, and keeps the first fault.
type recordReader struct {
	*Scanner
	decoded     []string // the lines
	filledLines int      // how many of them are not empty
	csv         *csv.Reader
}

func newRecordReader(text string) *recordReader {
	r := &recordReader{Scanner: fromString(text)}
	for r.skipEmptyLines() {
		r.decoded = append(r.decoded, make([]string, r.lines-len(r.decoded))...)
		r.decoded = append(r.decoded, r.Line())
		r.filledLines++
	}
	separator := separatorOf(r.decoded)
	// Package csv would take a line of blanks for a record, and refuse blanks after a quote.
	for i, line := range r.decoded {
		r.decoded[i] = strings.TrimRightFunc(line, func(char rune) bool { return isBlank(char) && char != separator })
	}
	r.csv = csv.NewReader(strings.NewReader(strings.Join(r.decoded, "\n")))
	r.csv.Comma = separator
	r.csv.TrimLeadingSpace = separator != '\t' // it would drop the tabs around an empty field
	r.csv.FieldsPerRecord = -1
	r.csv.ReuseRecord = true
	return r
}

// separatorOf returns the separator that stands outside quotes on the most lines. A comma
// loses a tie, because it may be a decimal sign. Tabs may be only indentation, so they
// count where they stand between two words, or if there is no other separator.
func separatorOf(lines []string) rune {
	var tabs, semicolons, commas int
	hasTab, quoted := false, false
	for _, line := range lines {
		var tab, semicolon, comma int
		afterWord, afterTab := false, false
		for _, char := range line {
			switch {
			case quoted:
			case char == ',':
				comma, afterWord = 1, false
			case char == ';':
				semicolon, afterWord = 1, false
			case char == '\t':
				hasTab, afterTab = true, afterWord
			case !isBlank(char):
				if afterWord && afterTab {
					tab = 1
				}
				afterWord, afterTab = true, false
			}
			quoted = quoted != (char == '"')
		}
		tabs += tab
		semicolons += semicolon
		commas += comma
	}
	switch {
	case hasTab && tabs >= max(semicolons, commas):
		return '\t'
	case semicolons >= commas:
		return ';'
	}
	return ','
}

// next returns the fields of the next record, without the blanks around them. They are
// valid until the following call. At the end, or after a fault, it returns nil.
func (r *recordReader) next() []string {
	if r.err != nil {
		return nil
	}
	fields, err := r.csv.Read()
	var fault *csv.ParseError
	if errors.As(err, &fault) {
		r.FailAt(fault.Line, r.columnOf(fault.Line, fault.Column), "%w", fault.Err)
	}
	if err != nil {
		return nil
	}
	for i, field := range fields {
		fields[i] = strings.TrimFunc(field, isBlank)
	}
	return fields
}

// line returns the line on which the record read last begins.
func (r *recordReader) line() int {
	line, _ := r.csv.FieldPos(0)
	return line
}

// failAtField records a fault in a field of the record read last.
func (r *recordReader) failAtField(i int, format string, args ...any) {
	line, offset := r.csv.FieldPos(i)
	r.FailAt(line, r.columnOf(line, offset), format, args...)
}

// columnOf turns a column in bytes into one in characters.
func (r *recordReader) columnOf(line, offset int) int {
	text := r.decoded[line-1]
	return utf8.RuneCountInString(text[:min(offset-1, len(text))]) + 1
}
