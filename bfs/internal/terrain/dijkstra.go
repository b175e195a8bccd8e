package terrain

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// A dijkstra is what the two engines share: all but the relaxing of moves.
type dijkstra struct {
	board  *board.Board
	layers *engine.Layers
	labels labels
	queue  container.RadixQueue[int32]
	record []int32 // it has room for every cell, and one more for settleDue
	// firstIsBest tells that all moves have one length, and that so far in this run the first path
	// found to a cell has been a shortest one. Only Terrain sets it.
	firstIsBest bool

	// ends holds the ends of some moves from a batch. A uint8 indexes it without a bounds check.
	ends [256]int32
}

func newDijkstra(b *board.Board) dijkstra {
	return dijkstra{board: b, labels: newLabels(b), record: make([]int32, 0, b.Rows*b.Cols+1)}
}

// reset begins a run. The last one gave labels only to the cells in dirty.
func (e *dijkstra) reset(layers *engine.Layers, dirty *container.DirtyList) {
	if dirty.Full {
		e.labels.clearAll(e.board)
	}
	for _, cell := range dirty.Indexes {
		if e.labels.of[cell] != outside {
			e.labels.of[cell] = unvisited
		}
	}
	e.layers = layers
	e.labels.first = layers.First
	e.queue.Reset(layers.First)
	e.record = e.record[:0]
}

// startMove is the number of the last move of a start. It wins a tie against any move.
const startMove = 0

// offer relaxes a move, which gives a cell some distance.
func (e *dijkstra) offer(cell int32, dist, move int) {
	var shorter bool
	if next := e.labels.labelOf(dist, move); next < e.labels.far {
		shorter = e.labels.improveNear(cell, next)
	} else {
		shorter = e.labels.improveFar(cell, dist, next)
	}
	if shorter && !e.queue.TryPush(cell, dist) {
		e.queue.Push(cell, dist)
	}
}

// endsFrom returns those ends of a move from some cells whose labels are at least least.
//
//go:noinline
func (e *dijkstra) endsFrom(cells []int32, offset int32, least label) []int32 {
	labels, n := e.labels.of, uint8(0)
	for _, from := range cells {
		to := from + offset
		e.ends[n] = to
		n += uint8(engine.OneIf(labels[uint32(to)] >= least))
	}
	return e.ends[:n]
}

// endBatch is the last step of Extend.
func (e *dijkstra) endBatch(hi int) (items, states int) {
	if e.queue.Crowded() {
		e.queue.Purge(func(cell int32, dist int) bool { return e.labels.dist(cell) != dist })
	}
	// Waiting for the end of the record lets a short free move win a tie against a long one.
	if hi == len(e.record) {
		e.settleDue()
	}
	return len(e.record), len(e.record)
}

func (e *dijkstra) Settle() (dist, items int) {
	e.settleDue()
	for len(e.record) == e.layers.Items() && e.queue.Advance() {
		e.settleDue()
	}
	return e.queue.Present(), len(e.record)
}

// settleDue moves the cells at the present distance from the queue to the record.
func (e *dijkstra) settleDue() {
	labels, dist := &e.labels, e.queue.Present()
	record, n := e.record[:cap(e.record)], len(e.record)
	for e.queue.Due() {
		cells := e.queue.PopBlock()
		if e.firstIsBest && labels.at(dist) < labels.far {
			n += copy(record[n:], cells) // none is stale, and no tie can change a label
			continue
		}
		for _, cell := range cells {
			record[n] = cell
			n += engine.OneIf(labels.dist(cell) == dist) // otherwise the entry is stale
			labels.of[cell] &^= labels.queued
		}
	}
	e.record = e.record[:n]
}

func (e *dijkstra) Dist(p grid.Point) (int, bool) {
	if !e.board.In(p) || !e.labels.hasPath(e.board.Cell(p)) {
		return 0, false
	}
	return e.labels.dist(e.board.Cell(p)), true
}

func (e *dijkstra) LastMove(p grid.Point) (from, to grid.Point, ok bool) {
	move := e.labels.move(e.board.Cell(p))
	if move == startMove {
		return from, p, false
	}
	return p.Sub(e.board.Moves[move-1]), p, true
}

func (e *dijkstra) AppendStates(points []grid.Point, lo, hi int) []grid.Point {
	return e.board.AppendPoints(points, e.record[lo:hi])
}
