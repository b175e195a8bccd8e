package grid

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/internal/misuse"
)

// Sums gives the sum of any window of a grid in constant time. It is also known as a
// summed-area table. Make one with [PrefixSums]. It never changes, so any number of
// goroutines may use it. The zero Sums is that of a grid with no cells.
type Sums struct {
	// Each cell of table holds the sum of the window from (0,0) to that cell.
	table Grid[int64]
	// upper holds the sums of the values' upper halves, which show an overflow. It is nil
	// if the values are too small to cause one.
	upper *Sums
}

const halfBits = 32

// PrefixSums returns the sums of value over the cells of g. It calls value once for
// each cell, in reading order, and takes linear time and memory. Later changes to g do
// not change the sums.
func PrefixSums[T any](g *Grid[T], value func(T) int) *Sums {
	misuse.CheckFunc("grid: PrefixSums", value == nil)
	values := Map(g, func(cell T) int64 { return int64(value(cell)) })
	var upper *Sums
	if limit := math.MaxInt64 / int64(max(g.Len(), 1)); g.Len() > 0 && (Max(values) > limit || Min(values) < -limit) {
		upper = accumulate(Map(values, func(v int64) int64 { return v >> halfBits }), nil)
	}
	return accumulate(values, upper)
}

// accumulate turns a grid of values into the table of their sums.
func accumulate(table *Grid[int64], upper *Sums) *Sums {
	above := make([]int64, table.Cols())
	for r := range table.Rows() {
		row := table.Row(r)
		var sumOfRow int64
		for c, v := range row {
			sumOfRow += v
			row[c] = above[c] + sumOfRow
		}
		above = row
	}
	return &Sums{*table, upper}
}

// Window returns the sum of the rows by cols cells whose corner is topLeft, in constant
// time. An empty window has the sum 0. Window panics as [Grid.Window] does, and if the
// sum does not fit an int.
func (s *Sums) Window(topLeft Point, rows, cols int) int {
	checkWindow(topLeft, rows, cols, s.table.Rows(), s.table.Cols())
	top, left := topLeft.Row, topLeft.Col
	bottom, right := top+rows, left+cols
	sum := s.before(bottom, right) - s.before(top, right) - s.before(bottom, left) + s.before(top, left)
	// Each cell carries at most 1 into the upper half of a sum that has not wrapped.
	wraps := s.upper != nil && uint64(sum>>halfBits-int64(s.upper.Window(topLeft, rows, cols))) > uint64(rows*cols)
	if wraps || int64(int(sum)) != sum {
		panic(fmt.Sprintf("grid: the sum of the %dx%d window at %v overflows an int", rows, cols, topLeft))
	}
	return int(sum)
}

// before returns the sum of the cells that are above row and to the left of col.
func (s *Sums) before(row, col int) int64 { return s.table.AtOr(Point{row - 1, col - 1}, 0) }
