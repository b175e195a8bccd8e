package bfs

import (
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
)

// OnGrid returns a search of the cells of g. A walker may make any of the moves
// that ends on a cell for which open is true. A start need not be open.
//
// Like the other grid searches, OnGrid copies moves but not g, whose cells it reads
// as each run reaches them: change the grid and call [Search.From] again. open is
// asked at most once for a cell, unless the run starts over or lists all paths, and
// must not query the search. For a rule on position, time or the cell being left,
// use [New] with Indexed(g.Len(), g.Index).
//
// In a grid search a start outside g panics, and any other point outside is not
// reached. The constructor panics if g, with a border as wide as the longest move,
// has 2^31 cells or more. OnGrid takes four bytes a cell, paths included.
func OnGrid[T any](g *grid.Grid[T], moves []grid.Point, open func(T) bool) *Search[grid.Point] {
	require(open != nil, "open")
	w := &cellExpander[T]{gridReader: newGridReader(g), open: open}
	w.borderedGrid = newBorderedGrid(g.Rows(), g.Cols(), moves)
	w.marks = make([]container.Epoch, w.Size)
	border.Fill(&w.Layout, w.marks, math.MaxUint32)
	w.deltas = make([]cursor, (len(w.moves)+3)/4*4)
	for i, m := range w.moves {
		w.deltas[i] = cursor(w.offsets[i]) + cursor(m.Row*w.stride+m.Col)<<32
	}
	return newSearch(space[grid.Point]{engine: newUnitEngine(w), freePaths: true})
}

// A cursor is a cell's index in the grid's storage above its place on the board.
// One addition moves both.
type cursor int64

func (s cursor) place() uint32 { return uint32(s) }
func (s cursor) cell() int     { return int(s >> 32) }

// A cellExpander marks each cell with its level. It needs no parents: a path runs
// back through cells of falling level.
type cellExpander[T any] struct {
	borderedGrid
	gridReader[T]
	container.LayerQueue[cursor]
	open   func(T) bool
	deltas []cursor          // of the moves, padded with null moves to a multiple of four
	marks  []container.Epoch // by place: closed, or closed+1+level
	closed container.Epoch
	newest container.Epoch // the mark of the new layer
	late   []int32         // the places of the starts that entered after level 0
	rough  bool            // the last batch met many closed cells
}

func (w *cellExpander[T]) reset(starts []start[grid.Point], _ bool) {
	w.requireShapeOf(&w.borderedGrid)
	for _, s := range starts {
		w.requireStart(s.state)
	}
	if w.closed.Renew(int(w.newest - w.closed)) {
		clear(w.marks)
		border.Fill(&w.Layout, w.marks, math.MaxUint32)
	}
	w.newest, w.late = w.closed, w.late[:0]
	w.LayerQueue.Reset(false)
}

func (w *cellExpander[T]) beginLayer() {
	w.Turn()
	w.newest++
}

// expand picks the faster of two ways to do the same thing, by the last batch. In the
// open, branches on the cells are well predicted. On a rough map or in a maze they
// are not, and two passes without them win.
func (w *cellExpander[T]) expand(lo, hi, _ int) int {
	container.Reserve(&w.Nodes, len(w.deltas)*(hi-lo))
	end := len(w.Nodes)
	buf, layer := w.Nodes[end:cap(w.Nodes)], w.Nodes[w.Old+lo:w.Old+hi]
	var met, reached int
	if w.rough {
		met = claim(buf, layer, w.marks, w.deltas, w.closed)
		reached = w.keepOpen(buf[:met])
	} else {
		met, reached = w.sweep(buf, layer)
	}
	w.Nodes, w.rough = w.Nodes[:end+reached], met-reached > met/8
	return len(w.NewLayer())
}

