package bfs

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/grid"
)

// addCost returns the distance after a move.
func addCost(dist, cost int) int {
	sum := dist + cost
	if cost < 0 || sum < dist {
		panic(costError{dist, cost})
	}
	return sum
}

// costError is a panic value, formatted on demand so that addCost inlines.
type costError struct{ dist, cost int }

func (e costError) Error() string {
	if e.cost < 0 {
		return fmt.Sprintf("bfs: negative cost %d", e.cost)
	}
	return fmt.Sprintf("bfs: distance %d plus cost %d overflows an int", e.dist, e.cost)
}

// A closeness is a distance in a form in which more is nearer, so that fresh memory means
// "not reached". It cannot stand for math.MinInt.
type closeness uint

func closenessOf(dist int) closeness { return closeness(math.MinInt - dist) }

func (c closeness) dist() int { return math.MinInt - int(c) }

// after returns the closeness after a move, whose cost must fit an int.
func (c closeness) after(cost uint) closeness {
	if cost >= uint(c) {
		panic(costError{c.dist(), int(cost)})
	}
	return c - closeness(cost)
}

// forbidden is the price of a move that is not allowed. It exceeds every int.
const forbidden uint = math.MaxInt + 1

// priceOf asks the callback of Budgeted or Terrain, whose user knows a price by that noun.
func priceOf[T any](ask func(grid.Point, T) (int, bool), noun string, move grid.Point, to T) uint {
	price, ok := ask(move, to)
	if !ok {
		return forbidden
	}
	if price < 0 {
		panic(fmt.Sprintf("bfs: negative %s %d for move %v onto %v", noun, price, move, to))
	}
	return uint(price)
}
