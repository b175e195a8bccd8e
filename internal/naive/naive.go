// Package naive solves the five problems the way an accepted solution usually
// does: nested slices, a fresh breadth-first search each time, and brute force
// over placements. It shares no code with the library, so it serves as the
// oracle of the tests and the baseline of the benchmarks, and must be neither
// tuned nor slowed.
//
// Every function expects a rectangle that keeps its problem's rules, leaves its
// arguments unchanged, and is safe for concurrent use.
package naive

// A Cell is a place on a board, or a move from one to another.
type Cell struct{ Row, Col int }

var steps = [4]Cell{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}

func (c Cell) add(move Cell) Cell { return Cell{c.Row + move.Row, c.Col + move.Col} }

func (c Cell) in(rows, cols int) bool {
	return c.Row >= 0 && c.Row < rows && c.Col >= 0 && c.Col < cols
}

// newBoard returns rows by cols zero values.
func newBoard[T any](rows, cols int) [][]T {
	cells := make([]T, rows*cols)
	board := make([][]T, rows)
	for r := range board {
		board[r] = cells[r*cols : (r+1)*cols]
	}
	return board
}

func copyBoard(dst, src [][]int) {
	for r, row := range src {
		copy(dst[r], row)
	}
}

func clone(board [][]int) [][]int {
	c := newBoard[int](len(board), len(board[0]))
	copyBoard(c, board)
	return c
}

// find returns the cells that hold v, in reading order.
func find(board [][]int, v int) []Cell {
	var cells []Cell
	for r, row := range board {
		for c, got := range row {
			if got == v {
				cells = append(cells, Cell{r, c})
			}
		}
	}
	return cells
}

// distances returns the steps from the nearest start to each cell, or -1.
func distances(board [][]int, starts []Cell, isOpen func(int) bool) [][]int {
	rows, cols := len(board), len(board[0])
	dist := newBoard[int](rows, cols)
	for _, row := range dist {
		for c := range row {
			row[c] = -1
		}
	}
	for _, start := range starts {
		dist[start.Row][start.Col] = 0
	}
	queue := append(make([]Cell, 0, rows*cols), starts...)
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		for _, step := range steps {
			if to := at.add(step); to.in(rows, cols) && dist[to.Row][to.Col] < 0 && isOpen(board[to.Row][to.Col]) {
				dist[to.Row][to.Col] = dist[at.Row][at.Col] + 1
				queue = append(queue, to)
			}
		}
	}
	return dist
}
