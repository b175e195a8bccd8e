package scan

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strconv"

	"golang.org/x/exp/constraints"
)

// This file has the fast paths. Each reads the usual spelling of a number or of a whole
// row straight from the buffer. At anything else it consumes nothing and reports false.
// The general code then reads the same text, and is the only one to report errors.

// fastInt reads an integer that comes next, and is too short to overflow.
func (s *Scanner) fastInt() (int, bool) {
	const maxDigits = strconv.IntSize / 32 * 9
	v, sign, begin := 0, 1, 0
	for i, char := range s.text {
		switch {
		case isDigit(rune(char)):
			v = 10*v + int(char-'0')
		case char == '-' && i == 0:
			sign, begin = -1, 1
		case i > begin && i-begin <= maxDigits && (char == ' ' || char == '\n' || char == '\t' || char == ','):
			s.advanceBy(i)
			s.last = number
			return sign * v, true
		default:
			return 0, false
		}
	}
	return 0, false
}

// peekLine returns the rest of the line without consuming it, or nil if that is much
// longer than limit. The result ends in a newline even if the text does not, and is valid
// until the next peek.
func (s *Scanner) peekLine(limit int) []byte {
	limit = min(limit, MaxLineLen-int(s.offset()-s.lineOffset))
	for searched := 0; searched <= limit; {
		if i := bytes.IndexByte(s.text[searched:], '\n'); i >= 0 {
			return s.text[:searched+i+1]
		}
		searched = len(s.text)
		if !s.fill() {
			return append(s.text, '\n')
		}
	}
	return nil
}

// allBetween reports whether each byte of text is from lo to hi, which are ASCII.
func allBetween(text []byte, lo, hi byte) bool {
	// Eight bytes are tested at once: each of the two results has a top bit set if a
	// byte is too low or too high.
	const ones = 0x0101010101010101
	for ; len(text) >= 8; text = text[8:] {
		eight := binary.LittleEndian.Uint64(text)
		if ((eight-ones*uint64(lo))|(eight+ones*uint64(0x7f-hi)))&(ones*0x80) != 0 {
			return false
		}
	}
	for _, char := range text {
		if char-lo > hi-lo {
			return false
		}
	}
	return true
}

// fastRow reads a row of cols printable ASCII characters that stand side by side, on a
// line of their own that is not indented.
func (c *charCollector[T]) fastRow(cols int) bool {
	s := c.s
	line := s.peekLine(cols)
	if cols == 0 || len(line) <= cols || line[0] == ' ' || line[cols-1] == ' ' {
		return false
	}
	if !allBetween(line[:cols], ' ', '~') || !allBetween(line[cols:len(line)-1], ' ', ' ') {
		return false
	}
	c.spelling = joined
	s.places.addRow(s.lines + 1)
	s.places.addRun(1)
	cells := c.extend(cols)
	if text, ok := any(cells).([]byte); ok {
		copy(text, line)
	} else {
		for i := range cells {
			cells[i] = T(line[i])
		}
	}
	s.advanceBy(len(line) - 1)
	s.last = word
	return true
}

// fastRow reads a row of two to cols numbers, and returns how many it found.
func (c *intCollector[T]) fastRow(cols int) (found int, ok bool) {
	const bytesPerNumber = 24 // more than the usual spelling needs
	s := c.s
	line := s.peekLine(bytesPerNumber * cols)
	length := len(line) - 1
	switch {
	case length < 2:
	case !allBetween(line[:length], '0', '9'):
		found = c.addSeparated(line, cols)
	case length <= cols && (c.spelling == joined || c.spelling == singleDigits):
		found = length
		s.places.addRun(s.chars + 1)
		cells := c.extend(found)
		for i := range cells {
			cells[i] = T(line[i] - '0')
		}
	}
	if found == 0 {
		return 0, false
	}
	s.advanceBy(length)
	s.last = number
	return found, true
}

