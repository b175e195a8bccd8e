package scan

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ParseCSV returns the cells of the table that text holds, without its labels.
func ParseCSV[T any](text string, cell func(string) (T, error)) (cells []T, rows, cols int, err *Error) {
	t := &table[T]{in: newRecordReader(text), cell: cell}
	emptyLine := 0 // the first empty row since the last row of data
	for fields := t.in.next(); fields != nil; fields = t.in.next() {
		switch {
		case t.isEmpty(fields):
			emptyLine = cmp.Or(emptyLine, t.in.line())
			continue
		case t.width == 0 && t.takeLabels(fields):
			continue
		case rows > 0 && emptyLine > 0:
			t.in.FailAt(emptyLine, 0, "expected a row of values, found only empty fields inside the table")
		}
		emptyLine = 0
		t.addRow(fields)
		rows++
	}
	if rows == 0 {
		t.in.Fail(0, "expected a row of values, found %w", io.ErrUnexpectedEOF)
	}
	if t.in.err != nil {
		return nil, 0, 0, t.in.err
	}
	return t.cells, rows, len(t.cells) / rows, nil
}

// A table tells labels from data, and gathers the data.
type table[T any] struct {
	in    *recordReader
	cell  func(string) (T, error)
	width int             // in fields; 0 until the header or the first row is read
	index map[string]bool // the labels in the first column; nil if that column is data
	cells []T
}

func (t *table[T]) refuses(field string) bool {
	_, err := t.cell(field)
	return err != nil
}

func isFilled(field string) bool { return field != "" }

// isEmpty reports whether a record is an empty line as a spreadsheet saves it.
func (t *table[T]) isEmpty(fields []string) bool {
	return !slices.ContainsFunc(fields, isFilled) && t.refuses("")
}

// takeLabels reports whether a record above the data is a title or the header. For any
// record but a title, it also sets the width of the table.
func (t *table[T]) takeLabels(fields []string) bool {
	first, rest := fields[0], fields[1:]
	switch {
	case first == "" && len(rest) > 0 && (countsFrom(0, rest) || countsFrom(1, rest) || t.areNames(rest)) && t.refuses(""):
		t.index = map[string]bool{}
	case first == "" && len(rest) >= 3 && countsFrom(0, rest):
		t.in.FailAt(t.in.line(), 0, "the first row is the header that pandas writes, but its empty corner is accepted as a cell; "+
			"let your function refuse an empty field, or save with header=False, index=False")
	case t.isTitle(fields):
		return true
	case len(rest) > 0 && slices.Index(rest, "") == len(rest)-1 && t.refuses(""):
		t.valueOf(fields, len(rest)) // fails, and so blames the last separator and not a label
	case len(fields) >= 3 && countsFrom(0, fields):
		t.in.FailAt(t.in.line(), 0, "the first row counts from 0, so it may be data or the header that pandas writes; "+
			"if it is a header, remove it or save with header=False; if it is data, put a line of names such as V1,V2,V3 above it")
	case !t.areNames(fields):
		t.width = len(fields)
		return false
	}
	t.width = len(fields)
	return true
}

func (t *table[T]) isTitle(fields []string) bool {
	i := slices.IndexFunc(fields, isFilled)
	return i >= 0 && !slices.ContainsFunc(fields[i+1:], isFilled) && t.areNames(fields[i:i+1])
}

// areNames reports whether the fields all differ, begin with a letter and are no data.
func (t *table[T]) areNames(fields []string) bool {
	seen := map[string]bool{}
	for _, field := range fields {
		initial, _ := utf8.DecodeRuneInString(field)
		if !unicode.IsLetter(initial) || seen[field] || !t.refuses(field) {
			return false
		}
		seen[field] = true
	}
	return true
}

func countsFrom(start int, fields []string) bool {
	for i, field := range fields {
		if field != strconv.Itoa(start+i) {
			return false
		}
	}
	return true
}

func (t *table[T]) addRow(fields []string) {
	if len(fields) != t.width {
		t.in.FailAt(t.in.line(), 0, "expected %s, found %d", plural(t.width, "field"), len(fields))
	}
	first := 0
	if t.index != nil {
		if t.index[fields[0]] {
			t.in.failAtField(0, "expected a new row label, since the table's corner is empty, found %.*q again", quotedDigits, fields[0])
		}
		t.index[fields[0]] = true
		first = 1
	}
	if len(t.cells)+len(fields)-first > MaxCells {
		t.in.FailAt(t.in.line(), 0, "%w: the table has over %d cells", ErrTooLarge, MaxCells)
	}
	if t.cells == nil && t.in.err == nil {
		// Each row takes a line, and each field but the last a byte.
		t.cells = make([]T, 0, min(int64(t.in.filledLines)*int64(len(fields)-first), t.in.arrived+1, MaxCells))
	}
	for i := first; i < len(fields) && t.in.err == nil; i++ {
		t.cells = append(t.cells, t.valueOf(fields, i))
	}
}

func (t *table[T]) valueOf(fields []string, i int) T {
	field := fields[i]
	if !utf8.ValidString(field) {
		t.in.failAtField(i, "expected a value, found %s", describe(notUTF8))
	}
	if strings.IndexByte(field, 0) >= 0 {
		t.in.failAtField(i, "expected a value, found %s", describe(0))
	}
	v, err := t.cell(field)
	if err != nil && field == "" {
		t.in.failAtField(i, "expected a value, found an empty field: %w", err)
	} else if err != nil {
		t.in.failAtField(i, "%w", err)
	}
	return v
}
