package grid

import (
	"fmt"
	"iter"
)

// All yields every cell with its value, in reading order. Like the other
// iterators of a grid, it reads each cell when it gets there, and takes
// constant time for each cell.
func (g *Grid[T]) All() iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		s := g.store()
		for r := range s.Rows {
			for c, v := range s.Row(r) {
				if !yield(Point{r, c}, v) {
					return
				}
			}
		}
	}
}

// Neighbors yields the cells one move away from p, in the order of moves,
// leaving out those outside g. p itself may be outside.
func (g *Grid[T]) Neighbors(p Point, moves []Point) iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		s := g.store()
		for _, m := range moves {
			r, c := p.Row+m.Row, p.Col+m.Col
			if uint(r) < uint(s.Rows) && uint(c) < uint(s.Cols) && !yield(Point{r, c}, s.Data[r*s.Stride+c]) {
				return
			}
		}
	}
}

// Ray yields the cells seen from p along move, nearest first, until one is
// outside g. It leaves out p, which may itself be outside. Ray panics if move
// is (0,0).
func (g *Grid[T]) Ray(p, move Point) iter.Seq2[Point, T] {
	if move == (Point{}) {
		panic("grid: Ray along the move (0,0) never ends")
	}
	return func(yield func(Point, T) bool) {
		for q := p.Add(move); g.In(q); q = q.Add(move) {
			if !yield(q, g.At(q)) {
				return
			}
		}
	}
}

// Border yields each cell on the edge of g once, in reading order.
func (g *Grid[T]) Border() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		rows, cols := g.Rows(), g.Cols()
		for r := range rows {
			step := 1
			if r > 0 && r < rows-1 {
				step = max(cols-1, 1)
			}
			for c := 0; c < cols; c += step {
				if !yield(Point{r, c}) {
					return
				}
			}
		}
	}
}

// Tiles cuts g into windows of rows by cols cells, and yields each with its top left
// corner in g, in reading order. The tiles at the right and the bottom are smaller if
// the size of g is not a multiple of theirs. Like any [Grid.Window], a tile shares its
// cells with g. Tiles panics unless rows and cols are positive.
func (g *Grid[T]) Tiles(rows, cols int) iter.Seq2[Point, *Grid[T]] {
	if rows < 1 || cols < 1 {
		panic(fmt.Sprintf("grid: cannot cut a grid into %dx%d tiles", rows, cols))
	}
	return func(yield func(Point, *Grid[T]) bool) {
		for r := 0; r < g.Rows(); r += rows {
			for c := 0; c < g.Cols(); c += cols {
				tile := g.Window(Point{r, c}, min(rows, g.Rows()-r), min(cols, g.Cols()-c))
				if !yield(Point{r, c}, tile) {
					return
				}
			}
		}
	}
}

// Lines yields the rows or columns of g, each as its cells in order along dir.
// Rows come from the top and columns from the left, so one loop serves all four
// directions. A grid with no cells has no lines.
//
// Each slice is new, and the caller's to keep. Lines panics unless dir is [Up],
// [Left], [Right] or [Down].
func (g *Grid[T]) Lines(dir Point) iter.Seq[[]Point] {
	first, across, count, length := lines(g.Rows(), g.Cols(), dir)
	return func(yield func([]Point) bool) {
		for i := range count {
			line := make([]Point, length)
			for j := range line {
				line[j] = first.Add(across.Mul(i)).Add(dir.Mul(j))
			}
			if !yield(line) {
				return
			}
		}
	}
}

// Sweep yields every cell, one line of [Grid.Lines] after another. Sweep(Right)
// is reading order; Sweep(Up) climbs each column, leftmost first. It panics as
// Lines does.
func (g *Grid[T]) Sweep(dir Point) iter.Seq[Point] {
	first, across, count, length := lines(g.Rows(), g.Cols(), dir)
	return func(yield func(Point) bool) {
		for i := range count {
			for j := range length {
				if !yield(first.Add(across.Mul(i)).Add(dir.Mul(j))) {
					return
				}
			}
		}
	}
}

// lines returns where the first line heading in dir begins, the move from one
// line to the next, and the number and length of the lines.
func lines(rows, cols int, dir Point) (first, across Point, count, length int) {
	if rows == 0 || cols == 0 {
		rows, cols = 0, 0
	}
	switch dir {
	case stepRight:
		return Point{}, stepDown, rows, cols
	case stepLeft:
		return Point{0, cols - 1}, stepDown, rows, cols
	case stepDown:
		return Point{}, stepRight, cols, rows
	case stepUp:
		return Point{rows - 1, 0}, stepRight, cols, rows
	}
	panic(fmt.Sprintf("grid: direction %v is not Up, Left, Right or Down", dir))
}
