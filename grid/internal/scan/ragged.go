package scan

import "bytes"

// ParseLines returns the lines of text as rows, with the short ones padded. Empty lines
// above and below are left out.
func ParseLines(text string, pad byte) (cells []byte, rows, cols int, err *Error) {
	s := fromString(text)
	s.skipEmptyLines()
	cells, rows, cols = s.readRagged(pad, s.skipEmptyLines)
	return cells, rows, cols, s.err
}

// skipEmptyLines reports whether it found a line that is not empty.
func (s *Scanner) skipEmptyLines() bool { return s.seek(s.lineGoesOn) }

func (s *Scanner) lineGoesOn() bool { return !s.atLineEnd() }

// Block is like ParseLines for the next lines that are not empty.
func (s *Scanner) Block(pad byte) (cells []byte, rows, cols int) {
	s.leaveHeader()
	s.skipEmptyLines()
	top := s.lines
	cells, rows, cols = s.readRagged(pad, s.lineGoesOn)
	s.endLine()
	s.places.reset(cols)
	for r := range rows {
		s.places.addRow(top + r + 1)
		s.places.addRun(1)
	}
	return cells, rows, cols
}

// readRagged reads lines for as long as nextRow finds one, and pads them to the longest.
// The lines that nextRow skips are empty rows.
func (s *Scanner) readRagged(pad byte, nextRow func() bool) (cells []byte, rows, cols int) {
	lines := bytes.Repeat([]byte{' '}, s.chars) // the indentation that NextCase consumed
	for top := s.lines; nextRow(); {
		for ; rows < s.lines-top; rows++ {
			lines = append(lines, '\n')
		}
		for ; !s.atLineEnd(); s.advance() {
			lines = append(lines, cellOf[byte](s))
		}
		lines = append(lines, '\n')
		rows++
		cols = max(cols, s.chars)
		s.checkSize(rows, cols)
		s.last = word
		s.endLine()
	}
	if cols == 0 {
		s.failExpecting("a grid")
	}
	if s.err != nil {
		return nil, 0, 0
	}
	cells = bytes.Repeat([]byte{pad}, rows*cols)
	for r := range rows {
		end := bytes.IndexByte(lines, '\n')
		copy(cells[r*cols:], lines[:end])
		lines = lines[end+1:]
	}
	return cells, rows, cols
}
