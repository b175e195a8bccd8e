package naive

// Lab2 returns the least time in which so many viruses, put on 2s, fill lab, or -1.
func Lab2(lab [][]int, viruses int) int {
	candidates := find(lab, 2)
	o := newOutbreak(lab)
	best := -1
	var place func(from int, chosen []Cell)
	place = func(from int, chosen []Cell) {
		if len(chosen) == viruses {
			seconds := o.spread(chosen)
			if seconds >= 0 && (best < 0 || seconds < best) {
				best = seconds
			}
			return
		}
		for i := from; len(candidates)-i >= viruses-len(chosen); i++ {
			place(i+1, append(chosen, candidates[i]))
		}
	}
	place(0, make([]Cell, 0, viruses))
	return best
}

// Spread returns the time in which viruses on the given distinct cells fill lab, or -1.
func Spread(lab [][]int, sources []Cell) int { return newOutbreak(lab).spread(sources) }

// An outbreak holds the arrays that every placement uses.
type outbreak struct {
	lab   [][]int
	open  int
	dist  [][]int
	queue []Cell
}

func newOutbreak(lab [][]int) *outbreak {
	rows, cols := len(lab), len(lab[0])
	open := rows*cols - len(find(lab, 1))
	return &outbreak{lab, open, newBoard[int](rows, cols), make([]Cell, 0, open)}
}

func (o *outbreak) spread(sources []Cell) int {
	lab, dist := o.lab, o.dist
	rows, cols := len(lab), len(lab[0])
	for _, row := range dist {
		for c := range row {
			row[c] = -1
		}
	}
	for _, source := range sources {
		dist[source.Row][source.Col] = 0
	}
	queue := append(o.queue[:0], sources...)
	seconds := 0
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		seconds = dist[at.Row][at.Col]
		for _, step := range steps {
			if to := at.add(step); to.in(rows, cols) && dist[to.Row][to.Col] < 0 && lab[to.Row][to.Col] != 1 {
				dist[to.Row][to.Col] = seconds + 1
				queue = append(queue, to)
			}
		}
	}
	if len(queue) < o.open {
		return -1
	}
	return seconds
}
