package engine

import "fmt"

// AddCost returns the distance after a move. It panics if the cost is negative or the
// sum overflows.
func AddCost(dist, cost int) int {
	sum := dist + cost
	if cost < 0 || sum < dist {
		panic(costError{dist, cost})
	}
	return sum
}

// costError is the value of that panic. Its text is made only on demand, which keeps
// AddCost small enough to inline.
type costError struct{ dist, cost int }

func (e costError) Error() string {
	if e.cost < 0 {
		return fmt.Sprintf("bfs: negative cost %d", e.cost)
	}
	return fmt.Sprintf("bfs: distance %d plus cost %d overflows an int", e.dist, e.cost)
}
