package terrain

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// New returns the space of bfs.Terrain.
func New[T comparable](g *grid.Grid[T], moves []grid.Point, cost func(move grid.Point, to T) (int, bool)) engine.Space[grid.Point] {
	e := &tableEngine[T]{Kinds: board.NewKinds(g, moves), ask: cost}
	e.dijkstra = newDijkstra(&e.Board)
	e.steps = make([]step, len(e.Moves))
	for i := len(e.Moves) - 1; i >= 0; i-- {
		e.steps[i].rank = label(i + 1)
		if i+1 < len(e.Moves) && board.SquaredLength(e.Moves[i]) == board.SquaredLength(e.Moves[i+1]) {
			e.steps[i].rank = e.steps[i+1].rank
		}
	}
	return engine.Space[grid.Point]{Engine: e, Moves: e, Queue: e, Grid: e, Cells: &e.Board}
}

// A tableEngine keeps the cost of each move onto each kind of cell in a table.
type tableEngine[T comparable] struct {
	dijkstra
	board.Kinds[T]
	ask func(move grid.Point, to T) (int, bool)

	steps   []step // by move
	kinds   [board.KindCount]kindInfo
	costs   []uint // for each kind that is known: the cost of each move
	anyCost bool   // some cell has a path, but no costs in the table

	entry [board.KindCount]int32 // by kind; see entrycost.go
}

// A step holds what is known of a move.
type step struct {
	least uint  // its least cost onto any cell that has a path
	rank  label // the greatest number of a move of the same length
}

// A kindInfo holds the answers of the callback about one kind of cell.
type kindInfo struct {
	known   bool
	blocked bool  // no move may end there
	sides   uint8 // if corners may not be cut: bit i tells that board.Sides[i] may end there
	row     int32 // where its costs begin
}

func (e *tableEngine[T]) Reset(layers *engine.Layers) {
	e.reset(layers, &e.Dirty)
	clear(e.kinds[:e.Values.Kinds()])
	clear(e.entry[:e.Values.Kinds()])
	e.Forget()
	e.kinds[board.Border].known = true
	e.costs = e.costs[:0]
	for i := range e.steps {
		e.steps[i].least = board.Forbidden
	}
	e.anyCost = false
	e.firstIsBest = len(e.steps) <= 4 && (len(e.steps) == 0 || int(e.steps[0].rank) == len(e.steps))
}

func (e *tableEngine[T]) Extend(lo, hi, dist int, starts []grid.Point) (items, states int) {
	for lo < hi && e.firstIsBest && !e.NoCornerCutting {
		batch := e.record[lo:min(hi, lo+maxClaimBatch)]
		lo += len(batch)
		if !e.relaxByEntryCost(batch, dist) {
			e.relax(batch, dist)
		}
	}
	if lo < hi {
		e.relax(e.record[lo:hi], dist)
	}
	for _, p := range starts {
		e.KindAt(e.Cell(p))
		e.offer(e.Cell(p), dist, startMove)
		if dist > e.layers.First {
			e.expectAnyCost() // this cell has a path, but its costs may not be known
		}
	}
	return e.endBatch(hi)
}

// expectAnyCost turns off the shortcuts that rely on the table.
func (e *tableEngine[T]) expectAnyCost() {
	for i := 0; i < len(e.steps) && !e.anyCost; i++ {
		e.steps[i].least = 0
	}
	e.anyCost = true
	e.firstIsBest = false
}

// relax relaxes the moves from at most engine.BatchSize cells.
func (e *tableEngine[T]) relax(cells []int32, dist int) {
	if e.NoCornerCutting {
		e.learnSides(cells)
	}
	l, base := &e.labels, uint64(e.labels.at(dist))
	for move := range e.steps {
		// Most moves cannot improve the label of their end, whatever its kind. A tie with a move
		// of the same length is not worth a closer look either.
		s := &e.steps[move]
		best := base + uint64(min(s.least, uint(l.far)))<<(l.shift&31) + uint64(l.queued|s.rank)
		ends := e.endsFrom(cells, e.Offsets[move], label(min(best+1, uint64(l.far))))
		if len(ends) == 0 {
			continue
		}
		if e.NoCornerCutting && board.IsDiagonal(e.Moves[move]) {
			ends = e.keepRoundCorners(ends, e.Moves[move])
		}
		e.relaxEnds(ends, move, dist)
	}
}

// relaxEnds relaxes one move onto some cells.
func (e *tableEngine[T]) relaxEnds(ends []int32, move, dist int) {
	for _, to := range ends {
		if e.labels.of[to]&e.labels.queued == 0 {
			continue // it is settled, which its level could not show because it is far
		}
		kind := e.kinds[e.guessKind(to)%board.KindCount]
		if !kind.known {
			kind = e.learn(to)
		}
		var cost uint
		if kind.known {
			cost = e.costs[int(kind.row)+move]
		} else {
			cost = e.costOf(e.Moves[move], e.ValueAt(to))
		}
		switch {
		case cost != board.Forbidden:
			e.offer(to, engine.AddCost(dist, int(cost)), move+1)
		case kind.blocked && e.labels.of[to] == unvisited:
			e.labels.of[to] = blocked
		}
	}
}

// guessKind returns the kind of a cell of the grid, or Unread if that would take a search.
func (e *tableEngine[T]) guessKind(cell int32) board.Kind {
	k := e.ByCell[cell]
	if k == board.Unread {
		k = e.Values.Guess(e.At(e.Point(cell)))
		e.ByCell[cell] = k
		e.Dirty.Add(cell, e.Size)
	}
	return k
}

// learn returns what is known about the kind of a cell. It reads the cell, and asks about every
// move onto its kind, unless that was done before or the kind is Rare.
func (e *tableEngine[T]) learn(cell int32) kindInfo {
	k := e.KindAt(cell)
	switch {
	case k == board.Rare:
		e.expectAnyCost()
	case !e.kinds[k].known:
		e.addKind(k)
	}
	return e.kinds[k]
}

func (e *tableEngine[T]) addKind(k board.Kind) {
	v := e.Values.Of(k)
	kind := kindInfo{known: true, blocked: true, row: int32(len(e.costs))}
	for i, move := range e.Moves {
		cost := e.costOf(move, v)
		e.costs = append(e.costs, cost)
		e.steps[i].least = min(e.steps[i].least, cost)
		kind.blocked = kind.blocked && cost == board.Forbidden
		e.firstIsBest = e.firstIsBest && cost == e.costs[kind.row]
		e.entry[k] = entryCostOf(cost)
	}
	for i := 0; i < len(board.Sides) && e.NoCornerCutting; i++ {
		kind.sides |= uint8(engine.OneIf(e.costOf(board.Sides[i], v) != board.Forbidden)) << i
	}
	e.kinds[k] = kind
}

func (e *tableEngine[T]) costOf(move grid.Point, to T) uint {
	return board.Price(e.ask, "cost", move, to)
}

func (e *tableEngine[T]) Successors(ofRun, noCornerCutting bool) engine.Next[grid.Point] {
	return e.CellSuccessors(noCornerCutting, func(from, to grid.Point, _ int) uint {
		v := e.At(to)
		if ofRun {
			v = e.Recall(to)
		}
		return board.Price(e.ask, "cost", to.Sub(from), v)
	})
}
