package naive

// A Turn is a clockwise rotation in the ruins, and all that it scored.
type Turn struct {
	Center          Cell
	Quarters, Score int
}

// Ruins returns the turns that scored. If the wall runs out, it returns the
// turns before that one, and false.
func Ruins(site [][]int, turns int, wall []int) (played []Turn, ok bool) {
	s := newScratch(site)
	site = clone(site)
	for range turns {
		turn, scores := s.choose(site)
		if !scores {
			break
		}
		rotate(site, turn.Center, turn.Quarters)
		for removed := s.remove(site); removed > 0; removed = s.remove(site) {
			if removed > len(wall) {
				return played, false
			}
			turn.Score += removed
			wall = refill(site, wall)
		}
		played = append(played, turn)
	}
	return played, true
}

// A scratch holds the arrays that every trial uses.
type scratch struct {
	rows, cols int
	trial      [][]int
	seen       [][]bool
	queue      []Cell
}

func newScratch(site [][]int) *scratch {
	rows, cols := len(site), len(site[0])
	return &scratch{rows, cols, newBoard[int](rows, cols), newBoard[bool](rows, cols), make([]Cell, 0, rows*cols)}
}

// choose tries the rotations in the order of the tie-break, and keeps the first best.
func (s *scratch) choose(site [][]int) (best Turn, scores bool) {
	most := 0
	for quarters := 1; quarters <= 3; quarters++ {
		for c := 1; c < s.cols-1; c++ {
			for r := 1; r < s.rows-1; r++ {
				copyBoard(s.trial, site)
				rotate(s.trial, Cell{r, c}, quarters)
				removed := s.remove(s.trial)
				if removed > most {
					best = Turn{Center: Cell{r, c}, Quarters: quarters}
					most = removed
				}
			}
		}
	}
	return best, most > 0
}

// remove sets the groups of three or more to 0, and counts their pieces.
func (s *scratch) remove(site [][]int) int {
	rows, cols, seen := s.rows, s.cols, s.seen
	for _, row := range seen {
		clear(row)
	}
	removed := 0
	for r := range rows {
		for c := range cols {
			if seen[r][c] {
				continue
			}
			seen[r][c] = true
			piece := site[r][c]
			group := append(s.queue[:0], Cell{r, c})
			for head := 0; head < len(group); head++ {
				for _, step := range steps {
					if to := group[head].add(step); to.in(rows, cols) && !seen[to.Row][to.Col] && site[to.Row][to.Col] == piece {
						seen[to.Row][to.Col] = true
						group = append(group, to)
					}
				}
			}
			if len(group) >= 3 {
				removed += len(group)
				for _, cell := range group {
					site[cell.Row][cell.Col] = 0
				}
			}
		}
	}
	return removed
}

func rotate(site [][]int, center Cell, quarters int) {
	top, left := center.Row-1, center.Col-1
	for range quarters {
		var turned [3][3]int
		for r := range 3 {
			for c := range 3 {
				turned[c][2-r] = site[top+r][left+c]
			}
		}
		for r := range 3 {
			copy(site[top+r][left:], turned[r][:])
		}
	}
}

// refill fills the holes from wall, and returns the rest of it.
func refill(site [][]int, wall []int) []int {
	for c := range site[0] {
		for r := len(site) - 1; r >= 0; r-- {
			if site[r][c] == 0 {
				site[r][c] = wall[0]
				wall = wall[1:]
			}
		}
	}
	return wall
}
