package scan

import "golang.org/x/exp/constraints"

// A spelling is the way in which a row of numbers may be written.
type spelling uint8

const (
	apart        spelling = iota // 0 1 10 0
	joined                       // 0100
	likeFirstRow                 // one of the two, and the same in every row
	singleDigits                 // either of the two, with cells from 0 to 9
)

// A intCollector reads rows of integers.
type intCollector[T constraints.Integer] struct {
	collector[T]
	spelling spelling
	width    int // of the longest number for the fast path
	numeral  numeral
}

func newIntCollector[T constraints.Integer](s *Scanner, p *places, how spelling) *intCollector[T] {
	t := &intCollector[T]{collector: collector[T]{s: s, places: p}, spelling: how, width: safeWidth[T]()}
	if how == singleDigits {
		t.width = 1
	}
	return t
}

// row is a rowReader.
func (t *intCollector[T]) row(cols int) (found int, ok bool) {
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
		s.Fail(n.column, "expected digits with nothing between them, as in the first row, found %s", n.text())
	}
	for more := true; more; more = s.skipGap() && n.read(s, 0) {
		if t.spelling == singleDigits && (n.sign != "" || n.length > 1) {
			s.Fail(n.column, "expected a single digit, found %s", n.text())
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
func (t *intCollector[T]) addPlain(limit int) int {
	s, p := t.s, t.places
	cells, gaps := t.cells[len(t.cells):cap(t.cells)], p.gaps[len(p.gaps):cap(p.gaps)]
	added, start, end := plainInts(cells[:min(limit, len(cells), len(gaps))], gaps, s.text, t.width, p.last-s.chars-1)
	t.cells, p.gaps, p.last = t.cells[:len(t.cells)+added], p.gaps[:len(p.gaps)+added], s.chars+start+1
	s.text, s.chars = s.text[end:], s.chars+end
	if added > 0 {
		s.last = item
	}
	return added
}
