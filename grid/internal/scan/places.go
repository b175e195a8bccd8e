package scan

import "encoding/binary"

// places remembers where the cells of a grid stood in the text, in about a byte
// a cell.
type places struct {
	rows []rowPlace
	gaps []byte // varints: the columns from each cell to the next of its row
	cols int
	last int // the column of the latest cell
}

type rowPlace struct{ line, firstGap int }

func (p *places) reset(cols int) { p.rows, p.gaps, p.cols = p.rows[:0], p.gaps[:0], cols }

func (p *places) addRow(line int) {
	p.rows, p.last = append(p.rows, rowPlace{line, len(p.gaps)}), 0
}

func (p *places) addCell(column int) {
	p.gaps, p.last = binary.AppendUvarint(p.gaps, uint64(column-p.last)), column
}

func (p *places) of(r, c int) (line, column int) {
	row := p.rows[r]
	gaps := p.gaps[row.firstGap:]
	for range c + 1 {
		gap, size := binary.Uvarint(gaps)
		column, gaps = column+int(gap), gaps[size:]
	}
	return row.line, column
}
