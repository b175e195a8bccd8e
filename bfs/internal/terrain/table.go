package terrain

import (
	"math"
	"slices"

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
	e.hasSides = len(e.Moves) >= 4 && board.SquaredLength(e.Moves[0]) == 1 && board.SquaredLength(e.Moves[3]) == 1
	return engine.Space[grid.Point]{Engine: e, Moves: e, Queue: e, Grid: e, Cells: &e.Board}
}

// A tableEngine keeps the cost of each move onto each kind of cell in a table.
type tableEngine[T comparable] struct {
	dijkstra
	board.Kinds[T]
	ask func(move grid.Point, to T) (int, bool)

	steps []step // by move
	// costs has a row for each kind of cell, with the cost of each move onto it. It grows as the
	// run meets new kinds.
	costs    []uint
	sides    [board.KindCount]uint8 // by kind; see corners.go
	entry    [board.KindCount]int32 // by kind; see entrycost.go
	hasSides bool                   // the moves begin with all of board.Sides
}

// An element of costs is an int, board.Forbidden, or one of these.
const (
	unknownCost = board.Forbidden + 1 + iota
	blockedCost // every move onto this kind is forbidden
)

// A step holds what is known of a move.
type step struct {
	least uint  // its least cost onto any cell that has a path
	rank  label // the greatest number of a move of the same length
}

func (e *tableEngine[T]) Reset(layers *engine.Layers) {
	e.reset(layers, &e.Dirty)
	clear(e.sides[:e.Values.Kinds()])
	clear(e.entry[:e.Values.Kinds()])
	e.Forget()
	e.costs = e.costs[:0]
	for i := range e.steps {
		e.steps[i].least = board.Forbidden
	}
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

// expectAnyCost turns off the shortcuts that need the costs of every cell to be in the table.
func (e *tableEngine[T]) expectAnyCost() {
	for i := range e.steps {
		e.steps[i].least = 0
	}
	e.firstIsBest = false
}

// relax relaxes the moves from at most engine.BatchSize cells.
func (e *tableEngine[T]) relax(cells []int32, dist int) {
	if e.NoCornerCutting && !e.hasSides {
		e.readSides(cells)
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
		e.Dirty.AddAll(ends, e.Size)
		for ends = e.relaxKnown(ends, move, dist); len(ends) > 0; ends = e.relaxKnown(ends[1:], move, dist) {
			e.relaxAny(ends[0], move, dist)
		}
	}
}

// relaxKnown relaxes one move onto some cells. It stops at the first cell that would need a
// function call, and returns the cells from there on.
func (e *tableEngine[T]) relaxKnown(ends []int32, move, dist int) []int32 {
	l := &e.labels
	base := l.labelOf(dist, move+1)
	near := min(uint((l.far-min(base, l.far))>>l.shift), uint(math.MaxInt-max(dist, 0))) // the costs below it
	for i, to := range ends {
		if e.ByCell[to] == board.Unread {
			e.ByCell[to] = e.Values.Guess(e.At(e.Point(to)))
		}
		switch cost, old := e.tableCost(e.ByCell[to], move), l.of[to]; {
		case cost < near:
			next := base + label(cost)<<(l.shift&31)
			if l.isShorter(next, old) && !e.queue.TryPush(to, dist+int(cost)) {
				return ends[i:]
			}
			l.of[to] = min(old, next)
		case cost == blockedCost && old == unvisited:
			l.of[to] = blocked
		case cost != board.Forbidden:
			return ends[i:]
		}
	}
	return nil
}

// relaxAny relaxes a move onto any cell of the grid.
func (e *tableEngine[T]) relaxAny(to int32, move, dist int) {
	if e.labels.of[to]&e.labels.queued == 0 {
		return // it is settled, which its level could not show because it is far
	}
	cost := e.tableCost(e.learn(to), move)
	if cost == unknownCost {
		cost = e.costOf(e.Moves[move], e.ValueAt(to))
	}
	if cost == blockedCost && e.labels.of[to] == unvisited {
		e.labels.of[to] = blocked // otherwise the fast path would read the cell again
	}
	if cost < board.Forbidden {
		e.offer(to, engine.AddCost(dist, int(cost)), move+1)
	}
}

func (e *tableEngine[T]) tableCost(k board.Kind, move int) uint {
	if i := int(k)*len(e.steps) + move; uint(i) < uint(len(e.costs)) {
		return e.costs[i]
	}
	return unknownCost
}

// learn returns the kind of a cell. It reads the cell, and asks about every move onto its kind,
// unless that was done before or the kind is Rare.
func (e *tableEngine[T]) learn(cell int32) board.Kind {
	k := e.KindAt(cell)
	if k == board.Rare {
		e.expectAnyCost()
	} else if k >= board.FirstKind && e.tableCost(k, 0) == unknownCost {
		e.addKind(k)
	}
	return k
}

func (e *tableEngine[T]) addKind(k board.Kind) {
	for len(e.costs) < (int(k)+1)*len(e.Moves) {
		e.costs = append(e.costs, unknownCost)
	}
	row := e.costs[int(k)*len(e.Moves):][:len(e.Moves)]
	for i, move := range e.Moves {
		row[i] = e.costOf(move, e.Values.Of(k))
		e.steps[i].least = min(e.steps[i].least, row[i])
		e.firstIsBest = e.firstIsBest && row[i] == row[0]
	}
	e.entry[k] = entryCostOf(row[0])
	if slices.Min(row) == board.Forbidden {
		for i := range row {
			row[i] = blockedCost
		}
	}
	if e.NoCornerCutting {
		e.sides[k] = e.sidesOnto(e.Values.Of(k))
	}
}

func (e *tableEngine[T]) costOf(move grid.Point, to T) uint {
	return board.Price(e.ask, "cost", move, to)
}

func (e *tableEngine[T]) Successors(ofRun, noCornerCutting bool) engine.Next[grid.Point] {
	return e.CellSuccessors(noCornerCutting, func(from, to grid.Point, _ int) uint {
		if ofRun {
			return e.costOf(to.Sub(from), e.Recall(to))
		}
		return board.Price(e.ask, "cost", to.Sub(from), e.At(to))
	})
}
