package naive

var leaps = [8]Cell{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

// Monkey returns the fewest moves across field with at most so many jumps, or -1.
func Monkey(field [][]int, jumps int) int {
	rows, cols := len(field), len(field[0])
	price := 1
	if jumps >= rows*cols {
		// A shortest route enters no cell twice, so these jumps cannot run out.
		jumps, price = 0, 0
	}

	type state struct {
		Cell
		left int
	}
	seen := make([]bool, rows*cols*(jumps+1))
	var layer, next []state
	visit := func(to Cell, left int) {
		if !to.in(rows, cols) || field[to.Row][to.Col] == 1 {
			return
		}
		if i := (to.Row*cols+to.Col)*(jumps+1) + left; !seen[i] {
			seen[i] = true
			next = append(next, state{to, left})
		}
	}

	visit(Cell{}, jumps)
	for moves := 0; len(next) > 0; moves++ {
		layer, next = next, layer[:0]
		for _, s := range layer {
			if s.Cell == (Cell{rows - 1, cols - 1}) {
				return moves
			}
			for _, step := range steps {
				visit(s.add(step), s.left)
			}
			if s.left >= price {
				for _, leap := range leaps {
					visit(s.add(leap), s.left-price)
				}
			}
		}
	}
	return -1
}
