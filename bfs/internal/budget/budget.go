// Package budget is the breadth-first search of Budgeted, in which a walker carries a
// budget and moves take from it.
//
// An arrival is a state: a cell, and the budget left there. An arrival is dominated if
// another reached the same cell no later, with at least as much left. The search drops
// dominated arrivals, so each one that it keeps has more left than those before it at its cell.
//
// Read budget.go first.
package budget

import (
	"fmt"
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// New returns the space of bfs.Budgeted.
func New[S board.StateWith[int], T comparable](g *grid.Grid[T], moves []grid.Point, spend func(move grid.Point, to T) (int, bool)) engine.Space[S] {
	e := &search[S, T]{Kinds: board.NewKinds(g, moves), spend: spend}
	e.prices = make([]movePrices, len(e.Moves))
	e.needed = make([]uint, e.Size)
	e.latest = make([]int32, e.Size)
	covers := func(s, target S) bool {
		return state(s).Pos == state(target).Pos && state(s).Extra >= state(target).Extra
	}
	return engine.Space[S]{Engine: e, Moves: e, Grid: e, FirstAt: e.firstAt, Covers: covers}
}

type state = board.State[int]

// An arrival is a state that was kept. Those at one cell form a list, from the latest to the first.
type arrival struct {
	cell     int32
	previous int32 // the position of the arrival before it in the list, or none
	left     int
}

// none stands for no position.
const none = -1

// movePrices holds the prices of one move, by the kind of cell on which it ends.
type movePrices struct {
	least [board.KindCount]uint // the price if it is known, and otherwise 0
	known [board.KindCount]bool
}

type search[S board.StateWith[int], T comparable] struct {
	board.Kinds[T]
	layers  *engine.Layers
	kept    container.PagedList[arrival] // the record
	parents container.PagedList[int32]   // by position; none for a start

	spend  func(move grid.Point, to T) (int, bool)
	prices []movePrices // by move
	needed []uint       // by cell: the least budget that is not dominated
	latest []int32      // by cell: the position of its latest arrival, plus one
}

func (e *search[S, T]) CheckStarts(starts []S) {
	e.CheckShape()
	for _, start := range starts {
		s := state(start)
		e.CheckStart(s.Pos)
		if s.Extra < 0 {
			panic(fmt.Sprintf("bfs: start %v has a negative budget, %d", s.Pos, s.Extra))
		}
	}
}

func (e *search[S, T]) Reset(layers *engine.Layers) {
	container.ClearDirty(&e.Dirty, e.needed)
	container.ClearDirty(&e.Dirty, e.latest)
	for i := range e.prices {
		p := &e.prices[i]
		clear(p.least[:e.Values.Kinds()])
		clear(p.known[:e.Values.Kinds()])
		p.least[board.Border] = board.Forbidden
		p.known[board.Border] = true
	}
	e.Forget()
	e.layers = layers
	e.kept.Len = 0
	e.parents.Len = 0
}

func (e *search[S, T]) Extend(lo, hi, _ int, starts []S) (items, states int) {
	for lo < hi {
		batch := e.kept.Slice(lo, min(hi, lo+64))
		for move := range e.Moves {
			e.relax(move, batch, lo)
		}
		lo += len(batch)
	}
	for _, start := range starts {
		s := state(start)
		if cell := e.Cell(s.Pos); uint(s.Extra) >= e.needed[cell] {
			e.KindAt(cell) // AllPaths may need its value after the grid has changed
			e.arrive(cell, s.Extra, none)
		}
	}
	return e.kept.Len, e.kept.Len
}

// relax tries one move from at most 64 arrivals, whose positions count up from first.
func (e *search[S, T]) relax(move int, batch []arrival, first int) {
	offset, prices := e.Offsets[move], &e.prices[move]
	for rest := candidates(batch, offset, &prices.least, e.ByCell, e.needed); rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		to := batch[i].cell + offset
		left := uint(batch[i].left)
		k := e.ByCell[to] % board.KindCount
		price := prices.least[k]
		if !prices.known[k] {
			price = e.learnPrice(prices, e.Moves[move], to)
		}
		if price <= left && left-price >= e.needed[to] {
			e.arrive(to, int(left-price), first+i)
		}
	}
}

// candidates returns a bit for each arrival of batch from which a move may lead to an arrival
// that is not dominated. It may set a bit too many, but never one too few.
//
// It has no branch on the data, which a processor could not predict. It is not inlined, so
// that all its variables fit in registers.
//
//go:noinline
func candidates(batch []arrival, offset int32, least *[board.KindCount]uint, kinds []board.Kind, needed []uint) (set uint64) {
	kinds = kinds[:len(needed)]
	for i := len(batch) - 1; i >= 0; i-- {
		to := batch[i].cell + offset
		affordable := needed[to]+least[kinds[to]%board.KindCount] <= uint(batch[i].left)
		set = set<<1 + uint64(engine.OneIf(affordable))
	}
	return set
}

// learnPrice returns the price of a move onto a cell, and keeps it in p if it can.
func (e *search[S, T]) learnPrice(p *movePrices, move grid.Point, to int32) uint {
	k := e.KindAt(to)
	if p.known[k] {
		return p.least[k]
	}
	price := board.Price(e.spend, "price", move, e.ValueAt(to))
	if k != board.Rare {
		p.least[k] = price
		p.known[k] = true
	}
	return price
}

// arrive keeps an arrival that is not dominated. If the same layer has an arrival at that
// cell, the new one dominates it, and takes its position.
func (e *search[S, T]) arrive(cell int32, left, parent int) {
	previous := e.latest[cell] - 1
	e.needed[cell] = uint(left) + 1
	if int(previous) >= e.layers.Items() {
		e.kept.At(int(previous)).left = left
		*e.parents.At(int(previous)) = int32(parent)
		return
	}
	e.kept.Add(arrival{cell, previous, left})
	e.parents.Add(int32(parent))
	e.latest[cell] = int32(e.kept.Len)
}
