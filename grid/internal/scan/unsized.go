package scan

import (
	"io"

	"golang.org/x/exp/constraints"
)

func AllInts[T constraints.Integer](s *Scanner) ([]T, int, int) { return parseNumbers[T](s, apart) }

func AllDigits(s *Scanner) ([]int, int, int) { return parseNumbers[int](s, singleDigits) }

func parseNumbers[T constraints.Integer](s *Scanner, how spelling) ([]T, int, int) {
	t := newIntCollector[T](s, new(places), how)
	t.total = min(len(s.whole), MaxCells)
	rows, cols := 0, 0
	for ; ; rows++ {
		found, ok := t.row(max(MaxCells-len(t.cells), 1))
		if !ok {
			break
		}
		if rows == 0 {
			cols = found
		}
		switch n := &t.numeral; {
		case found != cols:
			s.Fail(0, "expected %s, found %d", plural(cols, "value"), found)
		case cols > MaxCells/(rows+1):
			s.Fail(0, "%w: a grid of over %d cells", ErrTooLarge, MaxCells)
		case cols == 1 && n.sign == "" && n.length > 1 && n.digits[0] == '0':
			s.Fail(n.column, "expected one number, found %s; for a row of digits use ParseDigits", n.text())
		}
	}
	if rows == 0 {
		s.Fail(0, "expected a grid, found %w", io.ErrUnexpectedEOF)
	}
	if s.err != nil {
		return nil, 0, 0
	}
	return t.cells, rows, cols
}
