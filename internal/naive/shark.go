package naive

// Shark returns the seconds that the baby shark hunts, and its meals in order.
func Shark(sea [][]int) (seconds int, meals []Cell) {
	sea = clone(sea)
	at := find(sea, 9)[0]
	size, eaten := 2, 0
	queue := make([]Cell, 0, len(sea)*len(sea[0]))
	for {
		sea[at.Row][at.Col] = 0
		prey, dist := nearestPrey(sea, at, size, queue)
		if dist == 0 {
			return seconds, meals
		}
		at = prey
		seconds += dist
		meals = append(meals, prey)
		eaten++
		if eaten == size {
			size++
			eaten = 0
		}
	}
}

// nearestPrey measures the way to every cell, and then takes the first of the
// nearest fish in reading order. The distance is 0 if there is no prey.
func nearestPrey(sea [][]int, shark Cell, size int, queue []Cell) (prey Cell, least int) {
	rows, cols := len(sea), len(sea[0])
	dist := newBoard[int](rows, cols)
	queue = append(queue, shark)
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		for _, step := range steps {
			to := at.add(step)
			if to.in(rows, cols) && dist[to.Row][to.Col] == 0 && sea[to.Row][to.Col] <= size && to != shark {
				dist[to.Row][to.Col] = dist[at.Row][at.Col] + 1
				queue = append(queue, to)
			}
		}
	}
	for r, row := range sea {
		for c, fish := range row {
			if d := dist[r][c]; d > 0 && fish > 0 && fish < size && (least == 0 || d < least) {
				prey = Cell{r, c}
				least = d
			}
		}
	}
	return prey, least
}
