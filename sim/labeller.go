package sim

import "github.com/gridkit/gridkit/grid"

// A labeller finds the connected components of a grid, one after another, each by a
// breadth-first search.
type labeller[T any] struct {
	g     *grid.Grid[T]
	moves []grid.Point
	// begins reports whether a component may begin at a cell.
	begins func(T) bool
	// joins reports whether the component that began at first grows by a move.
	joins func(first, from, to T) bool
	// shared, if not nil, picks the cells that may be in several components.
	shared func(T) bool

	labels []int // for each cell, the latest component that took it, or 0
	label  int   // of the current component, from 1
}

// each calls visit with the cells of each component, starting with the one at which
// it began. The slice is reused.
func (l *labeller[T]) each(visit func(cells []grid.Point)) {
	g, cols := l.g, l.g.Cols()
	moves := bothWays(l.moves)
	l.labels = make([]int, g.Len())
	var cells []grid.Point
	for start, first := range g.All() {
		if l.labels[start.Row*cols+start.Col] != 0 || !l.begins(first) {
			continue
		}
		l.label++
		l.labels[start.Row*cols+start.Col] = l.label
		cells = append(cells[:0], start)
		for i := 0; i < len(cells); i++ {
			from := g.At(cells[i])
			for p, to := range g.Neighbors(cells[i], moves) {
				label := &l.labels[p.Row*cols+p.Col]
				free := *label == 0 || (*label != l.label && l.shared != nil && l.shared(to))
				if free && l.joins(first, from, to) {
					*label = l.label
					cells = append(cells, p)
				}
			}
		}
		visit(cells)
	}
}

// holds reports whether p is in the component being visited.
func (l *labeller[T]) holds(p grid.Point) bool { return l.g.In(p) && l.labels[l.g.Index(p)] == l.label }
