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
	e.probes = make([]probe, len(e.Moves))
	e.promising = make([]int32, len(e.Moves))
	for i := len(e.Moves) - 1; i >= 0; i-- {
		move := e.Moves[i]
		e.probes[i].offset = e.Offsets[i]
		e.steps[i].rank = label(i + 1)
		if i+1 < len(e.Moves) && board.SquaredLength(move) == board.SquaredLength(e.Moves[i+1]) {
			e.steps[i].rank = e.steps[i+1].rank
		}
		if board.IsDiagonal(move) {
			e.steps[i].sides = board.SidesOf(move)
		}
	}
	return engine.Space[grid.Point]{Engine: e, Moves: e, Queue: e, Grid: e, Cells: &e.Board}
}

// A tableEngine keeps the cost of each move onto each kind of cell in a table.
type tableEngine[T comparable] struct {
	dijkstra
	board.Kinds[T]
	ask   func(move grid.Point, to T) (int, bool)
	steps []step // by move

	kinds [board.KindCount]kindInfo
	costs []uint // for each kind that is known: the cost of each move

	// Most moves cannot improve the label of their end, whatever its kind. The probes tell which.
	probes    []probe // by move
	probed    label   // the least label for the distance that the probes are set for, or 0
	promising []int32
	anyCost   bool // some cell has a path, but no costs in the table

	entryCosts // see entrycost.go
}

// A step holds what is known of a move.
type step struct {
	least uint  // its least cost onto any cell that has a path
	rank  label // the greatest number of a move of the same length
	sides uint8 // if it is diagonal: the straight steps beside it
}

// A kindInfo holds the answers of the callback about one kind of cell.
type kindInfo struct {
	known   bool
	blocked bool  // no move may end there
	sides   uint8 // if corners may not be cut: the straight steps that may end there
	row     int32 // where its costs begin
}

// A probe says that a move can improve the label of its end only if that is above bound.
type probe struct {
	offset int32
	bound  label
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
	e.probed = 0
	e.anyCost = false
	e.firstIsBest = len(e.Moves) <= 4 && (len(e.steps) == 0 || int(e.steps[0].rank) == len(e.steps))
}

func (e *tableEngine[T]) Extend(lo, hi, dist int, starts []grid.Point) (items, states int) {
	for lo < hi {
		batch := e.record[lo:min(hi, lo+maxClaimBatch)]
		lo += len(batch)
		if e.firstIsBest && !e.NoCornerCutting && e.relaxByEntryCost(batch, dist) {
			continue
		}
		for _, cell := range batch {
			e.relaxCell(cell, dist)
		}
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
	if e.anyCost {
		return
	}
	e.anyCost = true
	for i := range e.steps {
		e.steps[i].least = 0
	}
	e.probed = 0
	e.firstIsBest = false
}

// setProbes prepares the probes for the moves from a distance, whose least label is base.
func (e *tableEngine[T]) setProbes(base label) {
	l := &e.labels
	for i, s := range e.steps {
		// A tie with a move of the same length is not worth a closer look.
		bound := uint64(base) + uint64(min(s.least, uint(l.far)))<<l.shift + uint64(l.queued|s.rank)
		e.probes[i].bound = label(min(bound, uint64(l.far-1)))
	}
	e.probed = base
}

// relaxCell relaxes the moves from one cell.
func (e *tableEngine[T]) relaxCell(from int32, dist int) {
	if base := e.labels.at(dist); base != e.probed {
		e.setProbes(base)
	}
	closedSides := uint8(0)
	if e.NoCornerCutting {
		closedSides = ^e.openSides(from)
	}
	for _, move := range e.promising[:promisingMoves(e.promising, e.probes, e.labels.of, from)] {
		to := from + e.probes[move].offset
		isSettled := e.labels.of[to]&e.labels.queued == 0 // a probe cannot tell that of a far cell
		if isSettled || e.steps[move].sides&closedSides != 0 {
			continue
		}
		kind := &e.kinds[e.ByCell[to]%board.KindCount]
		if !kind.known {
			kind = e.learn(to)
		}
		var cost uint
		if kind.known {
			cost = e.costs[kind.row+move]
		} else {
			cost = e.costOf(e.Moves[move], e.ValueAt(to))
		}
		switch {
		case cost != board.Forbidden:
			e.offer(to, engine.AddCost(dist, int(cost)), int(move)+1)
		case kind.blocked && e.labels.of[to] == unvisited:
			e.labels.of[to] = blocked
		}
	}
}

// promisingMoves puts in out the moves from a cell that pass their probes, and returns their number.
//
// It has no branch on the labels, which a processor could not predict. It is not inlined,
// so that all its variables fit in registers.
//
//go:noinline
func promisingMoves(out []int32, probes []probe, labels []label, from int32) (n int) {
	for move, p := range probes {
		out[n] = int32(move)
		n += engine.OneIf(labels[uint32(from+p.offset)] > p.bound)
	}
	return n
}

// learn returns what is known about the kind of a cell. It reads the cell, and asks about every
// move onto its kind, unless that was done before or the kind is Rare.
func (e *tableEngine[T]) learn(cell int32) *kindInfo {
	k := e.KindAt(cell)
	kind := &e.kinds[k]
	switch {
	case k == board.Rare:
		e.expectAnyCost()
	case !kind.known:
		e.addKind(k)
	}
	return kind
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
	if e.NoCornerCutting {
		kind.sides = e.sidesOnto(v)
	}
	e.kinds[k] = kind
	e.probed = 0
}

// sidesOnto returns the straight steps that may end on a value.
func (e *tableEngine[T]) sidesOnto(v T) (set uint8) {
	for i, side := range board.Sides {
		set |= uint8(engine.OneIf(e.costOf(side, v) != board.Forbidden)) << i
	}
	return set
}

// openSides returns the straight steps that are allowed from a cell.
func (e *tableEngine[T]) openSides(from int32) (set uint8) {
	for i, offset := range [4]int{-e.Width, -1, 1, e.Width} {
		to := from + int32(offset)
		kind := &e.kinds[e.ByCell[to]%board.KindCount]
		if !kind.known {
			kind = e.learn(to)
		}
		set |= kind.sides & (1 << i)
		if !kind.known && e.costOf(board.Sides[i], e.ValueAt(to)) != board.Forbidden {
			set |= 1 << i
		}
	}
	return set
}

func (e *tableEngine[T]) costOf(move grid.Point, to T) uint {
	return board.Price(e.ask, "cost", move, to)
}

func (e *tableEngine[T]) Successors(ofRun, noCornerCutting bool) engine.Next[grid.Point] {
	if ofRun {
		valueAt := e.Reader(true)
		return e.CellSuccessors(noCornerCutting, func(from, to grid.Point, _ int) uint { return e.costOf(to.Sub(from), valueAt(to)) })
	}
	return e.CellSuccessors(noCornerCutting, func(from, to grid.Point, _ int) uint {
		return board.Price(e.ask, "cost", to.Sub(from), e.At(to))
	})
}
