package naive

// Shark returns the seconds that the baby shark hunts, and its meals in order.
func Shark(sea [][]int) (seconds int, meals []Cell) {
	sea = clone(sea)
	at := find(sea, 9)[0]
	size, eaten := 2, 0
	for {
		sea[at.Row][at.Col] = 0
		prey, dist := nearestPrey(sea, at, size)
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
func nearestPrey(sea [][]int, shark Cell, size int) (prey Cell, least int) {
	dist := distances(sea, []Cell{shark}, func(fish int) bool { return fish <= size })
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
