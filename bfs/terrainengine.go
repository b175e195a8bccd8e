package bfs

import (
	"math"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
)

// A costRule is the part of Terrain or TerrainFunc that knows what moves cost.
type costRule interface {
	// relax offers every allowed move from some cells, all of closeness here, to the
	// cells that are not closed. It adds to the layer any cells that it kept out of the queue.
	relax(cells []int32, here closeness)
	// cost asks anew about one move between two cells.
	cost(from, to grid.Point, dist int) uint
}

// A terrainMark is what a run knows of a cell, counted from the run's base.
// Anything less is left from an earlier run.
type terrainMark = uint8

const (
	offeredMark terrainMark = iota // best holds a way there, perhaps not the shortest
	blockedMark                    // no move is allowed to end there
	closedMark                     // no offer can beat best
	enteredMark                    // closed too, and this plus 0 to 3 is the move there, in place of via
	marksPerRun             = enteredMark + 4

	terrainBorder terrainMark = math.MaxUint8
)

// viaStart stands for the move onto a start. It wins ties, as the shortest move would.
const viaStart = 0

// A terrainEngine is Dijkstra's algorithm on places. Most moves end on a closed cell, and
// cost it a look at one byte.
type terrainEngine struct {
	borderedGrid
	rule            costRule
	noCornerCutting bool
	firstIsBest     bool // so far in this run, no cell can get a second offer

	base  terrainMark
	marks []terrainMark // by place
	best  distArray
	via   []uint16 // by place: one more than the index of the move that gave best
	queue container.RadixQueue[int32]
	layer []int32
}

func (e *terrainEngine) init(b borderedGrid, rule costRule) {
	if len(b.moves) > math.MaxUint16 {
		panic("bfs: a terrain may have 65,535 moves at most")
	}
	e.borderedGrid = b
	e.rule = rule
	e.marks = make([]terrainMark, b.Size)
	e.best.narrow = make([]int32, b.Size)
	e.via = make([]uint16, b.Size)
	border.Fill(&e.Layout, e.marks, terrainBorder)
}

func (e *terrainEngine) forbidCornerCutting() { e.noCornerCutting = true }

func (e *terrainEngine) restart(starts []start[grid.Point]) {
	e.requireStarts(starts)
	if e.base > terrainBorder-2*marksPerRun {
		clear(e.marks)
		border.Fill(&e.Layout, e.marks, terrainBorder)
		e.base = 0
	}
	e.base += marksPerRun
	e.queue.Reset(leastCost(starts))
	for _, s := range starts {
		place := e.place(s.state)
		if e.improves(place, closenessOf(s.cost), viaStart) {
			e.marks[place] = e.base + offeredMark
			if s.cost == leastCost(starts) {
				e.marks[place] = e.base + closedMark
			}
			e.queue.Push(place, s.cost)
		}
	}
}

// improves records a way to a cell that is not closed, and reports whether it is the shortest
// so far. Of equal ways it takes the one whose last move is shortest, which keeps paths straight.
func (e *terrainEngine) improves(place int32, near closeness, via uint16) bool {
	if e.marks[place] < e.base || near > e.best.at(place) {
		e.best.set(place, near)
		e.via[place] = via
		return true
	}
	if near == e.best.at(place) {
		e.via[place] = min(e.via[place], via)
	}
	return false
}

func (e *terrainEngine) advance(l *limiter) (dist, size int) {
	e.layer = e.layer[:0]
	for len(e.layer) == 0 && e.queue.Advance() {
		dist = e.queue.Present()
		// Free moves make more cells due.
		for e.queue.Due() {
			due := e.settleDue(closenessOf(dist))
			if !l.admits(dist, len(e.layer)) || !e.expand(l, due, dist) {
				return 0, 0
			}
		}
	}
	l.admits(dist, len(e.layer)) // again, for what the rule added
	return dist, len(e.layer)
}

// settleDue closes the cells that are due, moves them from the queue to the layer, and returns them.
func (e *terrainEngine) settleDue(here closeness) []int32 {
	first := len(e.layer)
	for e.queue.Due() {
		container.Reserve(&e.layer, container.BlockSize)
		due := e.queue.PopBlock()
		out := e.layer[len(e.layer):][:len(due)]
		for i := range due {
			out[i] = due[i].Item
		}
		if !e.firstIsBest {
			out = e.closeFresh(out, here)
		}
		e.layer = e.layer[:len(e.layer)+len(out)]
	}
	return e.layer[first:]
}

// closeFresh closes some cells that are due, and returns those whose offer was not stale.
func (e *terrainEngine) closeFresh(cells []int32, here closeness) []int32 {
	best, marks, closed, n := e.best, e.marks[:len(e.best.narrow)], uint32(e.base+closedMark), 0
	for _, place := range cells {
		cells[n] = place
		n += oneIf(best.at(place) == here)
		marks[place] = terrainMark(max(uint32(marks[place]), closed))
	}
	return cells[:n]
}

// expand tries every move from some cells at dist. It reports false if l stops it.
func (e *terrainEngine) expand(l *limiter, cells []int32, dist int) bool {
	for len(cells) > 0 {
		if !l.proceeds(dist) {
			return false
		}
		batch := cells[:min(len(cells), batchSize)]
		cells = cells[len(batch):]
		e.rule.relax(batch, closenessOf(dist))
		if e.queue.Crowded() {
			e.queue.Purge(e.isStale)
		}
	}
	return true
}

func (e *terrainEngine) isStale(place int32, dist int) bool {
	return e.best.at(place) != closenessOf(dist)
}

func (e *terrainEngine) appendLayer(layer []grid.Point) []grid.Point {
	return e.appendPoints(layer, e.layer)
}

func (e *terrainEngine) dist(p grid.Point) (int, bool) {
	if !e.In(p) || e.marks[e.place(p)] < e.base+closedMark {
		return 0, false
	}
	return e.best.at(e.place(p)).dist(), true
}

func (e *terrainEngine) parent(node int) int {
	if entered := e.base + enteredMark; e.marks[node] >= entered {
		return node - int(e.offsets[e.marks[node]-entered])
	}
	if e.via[node] == viaStart {
		return noParent
	}
	return node - int(e.offsets[e.via[node]-1])
}

// cutsCorner asks the rule anew about the steps beside a move that ends on the grid.
func (e *terrainEngine) cutsCorner(from, move grid.Point, dist int) bool {
	return cutsCorner(from, move, func(to grid.Point) bool { return e.rule.cost(from, to, dist) != forbidden })
}

func (e *terrainEngine) edges(p grid.Point, dist int, visit func(grid.Point, int)) {
	for _, move := range e.moves {
		to := p.Add(move)
		if !e.In(to) || e.noCornerCutting && e.cutsCorner(p, move, dist) {
			continue
		}
		if cost := e.rule.cost(p, to, dist); cost != forbidden {
			visit(to, int(cost))
		}
	}
}
