package bfs

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/grid"
)

// forbidden is the price of a move that is not allowed. It exceeds every int.
const forbidden uint = math.MaxInt + 1

// movePrices holds the prices of one move, by the kind of cell on which it ends.
type movePrices struct {
	least [kindCount]uint // the price if it is known, and otherwise 0
	known [kindCount]bool
}

// A priceTable keeps the answers of the callback of Budgeted or Terrain.
type priceTable[T comparable] struct {
	cellKinds[T]
	ask     func(move grid.Point, to T) (int, bool)
	noun    string       // what the user calls a price
	prices  []movePrices // by move
	dearest int          // of the allowed moves in prices
}

// forgetPrices begins a run.
func (t *priceTable[T]) forgetPrices() {
	used := int(firstKind) + len(t.values)
	for i := range t.prices {
		p := &t.prices[i]
		clear(p.least[:used])
		clear(p.known[:used])
		p.least[borderKind] = forbidden
		p.known[borderKind] = true
	}
	t.dearest = 0
	t.forgetKinds()
}

// learn returns the price of a move onto a place, and keeps it in p if it can.
func (t *priceTable[T]) learn(p *movePrices, move grid.Point, place int32) uint {
	k := t.kindAt(place) % kindCount
	if p.known[k] {
		return p.least[k]
	}
	price := t.priceOf(move, t.valueAt(place))
	if k != rareKind {
		p.least[k] = price
		p.known[k] = true
		t.dearest = max(t.dearest, int(price%forbidden))
	}
	return price
}

func (t *priceTable[T]) priceOf(move grid.Point, to T) uint {
	price, ok := t.ask(move, to)
	if !ok {
		return forbidden
	}
	if price < 0 {
		panic(fmt.Sprintf("bfs: negative %s %d for move %v onto %v", t.noun, price, move, to))
	}
	return uint(price)
}
