package bfs

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/grid"
)

// Terrain returns a search of the cells of g whose moves have costs: Dijkstra's
// algorithm, or 0-1 BFS, on a grid.
//
// cost gets a move and the cell on which it ends. It returns what the move costs, and
// whether it is allowed at all. A negative cost, or a distance that overflows an int,
// panics. Within a run the answer must depend on the arguments alone, since the search
// keeps answers in a table, and cost must not query the search.
//
// As in [Weighted], distances may skip, and the moves from a layer are tried before it is
// yielded. Where costs are even, paths are as straight as those of [OnGrid], which has the
// rules that hold for every grid search. Terrain takes 13 bytes a cell, paths included.
func Terrain[T comparable](g *grid.Grid[T], moves []grid.Point, cost func(move grid.Point, to T) (int, bool)) *Search[grid.Point] {
	require(cost != nil, "cost")
	t := &tableCosts[T]{priceTable[T]{ask: cost, noun: "cost"}}
	t.init(g, moves)
	t.prices = make([]movePrices, len(t.moves))
	return newTerrainSearch(t.borderedGrid, t.kinds, t)
}

// tableCosts is the costSource of Terrain.
type tableCosts[T comparable] struct{ priceTable[T] }

func (t *tableCosts[T]) reset(steps int) {
	t.prices = append(t.prices, make([]movePrices, steps-len(t.prices))...)
	t.forgetPrices()
}

func (t *tableCosts[T]) leastCosts(step, dist int) *[kindCount]uint {
	if dist > math.MaxInt-t.dearest {
		return &noCosts // or a move that overflows would pass for one that shortens nothing
	}
	return &t.prices[step].least
}

func (t *tableCosts[T]) costs(out []uint, step int, move grid.Point, to []int32, _ int) {
	p := &t.prices[step]
	for i, place := range to {
		if k := t.kindAt(place) % kindCount; p.known[k] {
			out[i] = p.least[k]
		} else {
			out[i] = t.learn(p, move, place)
		}
	}
}

func (t *tableCosts[T]) cost(from, to grid.Point, _ int) uint {
	return t.priceOf(to.Sub(from), t.at(to))
}

// TerrainFunc is like [Terrain] for any rule on both cells and the time: climbing, fire,
// tides, walls between cells.
//
// cost gets the two ends of a move, which are both inside g, and the distance of from.
// It is not asked about every move that could shorten nothing. Only the earliest arrival
// at a cell goes on, so let waiting be part of a move's cost. To minimise the highest
// point of a path rather than a sum, let a move cost max(0, height-dist).
func TerrainFunc[T any](g *grid.Grid[T], moves []grid.Point, cost func(from, to grid.Point, dist int) (int, bool)) *Search[grid.Point] {
	require(cost != nil, "cost")
	f := &funcCosts[T]{gridReader: newGridReader(g), ask: cost}
	f.borderedGrid = newBorderedGrid(g.Rows(), g.Cols(), moves)
	return newTerrainSearch(f.borderedGrid, make([]kind, f.Size), f)
}

// funcCosts is the costSource of TerrainFunc.
type funcCosts[T any] struct {
	borderedGrid
	gridReader[T]
	ask func(from, to grid.Point, dist int) (int, bool)
}

func (f *funcCosts[T]) reset(int) { f.requireShapeOf(&f.borderedGrid) }

func (f *funcCosts[T]) leastCosts(_, _ int) *[kindCount]uint { return &noCosts }

func (f *funcCosts[T]) costs(out []uint, _ int, move grid.Point, to []int32, dist int) {
	for i, place := range to {
		out[i] = forbidden
		if p := f.Point(place); f.In(p) {
			out[i] = f.cost(grid.Point{Row: p.Row - move.Row, Col: p.Col - move.Col}, p, dist)
		}
	}
}

func (f *funcCosts[T]) cost(from, to grid.Point, dist int) uint {
	cost, ok := f.ask(from, to, dist)
	if !ok {
		return forbidden
	}
	if cost < 0 {
		panic(fmt.Sprintf("bfs: negative cost %d from %v to %v", cost, from, to))
	}
	return uint(cost)
}
