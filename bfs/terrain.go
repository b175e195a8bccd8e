package bfs

import "github.com/gridkit/gridkit/grid"

// Terrain returns a search of the cells of g whose moves have costs: Dijkstra's
// algorithm, or 0-1 BFS, on a grid.
//
// cost gets a move and the cell on which it ends. It returns what the move costs, and
// whether it is allowed at all. A negative cost, or a distance that overflows an int,
// panics. Within a run the answer must depend on the arguments alone, since the search
// keeps a table of every move onto each value that it meets. cost must not query the search.
//
// As in [Weighted], distances may skip, and the moves from a layer are tried before it is
// yielded. Where costs are even, paths are as straight as those of [OnGrid], which has the
// rules that hold for every grid search. Terrain takes 7 bytes a cell, paths included,
// and 8 more once a distance needs over 32 bits. It panics with more than 65,535 moves.
func Terrain[T comparable](g *grid.Grid[T], moves []grid.Point, cost func(move grid.Point, to T) (int, bool)) *Search[grid.Point] {
	require(cost != nil, "cost")
	e := &tableTerrain[T]{gridReader: newGridReader(g), ask: cost}
	e.init(newBorderedGrid(g.Rows(), g.Cols(), moves), e)
	e.steps = make([]step, len(e.moves))
	for i, move := range e.moves {
		e.steps[i] = step{e.offsets[i], int32(e.index(move)), uint16(i), isDiagonal(move)}
	}
	e.even = newEvenGround(e)
	return newSearch(space[grid.Point]{engine: e, weighted: true, freePaths: true})
}

// A tableTerrain keeps the costs of the moves onto each kind of cell in a table.
type tableTerrain[T comparable] struct {
	terrainEngine
	gridReader[T]
	kinds valueKinds[T]
	ask   func(move grid.Point, to T) (int, bool)
	steps []step      // by move
	table []tableCost // by kind and move

	// By kind, if corners may not be cut: whether each of grid.Orthogonal may end there.
	allowed [kindCount][4]bool

	// By kind, while the first offer is the best: the cost of any move onto it, plus one.
	// It is 0 for a kind that is blocked or not known.
	entryCosts [kindCount]uint32
	claimed    [256]int32

	even *evenGround[T] // if the moves are those of a king
}

// A step is a move in the forms that the inner loops need.
type step struct {
	offset, forward int32 // what it adds to a place, and to an index of the grid's storage
	move            uint16
	diagonal        bool
}

// A tableCost is an entry of the table. The zero value stands for "not known".
type tableCost struct {
	cost  uint
	after terrainMark // the mark of a cell once this move has been tried on it
}

func (e *tableTerrain[T]) reset(starts []start[grid.Point], _ bool) {
	e.requireShapeOf(&e.borderedGrid)
	e.kinds.forget()
	e.table = e.table[:0]
	for range int(firstKind) * len(e.moves) {
		e.table = append(e.table, tableCost{})
	}
	clear(e.entryCosts[:])
	if e.even != nil {
		e.even.clear()
	}
	e.restart(starts)
	startsTie := len(starts) > 0 && starts[0].cost == starts[len(starts)-1].cost
	e.firstIsBest = startsTie && len(e.moves) <= 4 && !e.noCornerCutting
}

func (e *tableTerrain[T]) relax(cells []int32, here closeness) {
	if !staysNarrow(here, maxEntryCost) {
		e.firstIsBest = false // enterAll needs narrow distances
	}
	for len(cells) > 0 && e.firstIsBest {
		batch := cells[:min(len(cells), len(e.claimed)/4-1)]
		if e.relaxFirst(batch, here) {
			cells = cells[len(batch):]
		}
	}
	if e.even != nil {
		cells = e.even.relax(cells, here)
	}
	e.relaxEach(cells, here)
}

// relaxEach is relax for any costs.
func (e *tableTerrain[T]) relaxEach(cells []int32, here closeness) {
	for _, place := range cells {
		e.trySteps(place, e.index(e.Point(place)), e.steps, here)
	}
}

