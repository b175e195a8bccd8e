package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
)

// A costSource prices the moves of a terrainEngine. It knows a move also by its step,
// which is its index in the engine's steps.
type costSource interface {
	// reset begins a run that has so many steps.
	reset(steps int)
	// leastCosts returns, by kind of cell, costs that a step from dist cannot undercut.
	leastCosts(step, dist int) *[kindCount]uint
	// costs sets out to the costs of a move from dist onto each of some places.
	costs(out []uint, step int, move grid.Point, to []int32, dist int)
	// cost asks anew about one move between two cells.
	cost(from, to grid.Point, dist int) uint
}

// noCosts are the least costs where nothing is known.
var noCosts [kindCount]uint

// A terrainEngine is Dijkstra's algorithm on places. It tries one move at a time from all
// the cells that are due, shortest move first, and the first of equal offers stands.
// That is what keeps its paths straight.
type terrainEngine struct {
	borderedGrid
	source costSource
	steps  []grid.Point // the moves, then any straight steps that only corners need
	sides  [][]int      // by move: the steps that must be allowed too; nil if corners may be cut

	kinds   []kind      // by place; the source fills them in
	best    []closeness // by place
	via     []int32     // by place: the offset of the move that gave best, or 0 for a start
	reached container.DirtySet
	queue   container.RadixQueue[int32]
	layer   []int32

	// A batch of places that a move might bring nearer, and its cost for each.
	hopeful [batchSize]int32
	costs   [batchSize]uint
}

func newTerrainSearch(b borderedGrid, kinds []kind, source costSource) *Search[grid.Point] {
	e := &terrainEngine{
		borderedGrid: b,
		source:       source,
		steps:        slices.Clip(b.moves),
		kinds:        kinds,
		best:         make([]closeness, b.Size),
		via:          make([]int32, b.Size),
		reached:      container.NewDirtySet(b.Size),
	}
	return newSearch(space[grid.Point]{engine: e, weighted: true, freePaths: true})
}

func (e *terrainEngine) forbidCornerCutting() {
	e.sides = make([][]int, len(e.moves))
	for i, move := range e.moves {
		if !isDiagonal(move) {
			continue
		}
		for _, side := range sidesOf(move) {
			if !slices.Contains(e.steps, side) {
				e.steps = append(e.steps, side)
			}
			e.sides[i] = append(e.sides[i], slices.Index(e.steps, side))
		}
	}
}

func (e *terrainEngine) reset(starts []start[grid.Point], _ bool) {
	e.source.reset(len(e.steps))
	e.requireStarts(starts)
	container.ClearDirty(&e.reached, e.best)
	e.reached.Reset()
	e.queue.Reset(leastCost(starts))
	for _, s := range starts {
		e.relax([]int32{e.place(s.state)}, []uint{0}, s.cost, 0)
	}
}

func (e *terrainEngine) advance(l *limiter) (dist, size int) {
	e.layer = e.layer[:0]
	for len(e.layer) == 0 && e.queue.Advance() {
		dist = e.queue.Present()
		// Free moves make more cells due.
		for e.queue.Due() {
			due := e.takeDue(dist)
			if !l.admits(dist, len(e.layer)) || !e.expand(l, due, dist) {
				return 0, 0
			}
		}
	}
	return dist, len(e.layer)
}

// takeDue moves the cells at dist from the queue to the layer, and returns them.
func (e *terrainEngine) takeDue(dist int) []int32 {
	first, here := len(e.layer), closenessOf(dist)
	for e.queue.Due() {
		container.Reserve(&e.layer, container.BlockSize)
		layer, n := e.layer[:cap(e.layer)], len(e.layer)
		for _, entry := range e.queue.PopBlock() {
			layer[n] = entry.Item
			n += oneIf(e.best[entry.Item] == here) // or else the offer is stale
		}
		e.layer = e.layer[:n]
	}
	return e.layer[first:]
}

// expand tries every move from some cells at dist. It reports false if l stops it.
func (e *terrainEngine) expand(l *limiter, cells []int32, dist int) bool {
	for move, offset := range e.offsets {
		for rest := cells; len(rest) > 0; {
			if !l.proceeds(dist) {
				return false
			}
			batch := rest[:min(len(rest), batchSize)]
			rest = rest[len(batch):]
			to := e.screen(batch, offset, e.source.leastCosts(move, dist), closenessOf(dist))
			if len(to) > 0 && e.sides != nil {
				to = e.keepClearOfCorners(to, move, dist)
			}
			if len(to) > 0 {
				e.source.costs(e.costs[:], move, e.moves[move], to, dist)
				e.relax(to, e.costs[:], dist, offset)
			}
		}
		if e.queue.Crowded() {
			e.queue.Purge(e.isStale)
		}
	}
	return true
}

func (e *terrainEngine) isStale(place int32, dist int) bool {
	return e.best[place] != closenessOf(dist)
}

// screen returns the places that a move from batch may bring nearer. It errs on the side
// of yes, and has no branch on the data to mispredict.
func (e *terrainEngine) screen(batch []int32, offset int32, least *[kindCount]uint, here closeness) []int32 {
	best, kinds, n := e.best, e.kinds[:len(e.best)], uint(0)
	for _, from := range batch {
		to := from + offset
		slack := here - min(best[to], here)
		e.hopeful[n%batchSize] = to
		n += uint(oneIf(uint(slack) > least[kinds[to]%kindCount]))
	}
	return e.hopeful[:n]
}

// keepClearOfCorners returns those of the ends of a move for which it cuts no corner.
func (e *terrainEngine) keepClearOfCorners(to []int32, move, dist int) []int32 {
	for _, side := range e.sides[move] {
		shift := int32(e.Offset(e.steps[side])) - e.offsets[move]
		for i := range to {
			to[i] += shift
		}
		e.source.costs(e.costs[:], side, e.steps[side], to, dist)
		n := 0
		for i, place := range to {
			to[n] = place - shift
			n += oneIf(e.costs[i] != forbidden)
		}
		to = to[:n]
	}
	return to
}

// relax offers each of some places a move from dist, at its cost.
func (e *terrainEngine) relax(to []int32, costs []uint, dist int, offset int32) {
	for i, place := range to {
		if costs[i] == forbidden {
			continue
		}
		if d := addCost(dist, int(costs[i])); closenessOf(d) > e.best[place] {
			e.best[place] = closenessOf(d)
			e.via[place] = offset
			e.reached.Mark(place)
			e.queue.Push(place, d)
		}
	}
}

func (e *terrainEngine) appendLayer(layer []grid.Point) []grid.Point {
	return e.appendPoints(layer, e.layer)
}

func (e *terrainEngine) dist(p grid.Point) (int, bool) {
	if !e.In(p) {
		return 0, false
	}
	best := e.best[e.place(p)]
	return best.dist(), best != 0
}

func (e *terrainEngine) parent(node int) int {
	if e.via[node] == 0 {
		return noParent
	}
	return node - int(e.via[node])
}

func (e *terrainEngine) edges(p grid.Point, dist int, visit func(grid.Point, int)) {
	allowed := func(to grid.Point) bool { return e.source.cost(p, to, dist) != forbidden }
	for _, move := range e.moves {
		to := p.Add(move)
		if !e.In(to) || e.sides != nil && cutsCorner(p, move, allowed) {
			continue
		}
		if cost := e.source.cost(p, to, dist); cost != forbidden {
			visit(to, int(cost))
		}
	}
}
