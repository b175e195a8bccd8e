package sim

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// A joinRule says which cells of a grid belong together.
type joinRule[T any] struct {
	// keep picks the cells at which a component may begin. If it is nil, all are picked.
	keep func(T) bool
	// join reports whether a component grows from a cell to its neighbour.
	join func(from, to T) bool
	// isWild, if not nil, picks the wildcards, which join every component that reaches
	// them. Then join always gets the component's first cell as from.
	isWild func(T) bool
}

// cellLabels holds the components of each cell.
type cellLabels struct {
	cols  int
	sizes []int // of the components
	// marks holds, for each index, 1 plus the cell's label, or 0 if it is in no component.
	// For a wildcard it holds the negated number of a node in owners.
	marks  []int
	owners labelTrie
	// newNodes is the first node of owners that can belong to the newest component.
	newNodes int
}

// labelBySearch is the plain way to label a grid. It finds the components one after another,
// each by a breadth-first search. The opposite of each move must be among the moves.
func labelBySearch[T any](g *grid.Grid[T], moves []grid.Point, rule joinRule[T]) labelling {
	cells := cellsOf(g)
	l := cellLabels{cols: cells.Cols, marks: make([]int, g.Len())}
	layer, next := make([]grid.Point, 0, smallLayer), make([]grid.Point, 0, smallLayer)
	for r := range cells.Rows {
		marks := l.marks[r*l.cols:][:l.cols]
		for c, first := range cells.Row(r) {
			if marks[c] != 0 || rule.keep != nil && !rule.keep(first) {
				continue
			}
			label, size := len(l.sizes), 0
			marks[c] = label + 1
			l.newNodes = max(len(l.owners), 1)
			layer = append(layer, grid.Pt(r, c))
			for len(layer) > 0 {
				size += len(layer)
				next = rule.expand(g, &l, moves, layer, next[:0], first)
				layer, next = next, layer
			}
			if l.sizes == nil {
				l.sizes = make([]int, 0, min(len(l.marks), 8))
			}
			l.sizes = append(l.sizes, size)
		}
	}
	return labelling{cols: l.cols, count: len(l.sizes), cells: l}
}

// expand adds to the newest component the neighbours of layer that join it, and appends
// them to next. first is the value of the cell at which that component began.
func (rule *joinRule[T]) expand(g *grid.Grid[T], l *cellLabels, moves, layer, next []grid.Point, first T) []grid.Point {
	cells, marks, label := cellsOf(g), l.marks, len(l.sizes)
	for _, p := range layer {
		from := first
		if rule.isWild == nil {
			from = cells.Data[p.Row*cells.Stride+p.Col]
		}
		for _, move := range moves {
			q := p.Add(move)
			if uint(q.Row) >= uint(cells.Rows) || uint(q.Col) >= uint(cells.Cols) {
				continue
			}
			// A cell is free if it has no mark, or is a wildcard that only earlier
			// components have reached. One unsigned comparison tests both.
			mark := &marks[q.Row*cells.Cols+q.Col]
			if uint(-*mark) >= uint(l.newNodes) {
				continue
			}
			switch to := cells.Data[q.Row*cells.Stride+q.Col]; {
			case !rule.join(from, to):
				continue
			case rule.isWild != nil && rule.isWild(to):
				*mark = -l.owners.child(-*mark, label)
			default:
				*mark = label + 1
			}
			next = append(next, q)
		}
	}
	return next
}

// each visits the runs in order. A run of wildcards is visited once for each of its components.
func (l *cellLabels) each(visit func(run)) {
	marks := l.marks
	row, rowStart := 0, 0
	for i := 0; ; {
		skipped := slices.IndexFunc(marks[i:], func(mark int) bool { return mark != 0 })
		if skipped < 0 {
			return
		}
		i += skipped
		for i >= rowStart+l.cols {
			row++
			rowStart += l.cols
		}
		from, mark := i-rowStart, marks[i]
		for i < rowStart+l.cols && marks[i] == mark {
			i++
		}
		if mark > 0 {
			visit(run{row, from, i - rowStart, mark - 1})
		}
		for node := -mark; node > 0; node = l.owners[node].parent {
			visit(run{row, from, i - rowStart, l.owners[node].label})
		}
	}
}