// trySteps offers some moves from a cell, given by its place and its index in the grid's storage.
func (e *tableTerrain[T]) trySteps(place int32, index int, steps []step, here closeness) {
	for n := range steps {
		s := &steps[n]
		to := place + s.offset
		if e.marks[to] > e.base+offeredMark {
			continue
		}
		v := e.cells.Data[index+int(s.forward)]
		entry := e.table[int(e.kinds.guess(v))*len(e.steps)+int(s.move)]
		if entry.after == 0 {
			entry = e.entry(v, int(s.move))
		}
		if entry.cost == forbidden {
			if entry.after == e.base+blockedMark && e.marks[to] < e.base {
				e.marks[to] = entry.after
			}
			continue
		}
		if s.diagonal && e.noCornerCutting && e.cutsCornerAt(index, e.moves[s.move]) {
			continue
		}
		near := here.after(entry.cost)
		// This is improves, spelled out to spare a call.
		if e.marks[to] < e.base || near > e.best.at(to) {
			e.best.set(to, near)
			e.via[to] = s.move + 1
			if !e.queue.TryPush(to, near.dist()) {
				e.queue.Push(to, near.dist())
			}
		} else if near == e.best.at(to) {
			e.via[to] = min(e.via[to], s.move+1)
		}
		e.marks[to] = entry.after
	}
}

// entry returns the entry for a move onto a value, even if the table has none.
func (e *tableTerrain[T]) entry(v T, move int) tableCost {
	if k := e.kindOf(v); k != rareKind {
		return e.table[int(k)*len(e.moves)+move]
	}
	e.firstIsBest = false
	return tableCost{e.costOf(e.moves[move], v), e.base + offeredMark}
}

// kindOf returns the kind of a value, and adds it to the table if it is new.
func (e *tableTerrain[T]) kindOf(v T) kind {
	k := e.kinds.guess(v)
	if k == unreadKind {
		k = e.kinds.classify(v)
	}
	if int(k)*len(e.moves) == len(e.table) {
		e.learn(k, v)
	}
	return k
}

func (e *tableTerrain[T]) learn(k kind, v T) {
	least := forbidden
	for _, move := range e.moves {
		cost := e.costOf(move, v)
		e.table = append(e.table, tableCost{cost: cost})
		least = min(least, cost)
	}
	for i, move := range e.moves {
		switch entry := &e.table[int(k)*len(e.moves)+i]; {
		case least == forbidden:
			entry.after = e.base + blockedMark
		case entry.cost == least && squaredLength(move) == squaredLength(e.moves[0]):
			// After the cheapest and shortest of moves, no later offer can be better.
			entry.after = e.base + closedMark
		default:
			entry.after = e.base + offeredMark
			e.firstIsBest = false
		}
	}
	if e.even != nil {
		e.even.paces[k] = paceOf(e.table[int(k)*len(e.moves):])
	}
	if least < maxEntryCost {
		e.entryCosts[k] = uint32(least) + 1
	}
	if e.noCornerCutting {
		for i, step := range grid.Orthogonal {
			e.allowed[k][i] = e.costOf(step, v) != forbidden
		}
	}
}

// cutsCornerAt is cutsCorner by the table, for a diagonal move from an index of the grid's storage.
func (e *tableTerrain[T]) cutsCornerAt(index int, move grid.Point) bool {
	vertical, horizontal := e.cells.Data[index+move.Row*e.stride], e.cells.Data[index+move.Col]
	upOrDown, leftOrRight := 3*oneIf(move.Row > 0), 1+oneIf(move.Col > 0)
	if e.allowed[e.kinds.guess(vertical)][upOrDown] && e.allowed[e.kinds.guess(horizontal)][leftOrRight] {
		return false
	}
	return !e.allows(upOrDown, vertical) || !e.allows(leftOrRight, horizontal)
}

// allows reports whether one of grid.Orthogonal may end on a value.
func (e *tableTerrain[T]) allows(step int, v T) bool {
	if k := e.kindOf(v); k != rareKind {
		return e.allowed[k][step]
	}
	return e.costOf(grid.Orthogonal[step], v) != forbidden
}

func (e *tableTerrain[T]) costOf(move grid.Point, to T) uint { return priceOf(e.ask, "cost", move, to) }

func (e *tableTerrain[T]) cost(from, to grid.Point, _ int) uint {
	return e.costOf(to.Sub(from), e.at(to))
}
