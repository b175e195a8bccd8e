package naive

// Lab returns the most cells that three new walls can keep clean.
func Lab(lab [][]int) (best int) {
	choose(find(lab, 0), 3, nil, func(walls []Cell) { best = max(best, Clean(lab, walls)) })
	return best
}

// Clean returns the number of cells of lab that stay clean behind the given new walls.
func Clean(lab [][]int, walls []Cell) int {
	trial := clone(lab)
	for _, wall := range walls {
		trial[wall.Row][wall.Col] = 1
	}
	_, clean := infect(trial, find(trial, 2))
	return clean
}

// Lab2 returns the least time in which so many viruses, put on 2s, fill lab, or -1.
func Lab2(lab [][]int, viruses int) int {
	best := -1
	choose(find(lab, 2), viruses, nil, func(sources []Cell) {
		if seconds := Spread(lab, sources); seconds >= 0 && (best < 0 || seconds < best) {
			best = seconds
		}
	})
	return best
}

// Spread returns the time in which viruses on the given cells fill lab, or -1.
func Spread(lab [][]int, sources []Cell) int {
	seconds, clean := infect(lab, sources)
	if clean > 0 {
		return -1
	}
	return seconds
}

// infect returns for how long viruses spread from the sources, and how many cells they miss.
func infect(lab [][]int, sources []Cell) (seconds, clean int) {
	for r, row := range distances(lab, sources, func(v int) bool { return v != 1 }) {
		for c, d := range row {
			seconds = max(seconds, d)
			if d < 0 && lab[r][c] != 1 {
				clean++
			}
		}
	}
	return seconds, clean
}

// choose visits each way to add k of the cells to those already chosen.
func choose(cells []Cell, k int, chosen []Cell, visit func([]Cell)) {
	if k == 0 {
		visit(chosen)
		return
	}
	for i := 0; i+k <= len(cells); i++ {
		choose(cells[i+1:], k-1, append(chosen, cells[i]), visit)
	}
}
