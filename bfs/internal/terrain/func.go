package terrain

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// NewFunc returns the space of bfs.TerrainFunc.
func NewFunc[T any](g *grid.Grid[T], moves []grid.Point, cost func(from, to grid.Point, dist int) (int, bool)) engine.Space[grid.Point] {
	b := board.NewGrid(g, moves)
	e := &funcEngine{dijkstra: newDijkstra(&b.Board), ask: cost}
	return engine.Space[grid.Point]{Engine: e, Moves: e, Queue: e, Tally: &e.tally, Grid: &b, Cells: &b.Board}
}

// A funcEngine asks the user's callback about each move that does not end in an earlier layer.
// Those are all the moves that AllPaths needs, so its tally covers them.
//
// It takes a batch of cells through one move at a time, in several short loops. Each loop
// filters the ends of the move without a branch on the data.
type funcEngine struct {
	dijkstra
	ask   func(from, to grid.Point, dist int) (int, bool)
	tally engine.Tally
	dirty container.DirtyList

	newDists [256]int // for each of ends: the distance by this move
}

func (e *funcEngine) Reset(layers *engine.Layers) {
	e.reset(layers, &e.dirty)
	e.dirty.Reset()
}

func (e *funcEngine) Extend(lo, hi, dist int, starts []grid.Point) (items, states int) {
	if e.board.NoCornerCutting {
		for _, cell := range e.record[lo:hi] {
			e.relaxRoundCorners(cell, dist)
		}
	} else {
		for move := range e.board.Moves {
			e.relax(e.record[lo:hi], move, dist)
		}
	}
	for _, p := range starts {
		e.dirty.Add(e.board.Cell(p), e.board.Size)
		e.offer(e.board.Cell(p), dist, startMove)
	}
	return e.endBatch(hi)
}

// relax relaxes one move from at most engine.BatchSize cells.
func (e *funcEngine) relax(cells []int32, move, dist int) {
	ends := e.endsFrom(cells, e.board.Offsets[move], e.labels.at(dist))
	if e.labels.at(dist) >= e.labels.far {
		ends = slices.DeleteFunc(ends, func(cell int32) bool { return e.isEarlier(cell, dist) })
	}
	ends = e.keepAllowed(ends, e.board.Moves[move], dist)
	ends = e.keepShorter(ends, move+1)
	e.dirty.AddAll(ends, e.board.Size)
	for i, cell := range ends {
		if newDist := e.newDists[uint8(i)]; !e.queue.TryPush(cell, newDist) {
			e.queue.Push(cell, newDist)
		}
	}
}

// isEarlier reports whether a cell is in a layer before the one at dist.
func (e *funcEngine) isEarlier(cell int32, dist int) bool {
	return e.labels.hasPath(cell) && e.labels.dist(cell) < dist
}

// keepAllowed returns those ends onto which the move is allowed, and sets their newDists.
func (e *funcEngine) keepAllowed(ends []int32, move grid.Point, dist int) []int32 {
	n := uint8(0)
	for _, cell := range ends {
		to := e.board.Point(cell)
		cost, ok := e.ask(to.Sub(move), to, dist)
		if !ok {
			continue
		}
		if cost < 0 {
			panic(negativeCost(cost, e.board.Point(cell).Sub(move), e.board.Point(cell)))
		}
		e.tally.Add(cost)
		e.ends[n] = cell
		e.newDists[n] = engine.AddCost(dist, cost)
		n++
	}
	return e.ends[:n]
}

// keepShorter improves the labels of some ends. It returns those that got a shorter path,
// and moves their newDists to match.
func (e *funcEngine) keepShorter(ends []int32, move int) []int32 {
	l, n := &e.labels, uint8(0)
	for i, cell := range ends {
		newDist := e.newDists[uint8(i)]
		e.ends[n] = cell
		e.newDists[n] = newDist
		if next := l.labelOf(newDist, move); next < l.far {
			n += uint8(engine.OneIf(l.improveNear(cell, next)))
		} else {
			n += uint8(engine.OneIf(l.improveFar(cell, newDist, next)))
		}
	}
	return e.ends[:n]
}

// relaxRoundCorners relaxes the moves from a cell that cut no corner. It asks about each
// straight step once, although a step matters to three moves.
func (e *funcEngine) relaxRoundCorners(cell int32, dist int) {
	from := e.board.Point(cell)
	var steps board.Steps
	steps.Ask(e.board, from, dist, e.priceOf)
	for i, move := range e.board.Moves {
		to := cell + e.board.Offsets[i]
		if e.labels.of[to] == outside || e.isEarlier(to, dist) {
			continue
		}
		cost, known := steps.Price(move)
		if !known {
			cost = e.priceOf(from, from.Add(move), dist)
		}
		if cost != board.Forbidden {
			e.tally.Add(int(cost))
			e.dirty.Add(to, e.board.Size)
			e.offer(to, engine.AddCost(dist, int(cost)), i+1)
		}
	}
}

func (e *funcEngine) Successors(ofRun, noCornerCutting bool) engine.Next[grid.Point] {
	next := e.board.CellSuccessors(noCornerCutting, e.priceOf)
	if !ofRun {
		return next
	}
	return func(from grid.Point, dist int, visit func(grid.Point, int)) {
		next(from, dist, func(to grid.Point, cost int) {
			if !e.isEarlier(e.board.Cell(to), dist) {
				visit(to, cost)
			}
		})
	}
}

func (e *funcEngine) priceOf(from, to grid.Point, dist int) uint {
	cost, ok := e.ask(from, to, dist)
	if !ok {
		return board.Forbidden
	}
	if cost < 0 {
		panic(negativeCost(cost, from, to))
	}
	return uint(cost)
}

func negativeCost(cost int, from, to grid.Point) string {
	return fmt.Sprintf("bfs: negative cost %d from %v to %v", cost, from, to)
}