// addSeparated adds the two to cols numbers of line, and returns how many. If the line is
// of another form, it adds none.
func (c *intCollector[T]) addSeparated(line []byte, cols int) int {
	maxWidth := safeDigits[T]()
	if c.spelling == singleDigits {
		maxWidth = 1
	}
	unsigned := ^T(0) > 0
	if c.spelling == joined || unsigned && bytes.IndexByte(line, '-') >= 0 {
		return 0
	}
	p := &c.s.places
	room := min(cols, len(line)/2)
	c.cells = grow(c.cells, room, c.limit)
	c.reserveDeltas(binary.MaxVarintLen32 + room)
	deltas := binary.AppendUvarint(p.deltas, uint64(c.s.chars+1))
	found := splitInts(line, c.cells[len(c.cells):][:room], deltas[len(deltas):][:room], maxWidth)
	if found < 2 {
		return 0
	}
	c.cells = c.cells[:len(c.cells)+found]
	p.deltas = deltas[:len(deltas)+found-1]
	if c.spelling == likeFirstRow {
		c.spelling = apart
	}
	return found
}

// splitInts stores the numbers of line in cells, and the distance from each to the next in
// deltas, as a varint of one byte. It returns their count, or 0 if anything does not fit.
//
// A number has at most maxWidth characters. After it comes the line's newline, or a
// separator and any spaces. The separator must be the same throughout.
func splitInts[T constraints.Integer](line []byte, cells []T, deltas []byte, maxWidth int) int {
	const maxDelta = 0x7f
	first := slices.IndexFunc(line, func(char byte) bool { return char == ' ' || char == '\t' || isSeparator(rune(char)) })
	if first < 0 {
		return 0
	}
	separator := line[first]
	deltas = deltas[:len(cells)] // spares a bounds check
	tryShort := first <= 3
	for n, i := 0, 0; n < len(cells); n++ {
		if tryShort {
			count, length := splitShortInts(line[i:], cells[n:len(cells)-1], deltas[n:], separator, maxWidth)
			n += count
			i += length
		}
		begin := i
		char := line[i]
		negative := char == '-'
		if negative {
			i++
			char = line[i]
		}
		if char-'0' > 9 {
			return 0
		}
		var v T
		for ; char-'0' <= 9; char = line[i] {
			v = 10*v + T(char-'0')
			i++
		}
		if i-begin > maxWidth {
			return 0
		}
		if negative {
			v = -v
		}
		cells[n] = v

		if char == separator {
			i++
			for char = line[i]; char == ' '; char = line[i] {
				i++
			}
		} else if char != '\n' {
			return 0
		}
		if char == '\n' {
			return n + 1
		}
		if i-begin > maxDelta {
			return 0
		}
		deltas[n] = byte(i - begin)
	}
	return 0
}

// splitShortInts is the loop of splitInts, unrolled for the numbers of up to three digits
// that most grids hold. It stops before any other number, and before one that spaces or
// the newline follow. It returns the count of numbers, and their length in text.
func splitShortInts[T constraints.Integer](text []byte, cells []T, deltas []byte, separator byte, maxWidth int) (count, length int) {
	deltas = deltas[:len(cells)]
	i := 0
	for n := range cells {
		if i+5 > len(text) {
			return n, i
		}
		next := (*[5]byte)(text[i : i+5])
		a, b, c := next[0]-'0', next[1]-'0', next[2]-'0'
		switch {
		case a <= 9 && next[1] == separator && next[2] > ' ':
			cells[n], deltas[n] = T(a), 2
			i += 2
		case a > 9 || b > 9 || maxWidth < 3:
			return n, i
		case next[2] == separator && next[3] > ' ':
			cells[n], deltas[n] = T(10*a+b), 3
			i += 3
		case c <= 9 && next[3] == separator && next[4] > ' ':
			cells[n], deltas[n] = 100*T(a)+T(10*b+c), 4
			i += 4
		default:
			return n, i
		}
	}
	return len(cells), i
}

// safeDigits returns the greatest number of digits that always fits T: 2, 4, 9 or 18.
func safeDigits[T constraints.Integer]() int {
	size := 0
	for v := T(1); v != 0; v *= 16 {
		size += 4
	}
	return size * 9 / 32
}
