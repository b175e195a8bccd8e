package engine

import "github.com/gridkit/gridkit/grid"

// An Engine keeps the record of a run. It knows nothing of queries or limits.
//
// The record is a list of items. An item is a state or, in some engines, a few states of
// one layer. A position is the number of items before one in the record. It is the only
// kind of number that passes between an engine and the rest of the package.
type Engine[S comparable] interface {
	// Reset empties the record. It must work after a panic in any method. layers will describe
	// the new run; the engine may keep the pointer.
	Reset(layers *Layers)

	// Extend adds to the record the states, not yet in it, that are one move from the items at
	// the positions lo up to hi. Those items are at distance dist. Then it adds the starts, unless
	// they are in the record. It returns the numbers of items and of states that the record has.
	//
	// Where every move costs 1, the last call for a layer has hi equal to [Layers.Items].
	Extend(lo, hi, dist int, starts []S) (items, states int)

	// Dist returns the distance of a state of a complete layer. For any other state it returns
	// false, or a distance beyond [Layers.Last]. This also holds inside a callback, and after
	// a panic in one.
	Dist(S) (int, bool)

	// LastMove returns the last move of the path to a state of a complete layer, or false for
	// a start. In both cases, to is the state of the record that stands for s.
	LastMove(s S) (from, to S, ok bool)

	// AppendStates appends the states of the items at the positions lo up to hi.
	AppendStates(states []S, lo, hi int) []S
}

// A Space is an engine with what else a Search must know. Only Engine and Moves are required.
type Space[S comparable] struct {
	Engine[S]
	Moves Moves[S]

	// Queue is set if moves have costs.
	Queue Queue
	// Tally is set if the user's callback may give other moves when it is asked again.
	Tally *Tally
	// Grid is set in a search of a grid.
	Grid Grid[S]
	// Cells is set too if a state is only a cell, and the engine can keep from cutting corners.
	Cells Cells[S]
	// FirstAt may be set to look up the first state at a cell, among the complete layers.
	FirstAt func(cell grid.Point) (first S, dist int, ok bool)
	// WithIndex is set if the space can be replaced by one that uses an index of the user's.
	WithIndex func(*Indexer[S]) Space[S]
	// Covers is set if a state can answer a query for another.
	Covers func(state, target S) bool
}

// A Tally is a checksum of some moves: the sum of an odd number for each, made from its cost. With
// it, AllPaths can tell whether a callback has given the same moves twice.
type Tally uint32

// Add counts a move. Whatever the cost, the tally changes.
func (t *Tally) Add(cost int) { *t += 2*Tally(cost) + 1 }

// Next calls visit with the end and the cost of each move from s, which is at distance dist.
type Next[S any] func(s S, dist int, visit func(S, int))

// Moves lists the moves of a space one by one, for A* and for AllPaths.
type Moves[S any] interface {
	// Successors returns a function that does not change the record. For A*, it gives the moves
	// as they are now. With ofRun, it gives those that the run had from a state of the record, even
	// if the grid has changed. It may then leave out the moves that lie on no shortest path.
	Successors(ofRun, noCornerCutting bool) Next[S]
}

// A Queue holds the states whose distance may still fall.
//
// In an engine with a Queue, Extend queues what it finds, and takes dist as the distance of
// the starts. Before it has tried the moves from the last item, it must add to the record every
// state that a free move reaches.
type Queue interface {
	// Settle makes sure that the record holds the beginning of a new layer, if there is one.
	// It returns the distance of that layer, and the number of items in the record.
	Settle() (dist, items int)
}

// A Grid has only some states that can be starts.
type Grid[S any] interface {
	// CheckStarts panics if a start is not valid, or if the user's grid was replaced by another.
	CheckStarts([]S)
}

// Cells describes a space whose states are the cells of a grid. board.Board implements it
// for a grid whose moves end at its edges.
type Cells[S any] interface {
	Shape() (rows, cols int)
	// Indexer returns a mapping of the cells to small numbers.
	Indexer() *Indexer[S]
	// MoveLength returns a number that grows with the straight-line distance between two cells.
	MoveLength(from, to S) int
	// IsHexagonal reports whether the moves are those between hexagons.
	IsHexagonal() bool
	// ForbidCornerCutting holds for all later moves. It is not called once a run has made a move.
	ForbidCornerCutting()
}
