package scan

import (
	"strconv"
	"unicode/utf8"
)

func (s *Scanner) Int() int {
	const width = strconv.IntSize / 32 * 9
	v, gap := [1]int{}, [1]byte{}
	if n, _, end := plainInts(v[:], gap[:], s.text, width, 0); n > 0 {
		s.text, s.chars, s.last = s.text[end:], s.chars+end, item
		return v[0]
	}
	s.seek(s.skipGap)
	if !s.numeral.read(s, 0) {
		return 0
	}
	return valueOf[int](s, &s.numeral)
}

func (s *Scanner) Word() string {
	if s.last == item && isComma(s.peek()) {
		s.advance()
	}
	s.seek(func() bool {
		s.skipBlanks()
		return !s.atLineEnd()
	})
	var word []byte
	for ; IsCell(s.peek()) && !isBlank(s.peek()); s.advance() {
		word = utf8.AppendRune(word, s.peek())
	}
	if s.last = item; len(word) == 0 || !s.atLineEnd() && !isBlank(s.peek()) {
		s.failExpecting("a word")
	}
	if s.err != nil {
		return ""
	}
	return string(word)
}

func (s *Scanner) More() bool {
	return s.seek(func() bool {
		if s.last == item {
			s.skipGap()
		}
		s.skipBlanks()
		return !s.atLineEnd()
	})
}

func (s *Scanner) NextCase() bool {
	return s.More() && s.seek(func() bool {
		s.skipBlanks()
		char := s.peek()
		if (char == '-' || char == '+') && (len(s.text) > 1 || s.fill()) {
			char = rune(s.text[1])
		}
		if !isDigit(char) {
			s.skipLine()
		}
		return isDigit(char)
	})
}

func (s *Scanner) Locate(row, col int) (line, column int, ok bool) {
	if uint(row) >= uint(len(s.places.rows)) || uint(col) >= uint(s.places.cols) {
		return 0, 0, false
	}
	line, column = s.places.of(row, col)
	return line, column, true
}

func (s *Scanner) NextColumn() int {
	s.seek(s.skipGap)
	return s.chars + 1
}

func (s *Scanner) IntLine(n int) []int {
	t := newIntCollector[int](s, &s.places, apart)
	t.list = true
	cells, _, _ := t.read(1, n, t.row)
	return cells
}

func (s *Scanner) Ints(rows, cols int) ([]int, int, int) {
	t := newIntCollector[int](s, &s.places, likeFirstRow)
	return t.read(rows, cols, t.row)
}

func (s *Scanner) Digits(rows, cols int) ([]int, int, int) {
	t := newIntCollector[int](s, &s.places, singleDigits)
	return t.read(rows, cols, t.row)
}

func Chars[T byte | rune](s *Scanner, rows, cols int) ([]T, int, int) {
	t := &charCollector[T]{collector: collector[T]{s: s, places: &s.places}}
	return t.read(rows, cols, t.row)
}
