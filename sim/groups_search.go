package sim

import "github.com/gridkit/gridkit/grid"

// countGroupedBySearch is the plain form of countGrouped: a breadth-first search of each
// group. It needs no labels, which makes it twice as fast as labelBySearch on a game's board.
func countGroupedBySearch[T comparable](g *grid.Grid[T], moves []grid.Point, atLeast int, hole T, erase bool) (count int) {
	cells := cellsOf(g)
	seen := borrowCellSet(g.Len())
	defer seen.release()
	queue := make([]grid.Point, 0, 2*smallLayer)
	for start, v := range g.All() {
		i := start.Row*cells.Cols + start.Col
		if v == hole || seen.has(i) {
			continue
		}
		seen.add(i)
		queue = append(queue[:0], start)
		// The cells before head are done. They stay in the queue until the group is known
		// to be large.
		for head, size := 0, 0; head < len(queue); {
			layer := queue[head:]
			head += len(layer)
			size += len(layer)
			queue = appendUnseen(queue, g, layer, moves, v, seen)
			if size < atLeast {
				continue
			}
			count += head
			if erase {
				for _, p := range queue[:head] {
					cells.Data[p.Row*cells.Stride+p.Col] = hole
				}
			}
			queue = append(queue[:0], queue[head:]...)
			head = 0
		}
	}
	return count
}

// appendUnseen appends to queue the neighbours of layer that hold v and are not in seen,
// and adds them to seen.
func appendUnseen[T comparable](queue []grid.Point, g *grid.Grid[T], layer, moves []grid.Point, v T, seen *cellSet) []grid.Point {
	cells := cellsOf(g)
	for _, p := range layer {
		for _, move := range moves {
			q := p.Add(move)
			if uint(q.Row) >= uint(cells.Rows) || uint(q.Col) >= uint(cells.Cols) {
				continue
			}
			if i := q.Row*cells.Cols + q.Col; !seen.has(i) && cells.Data[q.Row*cells.Stride+q.Col] == v {
				seen.add(i)
				queue = append(queue, q)
			}
		}
	}
	return queue
}
