package board

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// This file lists the moves of a grid one by one, for [engine.Moves].

// Forbidden is the price of a move that is not allowed. It is greater than every int.
const Forbidden uint = math.MaxInt + 1

// Price asks the callback of Budgeted or Terrain about a move. noun is the word for its
// answer in the panic, if that answer is negative.
func Price[T any](ask func(grid.Point, T) (int, bool), noun string, move grid.Point, to T) uint {
	price, ok := ask(move, to)
	if !ok {
		return Forbidden
	}
	if price < 0 {
		panic(fmt.Sprintf("bfs: negative %s %d for move %v onto %v", noun, price, move, to))
	}
	return uint(price)
}

// A Pricer returns the cost of a move between two cells, or Forbidden. from is at distance dist.
type Pricer func(from, to grid.Point, dist int) uint

// CellSuccessors lists the moves of a search of cells. It asks price about each move once.
//
// It lists the longest moves first. Of equally good states A* takes the last one listed,
// so its routes prefer short moves, as the paths of the searches do.
//
// It must not be inlined, or the compiler would inline nothing into its closure.
//
//go:noinline
func (b *Board) CellSuccessors(noCornerCutting bool, price Pricer) engine.Next[grid.Point] {
	checkCorners := noCornerCutting && slices.ContainsFunc(b.Moves, IsDiagonal)
	return func(p grid.Point, dist int, visit func(grid.Point, int)) {
		var steps Steps
		if checkCorners {
			steps.Ask(b, p, dist, price)
		}
		for i := len(b.Moves) - 1; i >= 0; i-- {
			to := p.Add(b.Moves[i])
			if !b.In(to) {
				continue
			}
			cost, known := steps.Price(b.Moves[i])
			if !known || !checkCorners {
				cost = price(p, to, dist)
			}
			if cost != Forbidden {
				visit(to, int(cost))
			}
		}
	}
}

// A State has the fields of bfs.State, which this package cannot import.
type State[A comparable] struct {
	Pos   grid.Point
	Extra A
}

// StateWith is the constraint that bfs.State[A] meets. Such a type converts to and from
// State[A] at no cost.
type StateWith[A comparable] interface {
	~struct {
		Pos   grid.Point
		Extra A
	}
}

// StateSuccessors lists the moves of a search with the rule of Augmented.
func StateSuccessors[S StateWith[A], T, A comparable](b *Kinds[T], ofRun bool, rule func(A, grid.Point, T) (A, bool)) engine.Next[S] {
	valueAt := b.At
	if ofRun {
		valueAt = b.Recall
	}
	return func(from S, _ int, visit func(S, int)) {
		s := State[A](from)
		for _, move := range b.Moves {
			if to := s.Pos.Add(move); b.In(to) {
				if extra, ok := rule(s.Extra, move, valueAt(to)); ok {
					visit(S(State[A]{to, extra}), 1)
				}
			}
		}
	}
}
