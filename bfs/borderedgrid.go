package bfs

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// A borderedGrid numbers the places of a grid and of a border around it that no move can
// cross, so that a move is one addition and needs no bounds check.
type borderedGrid[T any] struct {
	grid               *grid.Grid[T]
	cells              *raw.Cells[T] // its storage
	rows, cols, stride int           // of cells, as the places were laid out
	moves              []grid.Point  // those short enough to stay on the grid, once each
	offsets            []int32       // of each move
	width, origin      int
	size               int
}

func newBorderedGrid[T any](g *grid.Grid[T], moves []grid.Point) borderedGrid[T] {
	require(g != nil, "the grid")
	cells := (*raw.Grid[T])(g).Cells()
	b := borderedGrid[T]{grid: g, cells: cells, rows: cells.Rows, cols: cells.Cols, stride: cells.Stride}
	b.moves, b.offsets = make([]grid.Point, 0, len(moves)), make([]int32, 0, len(moves))
	var reach grid.Point
	for _, m := range moves {
		if -b.rows < m.Row && m.Row < b.rows && -b.cols < m.Col && m.Col < b.cols && !slices.Contains(b.moves, m) {
			b.moves = append(b.moves, m)
			reach = grid.Pt(max(reach.Row, m.Row, -m.Row), max(reach.Col, m.Col, -m.Col))
		}
	}
	// The right border of a row is also the left border of the next.
	// In floating point the check cannot itself overflow.
	height, width := float64(b.rows)+2*float64(reach.Row)+1, float64(b.cols)+float64(reach.Col)
	if height*width > math.MaxInt32 || len(cells.Data) > math.MaxInt32 {
		panic(fmt.Sprintf("bfs: a %dx%d grid is too large: with its border, or as a window, it must span under 2^31 cells", b.rows, b.cols))
	}
	b.width, b.size = int(width), int(height*width)
	b.origin = reach.Row*b.width + reach.Col
	for _, m := range b.moves {
		b.offsets = append(b.offsets, int32(m.Row*b.width+m.Col))
	}
	return b
}

// requireShape catches a grid that was overwritten with another.
func (b *borderedGrid[T]) requireShape() {
	if c := b.cells; c.Rows != b.rows || c.Cols != b.cols || c.Stride != b.stride {
		panic(fmt.Sprintf("bfs: the %dx%d grid of a search was replaced by another, of %dx%d", b.rows, b.cols, c.Rows, c.Cols))
	}
}

func (b *borderedGrid[T]) requireStart(p grid.Point) {
	if !b.in(p) {
		panic(fmt.Sprintf("bfs: start %v is outside the %dx%d grid", p, b.rows, b.cols))
	}
}

func (b *borderedGrid[T]) in(p grid.Point) bool {
	return uint(p.Row) < uint(b.rows) && uint(p.Col) < uint(b.cols)
}

func (b *borderedGrid[T]) place(p grid.Point) int32 { return int32(b.origin + p.Row*b.width + p.Col) }

func (b *borderedGrid[T]) point(place int32) grid.Point {
	i, width := uint32(place)-uint32(b.origin), uint32(b.width)
	return grid.Point{Row: int(i / width), Col: int(i % width)}
}

func (b *borderedGrid[T]) at(p grid.Point) T { return b.cells.Data[p.Row*b.stride+p.Col] }

// fillBorder sets v at each place that is no cell.
func fillBorder[T, V any](b *borderedGrid[T], places []V, v V) {
	fill := func(part []V) {
		for i := range part {
			part[i] = v
		}
	}
	from := 0
	for r := 0; r < b.rows && b.cols > 0; r++ {
		first := b.origin + r*b.width
		fill(places[from:first])
		from = first + b.cols
	}
	fill(places[from:])
}
