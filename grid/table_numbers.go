package grid

import "golang.org/x/exp/constraints"

// A spelling is the way in which a row of numbers may be written.
type spelling uint8

const (
	apart        spelling = iota // 0 1 10 0
	joined                       // 0100
	likeFirstRow                 // one of the two, and the same in every row
	singleDigits                 // either of the two, with cells from 0 to 9
)

// A numberTable reads rows of integers.
type numberTable[T constraints.Integer] struct {
	table[T]
	spelling spelling
	numeral  numeral
}

func newNumberTable[T constraints.Integer](s *scanner, p *places, how spelling) *numberTable[T] {
	return &numberTable[T]{table: table[T]{s: s, places: p}, spelling: how}
}

// row is a rowReader.
func (t *numberTable[T]) row(cols int) (found int, ok bool) {
	s, n := t.s, &t.numeral
	if !s.seek(s.skipGap) || !n.read(s, cols) {
		return 0, false
	}
	if cols > 0 {
		t.places.addRow(s.lines + 1)
	}
	oneRun := !s.skipGap() && n.sign == ""
	if t.spelling == likeFirstRow {
		if t.spelling = apart; oneRun && n.length > 1 && cols > 1 {
			t.spelling = joined
		}
	}
	switch {
	case oneRun && t.spelling != apart:
		for i, digit := range n.digits[:min(cols, n.length)] {
			t.add(T(digit-'0'), n.column+i)
		}
		return n.length, true
	case t.spelling == joined:
		s.fail(n.column, "expected digits with nothing between them, as in the first row, found %s", n.text())
	}
	for more := true; more; more = s.skipGap() && n.read(s, 0) {
		if t.spelling == singleDigits && (n.sign != "" || n.length > 1) {
			s.fail(n.column, "expected a single digit, found %s", n.text())
		}
		if found++; found <= cols {
			t.add(valueOf[T](s, n), n.column)
			found += t.addPlain(cols - found)
		}
	}
	return found, true
}

// addPlain adds up to limit numbers that the fast path can read, and returns how
// many.
func (t *numberTable[T]) addPlain(limit int) (added int) {
	const oneByteGap = 0x7f
	text, chars, last := t.s.text, t.s.chars, t.places.last
	cells, gaps := t.cells, t.places.gaps
	for limit = min(limit, cap(cells)-len(cells)); added < limit; added++ {
		v, start, end := plainInt(text)
		column := chars + start + 1
		if end == 0 || int(T(v)) != v || T(v) < 0 != (v < 0) || column-last > oneByteGap ||
			t.spelling == singleDigits && end-start > 1 {
			break
		}
		cells, gaps = append(cells, T(v)), append(gaps, byte(column-last))
		text, chars, last = text[end:], chars+end, column
	}
	if added > 0 {
		t.s.text, t.s.chars, t.s.last, t.places.last = text, chars, item, last
		t.cells, t.places.gaps = cells, gaps
	}
	return added
}
