package scan

import "encoding/binary"

// places remembers where the cells of a grid stood in the text, delta-encoded in
// about a byte a cell.
type places struct {
	rows, cols int
	// Varints: for each row the lines since the row before, and then for each of its
	// cells the columns since the cell before.
	deltas       []byte
	index        []checkpoint // one for every rowsPerCheckpoint
	line, column int          // of the latest cell
}

// A checkpoint is where a row begins in the deltas, and the line of the row before.
type checkpoint struct{ offset, line int }

// rowsPerCheckpoint keeps the index of a narrow grid smaller than its deltas.
func (p *places) rowsPerCheckpoint() int { return 1 + 64/(p.cols+1) }

func (p *places) reset(cols int) {
	*p = places{cols: cols, deltas: p.deltas[:0], index: p.index[:0]}
}

func (p *places) addRow(line int) {
	if p.rows%p.rowsPerCheckpoint() == 0 {
		p.index = append(p.index, checkpoint{len(p.deltas), p.line})
	}
	p.deltas = binary.AppendUvarint(p.deltas, uint64(line-p.line))
	p.rows++
	p.line, p.column = line, 0
}

func (p *places) addCell(column int) {
	p.deltas = binary.AppendUvarint(p.deltas, uint64(column-p.column))
	p.column = column
}

// Locate returns where a cell of the grid read last stood, if there is such a cell.
func (s *Scanner) Locate(row, col int) (line, column int, ok bool) {
	p := &s.places
	if uint(row) >= uint(p.rows) || uint(col) >= uint(p.cols) {
		return 0, 0, false
	}
	start := p.index[row/p.rowsPerCheckpoint()]
	deltas := p.deltas[start.offset:]
	sumNext := func(n int) (sum int) {
		for range n {
			delta, size := binary.Uvarint(deltas)
			deltas = deltas[size:]
			sum += int(delta)
		}
		return sum
	}
	line = start.line + sumNext(1)
	for range row % p.rowsPerCheckpoint() {
		sumNext(p.cols)
		line += sumNext(1)
	}
	return line, sumNext(col + 1), true
}
