package opencells

import (
	"math"

	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
)

// OnGrid returns the space of bfs.OnGrid.
func OnGrid[T any](g *grid.Grid[T], moves []grid.Point, open func(T) bool) engine.Space[grid.Point] {
	source := &gridSource[T]{board.NewGrid(g, moves), open}
	return newCellEngine(&source.Board, source)
}

// A cellEngine marks each cell with its layer. The marks of a run are:
//
//	less than closed      the run has not met the cell
//	closed                the cell is closed
//	closed + 1 + layer    the cell was visited
//	borderMark            outside the grid
//
// Each run has a greater value of closed than all the marks of the last, so nothing is cleared.
type cellEngine struct {
	*board.Board
	source source
	layers *engine.Layers
	record []int32  // it has room for every cell, and one more for claim
	marks  []uint32 // by cell
	closed uint32
	newest uint32 // the mark of the new layer

	// answers is nil if corners may be cut. Otherwise it holds the source's answer for each
	// cell: closed+1 for an open cell, closed for a closed one, and less if it was not asked.
	answers []uint32
	// closedStarts holds the starts that were met as closed cells before their turn came.
	// They have a neighbour in the layer before them, which is not their parent.
	closedStarts map[int32]bool
}

const borderMark = math.MaxUint32

func newCellEngine(b *board.Board, s source) engine.Space[grid.Point] {
	e := &cellEngine{Board: b, source: s, record: make([]int32, 0, b.Rows*b.Cols+1), marks: make([]uint32, b.Size)}
	border.Fill(&e.Layout, e.marks, borderMark)
	for len(e.Offsets)%4 != 0 {
		e.Offsets = append(e.Offsets, 0) // claim takes four moves at a time, so fill up with moves that stay in place
	}
	return engine.Space[grid.Point]{Engine: e, Moves: e, Grid: s, Cells: b}
}

func (e *cellEngine) Reset(layers *engine.Layers) {
	e.layers = layers
	e.closed = e.newest + 1
	if e.closed > 1<<31 { // the marks of this run might reach borderMark
		e.closed = 1
		clear(e.marks)
		border.Fill(&e.Layout, e.marks, borderMark)
		clear(e.answers)
	}
	e.newest = e.closed
	e.closedStarts = nil
	e.record = e.record[:0]
}

func (e *cellEngine) Extend(lo, hi, _ int, starts []grid.Point) (items, states int) {
	e.newest = e.closed + 1 + uint32(e.layers.Len())
	from, out := e.record[lo:hi], e.record[len(e.record):cap(e.record)]
	var visited int
	switch {
	case lo == hi:
	case e.NoCornerCutting:
		visited = e.visitRoundCorners(out, from)
	default:
		met := claim(out, from, e.Offsets, e.marks, e.closed)
		visited = e.source.keepOpen(out[:met])
		for _, cell := range out[:visited] {
			e.marks[cell] = e.newest
		}
	}
	e.record = e.record[:len(e.record)+visited]
	for _, p := range starts {
		e.addStart(e.Cell(p))
	}
	return len(e.record), len(e.record)
}

// claim marks as closed the cells, not met before, that are one move from some others.
// It puts them at the front of out, and returns their number. It has no branch on the
// marks, because among walls a processor cannot predict one.
func claim(out, from, offsets []int32, marks []uint32, closed uint32) (n int) {
	try := func(cell int32) {
		mark := marks[cell]
		marks[cell] = max(mark, closed)
		out[n] = cell
		n += engine.OneIf(mark < closed)
	}
	for _, cell := range from {
		for four := offsets; len(four) >= 4; four = four[4:] {
			try(cell + four[0])
			try(cell + four[1])
			try(cell + four[2])
			try(cell + four[3])
		}
	}
	return n
}

func (e *cellEngine) addStart(cell int32) {
	if e.marks[cell] == e.closed {
		if e.closedStarts == nil {
			e.closedStarts = map[int32]bool{}
		}
		e.closedStarts[cell] = true
	}
	if e.marks[cell] <= e.closed {
		e.marks[cell] = e.newest
		e.record = append(e.record, cell)
	}
}

func (e *cellEngine) Dist(p grid.Point) (int, bool) {
	if !e.In(p) || e.marks[e.Cell(p)] <= e.closed {
		return 0, false
	}
	return e.layers.DistOf(int(e.marks[e.Cell(p)] - e.closed - 1))
}

func (e *cellEngine) LastMove(p grid.Point) (from, to grid.Point, ok bool) {
	cell := e.Cell(p)
	before := e.marks[cell] - 1
	if before == e.closed || e.closedStarts != nil && e.closedStarts[cell] {
		return from, p, false
	}
	for i, move := range e.Moves {
		if parent := cell - e.Offsets[i]; e.marks[parent] == before && (!e.NoCornerCutting || e.allows(parent, move)) {
			return p.Sub(move), p, true
		}
	}
	return from, p, false
}

func (e *cellEngine) AppendStates(points []grid.Point, lo, hi int) []grid.Point {
	return e.AppendPoints(points, e.record[lo:hi])
}

func (e *cellEngine) Successors(ofRun, noCornerCutting bool) engine.Next[grid.Point] {
	return e.CellSuccessors(noCornerCutting, func(_, to grid.Point, _ int) uint {
		if ofRun {
			return priceOf(e.wasOpen(e.Cell(to)))
		}
		return priceOf(e.source.isOpen(to))
	})
}

// wasOpen reports whether the run has found a cell open.
func (e *cellEngine) wasOpen(cell int32) bool {
	if e.answers != nil {
		return e.answers[cell] > e.closed
	}
	return e.marks[cell] > e.closed && !e.closedStarts[cell]
}
