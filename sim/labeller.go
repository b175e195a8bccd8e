package sim

import "github.com/gridkit/gridkit/grid"

// A labeller finds the connected parts of a grid, one after another.
type labeller[T any] struct {
	g     *grid.Grid[T]
	moves []grid.Point
	// begins reports whether a part may begin at a cell, and joins whether it
	// grows from one cell to another, given the cell at which it began.
	begins func(T) bool
	joins  func(first, from, to T) bool
	// shared, if not nil, picks the cells that may be in several parts.
	shared func(T) bool

	labels []int // by index: the last part to take the cell, from 1
	label  int
}

// each calls visit with the cells of each part, the first of them first. The slice
// is reused.
func (l *labeller[T]) each(visit func(cells []grid.Point)) {
	g, moves := l.g, bothWays(l.moves)
	labels, cols := make([]int, g.Len()), g.Cols()
	l.labels = labels
	var cells []grid.Point
	for start, first := range g.All() {
		if labels[start.Row*cols+start.Col] != 0 || !l.begins(first) {
			continue
		}
		l.label++
		labels[start.Row*cols+start.Col], cells = l.label, append(cells[:0], start)
		for i := 0; i < len(cells); i++ {
			from := g.At(cells[i])
			for p, to := range g.Neighbors(cells[i], moves) {
				label := &labels[p.Row*cols+p.Col]
				free := *label == 0 || *label != l.label && l.shared != nil && l.shared(to)
				if free && l.joins(first, from, to) {
					*label, cells = l.label, append(cells, p)
				}
			}
		}
		visit(cells)
	}
}

// holds reports whether p is in the part being visited.
func (l *labeller[T]) holds(p grid.Point) bool { return l.g.In(p) && l.labels[l.g.Index(p)] == l.label }