// sweep marks the cells next to layer that the run has not met, and puts the open ones
// at the front of buf.
func (w *cellExpander[T]) sweep(buf, layer []cursor) (met, reached int) {
	marks, closed, walls := w.marks, w.closed, 0
	meet := func(to cursor) {
		if w.open(w.cells.Data[to.cell()]) {
			marks[to.place()], buf[reached] = w.newest, to
			reached++
		} else {
			marks[to.place()] = closed
			walls++
		}
	}
	for _, from := range layer {
		// Each move has a branch of its own, which predicts better than a loop.
		for four := w.deltas; len(four) >= 4; four = four[4:] {
			if to := from + four[0]; marks[to.place()] < closed {
				meet(to)
			}
			if to := from + four[1]; marks[to.place()] < closed {
				meet(to)
			}
			if to := from + four[2]; marks[to.place()] < closed {
				meet(to)
			}
			if to := from + four[3]; marks[to.place()] < closed {
				meet(to)
			}
		}
	}
	return reached + walls, reached
}

// claim marks as closed the cells next to layer that the run has not met, puts them at
// the front of buf, and returns their number. It takes four moves at a time, with
// their loads before any store, so that they overlap.
func claim(buf, layer []cursor, marks []container.Epoch, deltas []cursor, closed container.Epoch) (n int) {
	for _, from := range layer {
		for four := deltas; len(four) >= 4; four = four[4:] {
			a, b, c, d := from+four[0], from+four[1], from+four[2], from+four[3]
			markA, markB, markC, markD := marks[a.place()], marks[b.place()], marks[c.place()], marks[d.place()]
			out := (*[4]cursor)(buf[n:])
			out[0] = a
			k := oneIf(markA < closed)
			out[k&3] = b
			k += oneIf(markB < closed)
			out[k&3] = c
			k += oneIf(markC < closed)
			out[k&3] = d
			n += k + oneIf(markD < closed)
			marks[a.place()], marks[b.place()] = max(markA, closed), max(markB, closed)
			marks[c.place()], marks[d.place()] = max(markC, closed), max(markD, closed)
		}
	}
	return n
}

// keepOpen marks the open cells of spots as reached, moves them to its front, and
// returns their number.
func (w *cellExpander[T]) keepOpen(cursors []cursor) int {
	open, data, marks, newest, n := w.open, w.cells.Data, w.marks, w.newest, 0
	for _, s := range cursors {
		cursors[n] = s
		n += oneIf(open(data[s.cell()]))
	}
	for _, s := range cursors[:n] {
		marks[s.place()] = newest
	}
	return n
}

func (w *cellExpander[T]) seed(p grid.Point) int {
	if place := w.place(p); w.marks[place] <= w.closed {
		w.marks[place] = w.newest
		w.Nodes = append(w.Nodes, cursor(place)+cursor(p.Row*w.stride+p.Col)<<32)
		if w.newest > w.closed+1 {
			w.late = append(w.late, place)
		}
	}
	return len(w.NewLayer())
}

func (w *cellExpander[T]) appendLayer(layer []grid.Point) []grid.Point {
	for _, s := range w.NewLayer() {
		layer = append(layer, w.Point(int32(s.place())))
	}
	return layer
}

func (w *cellExpander[T]) level(p grid.Point) (int, bool) {
	if !w.In(p) {
		return 0, false
	}
	return (w.closed + 1).Number(w.marks[w.place(p)])
}

func (w *cellExpander[T]) path(to grid.Point) []grid.Point {
	level, _ := w.level(to)
	path, late := make([]grid.Point, 0, level+1), w.late
	for place := w.place(to); ; level-- {
		path = append(path, w.Point(place))
		mark, isStart := w.marks[place], level == 0
		for ; len(late) > 0 && w.marks[late[len(late)-1]] >= mark; late = late[:len(late)-1] {
			isStart = isStart || late[len(late)-1] == place
		}
		if isStart {
			slices.Reverse(path)
			return path
		}
		for _, offset := range w.offsets {
			if w.marks[place-offset] == mark-1 {
				place -= offset
				break
			}
		}
	}
}

func (w *cellExpander[T]) edges(p grid.Point, _ int, visit func(grid.Point, int)) {
	for _, move := range w.moves {
		to := p.Add(move)
		if !w.In(to) {
			continue
		}
		cell := w.at(to)
		if w.open(cell) {
			visit(to, 1)
		}
	}
}
