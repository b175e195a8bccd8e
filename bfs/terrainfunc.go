package bfs

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// TerrainFunc is like [Terrain] for any rule on both cells and the time: climbing, fire,
// tides, walls between cells.
//
// cost gets the two ends of a move, which are both inside g, and the distance of from. The
// search may skip a move that could shorten nothing. Only the earliest arrival at a cell
// goes on, so let waiting be part of a move's cost. To minimise the highest point of a
// path rather than a sum, let a move cost max(0, height-dist).
func TerrainFunc[T any](g *grid.Grid[T], moves []grid.Point, cost func(from, to grid.Point, dist int) (int, bool)) *Search[grid.Point] {
	require(cost != nil, "cost")
	e := &funcTerrain[T]{gridReader: newGridReader(g), ask: cost}
	e.init(newBorderedGrid(g.Rows(), g.Cols(), moves), e)
	return newSearch(space[grid.Point]{engine: e, weighted: true, freePaths: true})
}

// A funcTerrain asks about each move onto a cell that is not closed. It takes a batch of
// cells through one move at a time, in short loops with few branches on the data.
type funcTerrain[T any] struct {
	terrainEngine
	gridReader[T]
	ask func(from, to grid.Point, dist int) (int, bool)

	// These hold a batch, and any uint8 is an index into them.
	ends   [256]int32
	offers [256]closeness // to each of ends; 0 if the move is not allowed
}

func (e *funcTerrain[T]) reset(starts []start[grid.Point], _ bool) {
	e.requireShapeOf(&e.borderedGrid)
	e.restart(starts)
}

func (e *funcTerrain[T]) relax(cells []int32, here closeness) {
	for i, move := range e.moves {
		ends := openEnds(&e.ends, cells, e.offsets[i], e.marks, e.base+offeredMark)
		if e.noCornerCutting && isDiagonal(move) {
			ends = slices.DeleteFunc(ends, func(to int32) bool { return e.cutsCorner(e.Point(to).Sub(move), move, here.dist()) })
		}
		e.askAll(ends, move, here)
		if squaredLength(move) < squaredLength(e.moves[len(e.moves)-1]) {
			e.winTies(ends, uint16(i+1))
		}
		e.takeAll(e.keepShorter(ends), uint16(i+1))
	}
}

// openEnds returns, in out, the ends of a move from some cells whose marks are at most open.
// Out of line, it keeps everything in registers.
//
//go:noinline
func openEnds(out *[256]int32, cells []int32, offset int32, marks []terrainMark, open terrainMark) []int32 {
	n := uint8(0)
	for _, from := range cells {
		to := from + offset
		out[n] = to
		n += uint8(oneIf(marks[uint32(to)] <= open))
	}
	return out[:n]
}

// askAll sets the offers for a move onto each of ends. It spells cost out, to spare a call.
func (e *funcTerrain[T]) askAll(ends []int32, move grid.Point, here closeness) {
	dist := here.dist()
	for i := range ends {
		to := e.Point(ends[i])
		cost, ok := e.ask(to.Sub(move), to, dist)
		switch {
		case !ok:
			e.offers[uint8(i)] = 0
		case cost < 0:
			to = e.Point(ends[i]) // again, so that the usual case need not save it
			panic(negativeCost(cost, to.Sub(move), to))
		default:
			e.offers[uint8(i)] = here.after(uint(cost))
		}
	}
}

// winTies lets a short move replace a longer one that gave the same distance, as improves does.
func (e *funcTerrain[T]) winTies(ends []int32, via uint16) {
	for i, place := range ends {
		if e.offers[i] == e.best.at(place) {
			e.via[place] = min(e.via[place], via)
		}
	}
}

// keepShorter returns those of ends whose offers are the best so far, and moves the offers to match.
func (e *funcTerrain[T]) keepShorter(ends []int32) []int32 {
	best, marks, base, n := e.best, e.marks[:len(e.best.narrow)], e.base, uint8(0)
	for i, place := range ends {
		offer := e.offers[uint8(i)]
		old := best.at(place) & -closeness(oneIf(marks[place] >= base)) // 0 if it is of an earlier run
		e.ends[n] = place
		e.offers[n] = offer
		n += uint8(oneIf(offer > old))
	}
	return e.ends[:n]
}

// takeAll records and queues the offers to some cells.
func (e *funcTerrain[T]) takeAll(ends []int32, via uint16) {
	for i, place := range ends {
		offer := e.offers[uint8(i)]
		e.marks[place] = e.base + offeredMark
		e.best.set(place, offer)
		e.via[place] = via
		if !e.queue.TryPush(place, offer.dist()) {
			e.queue.Push(place, offer.dist())
		}
	}
}

func (e *funcTerrain[T]) cost(from, to grid.Point, dist int) uint {
	cost, ok := e.ask(from, to, dist)
	if !ok {
		return forbidden
	}
	if cost < 0 {
		panic(negativeCost(cost, from, to))
	}
	return uint(cost)
}

func negativeCost(cost int, from, to grid.Point) string {
	return fmt.Sprintf("bfs: negative cost %d from %v to %v", cost, from, to)
}
