package sim

import "github.com/gridkit/gridkit/grid"

// A span is a painted part of a row. The fill has yet to look at the cells next to it in one
// other row. The two cells just beyond the ends of a span never need paint.
type span struct {
	from, to int // the column to is the first one after the span
	nextRow  int // the row to look at
	heading  int // 1 if that row is below the span, and -1 if it is above
}

// fillSpans is the span fill, which paints as much of a row as it can at once. It is the
// fast form of fillCells for orthogonal moves, where reach is 0, and for the king's, where
// reach is 1. It goes layer by layer, which needs far less memory than a stack of spans.
func fillSpans[T comparable](g *grid.Grid[T], at grid.Point, v T, reach int, painted *cellSet) (count int) {
	old, cells := g.At(at), cellsOf(g)
	from, to := paintAround(cells.Row(at.Row), at.Col, old, v)
	if painted != nil {
		painted.addRange(at.Row*cells.Cols+from, at.Row*cells.Cols+to)
	}
	count = to - from
	layer := append(make([]span, 0, smallLayer), span{from, to, at.Row - 1, -1}, span{from, to, at.Row + 1, 1})
	next := make([]span, 0, smallLayer)
	for len(layer) > 0 {
		for _, s := range layer {
			if s.nextRow < 0 || s.nextRow >= cells.Rows {
				continue
			}
			row, rowStart := cells.Row(s.nextRow), s.nextRow*cells.Cols
			end := min(s.to+reach, len(row))
			for c := max(s.from-reach, 0); c < end; c++ {
				if row[c] != old || (painted != nil && painted.has(rowStart+c)) {
					continue
				}
				from, to := paintAround(row, c, old, v)
				if painted != nil {
					painted.addRange(rowStart+from, rowStart+to)
				}
				count += to - from
				c = to
				next = append(next, span{from, to, s.nextRow + s.heading, s.heading})
				// Where the new span reaches past s, the fill also turns back to the row of s.
				if from-reach < s.from-1 {
					next = append(next, span{from, s.from, s.nextRow - s.heading, -s.heading})
				}
				if to+reach > s.to+1 {
					next = append(next, span{s.to, to, s.nextRow - s.heading, -s.heading})
				}
			}
		}
		layer, next = next, layer[:0]
	}
	return count
}

// paintAround sets to v the cell at col, and the unbroken stretch of old on each side of it.
func paintAround[T comparable](row []T, col int, old, v T) (from, to int) {
	row[col] = v
	for from = col; from > 0 && row[from-1] == old; from-- {
		row[from-1] = v
	}
	for to = col + 1; to < len(row) && row[to] == old; to++ {
		row[to] = v
	}
	return from, to
}
