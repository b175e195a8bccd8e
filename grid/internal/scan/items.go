package scan

// Int reads an integer, from this line or a later one.
func (s *Scanner) Int() int {
	s.seekValue()
	if v, ok := s.fastInt(); ok {
		return v
	}
	if !s.readNumeral(0) {
		return 0
	}
	return valueOf[int](s)
}

// NextColumn moves to the next number, and returns its column.
func (s *Scanner) NextColumn() int {
	s.seekValue()
	return s.chars + 1
}

// IntList reads n integers, on any number of lines.
func (s *Scanner) IntList(n int) []int {
	s.checkSize(1, n)
	var list []int
	for len(list) < n && s.err == nil {
		list = append(grow(list, 1, n), s.Int())
	}
	if s.err != nil {
		return nil
	}
	return list
}

// Word reads the characters up to the next blank, from this line or a later one.
func (s *Scanner) Word() string {
	if s.last == number && isSeparator(s.peek()) {
		s.advance()
	}
	s.seek(s.skipBlanks)
	s.mark()
	goesOn := s.skipWhile(func(char rune) bool { return IsCell(char) && !isBlank(char) })
	if s.offset() == s.markOffset || goesOn && !isBlank(s.peek()) {
		s.failExpecting("a word")
	}
	s.last = word
	return string(s.sinceMark())
}

// Line reads the rest of this line, or the next one if this one is used up.
func (s *Scanner) Line() string {
	if s.last == word && !s.skipBlanks() || s.last == number && !s.skipGap() {
		s.endLine()
	}
	if s.peek() == endOfText {
		s.failExpecting("a line")
	}
	s.mark()
	s.skipLine()
	line := string(s.sinceMark())
	s.endLine()
	return line
}
