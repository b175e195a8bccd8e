package naive

// Lab returns the most cells that three new walls can keep clean.
func Lab(lab [][]int) int {
	empty, viruses := find(lab, 0), find(lab, 2)
	trial := clone(lab)
	queue := make([]Cell, 0, len(empty)+len(viruses))
	best := 0
	for i := range empty {
		for j := i + 1; j < len(empty); j++ {
			for k := j + 1; k < len(empty); k++ {
				copyBoard(trial, lab)
				for _, wall := range [3]Cell{empty[i], empty[j], empty[k]} {
					trial[wall.Row][wall.Col] = 1
				}
				best = max(best, len(empty)-3-infect(trial, append(queue, viruses...)))
			}
		}
	}
	return best
}

// Clean returns the number of cells of lab that stay clean behind the given new walls.
func Clean(lab [][]int, walls []Cell) int {
	trial := clone(lab)
	for _, wall := range walls {
		trial[wall.Row][wall.Col] = 1
	}
	infect(trial, find(trial, 2))
	return len(find(trial, 0))
}

// infect spreads the viruses in queue through lab, and counts the cells that they take.
func infect(lab [][]int, queue []Cell) int {
	rows, cols, viruses := len(lab), len(lab[0]), len(queue)
	for head := 0; head < len(queue); head++ {
		for _, step := range steps {
			if to := queue[head].add(step); to.in(rows, cols) && lab[to.Row][to.Col] == 0 {
				lab[to.Row][to.Col] = 2
				queue = append(queue, to)
			}
		}
	}
	return len(queue) - viruses
}
