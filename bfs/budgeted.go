package bfs

import (
	"fmt"
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
)

// Budgeted returns a search of the cells of g for a walker with a budget, such as
// jumps or walls to break, of which more is never worse. A state is
// [At](cell, left); a start with less than nothing left panics.
//
// spend gets a move and the cell on which it ends. It returns what the move takes
// from the budget, and whether it is allowed at all. A move that would overdraw
// the budget is refused, and a negative price panics. Within a run the answer must
// depend on the arguments alone, and spend must not query the search.
//
// A state is kept only if no arrival at its cell, as early or earlier, has more
// left. Layers, Find, Nearest and Run see the states kept, so a goal must stay
// true with more budget. For Dist, Seen, Path and AllPaths, At(p, n) means "at p
// with at least n left": Dist(At(exit, 0)) is the shortest way to the exit.
//
// Memory is 16 bytes for each cell and each state kept, whatever the size of the
// budget. [OnGrid] has the rules that hold for every grid search.
func Budgeted[T comparable](g *grid.Grid[T], moves []grid.Point, spend func(move grid.Point, to T) (int, bool)) *Search[State[int]] {
	require(spend != nil, "spend")
	e := &budgetExpander[T]{spend: spend}
	e.expander = e
	e.init(g, moves)
	e.prices = make([]movePrices, len(e.moves))
	e.needed = make([]uint, e.Size)
	e.latest = make([]int32, e.Size)
	return newSearch(space[State[int]]{
		engine: e,
		covers: func(s, target State[int]) bool { return s.Pos == target.Pos && s.Extra >= target.Extra },
	})
}

// An arrival is a state that was kept. Those at one place form a list, from the
// latest and richest back to the first.
type arrival struct {
	place    int32
	previous int32
	left     int
}

// movePrices holds the prices of one move, by the kind of cell on which it ends.
type movePrices struct {
	least [kindCount]uint // the price if it is known, and otherwise 0
	known [kindCount]bool
}

// A budgetExpander prunes by the most that any arrival at a place has had left.
type budgetExpander[T comparable] struct {
	unitEngine[State[int]]
	cellKinds[T]
	searchTree
	kept     container.PagedList[arrival] // all of them, since Seen may ask about any
	old, new int                          // the first nodes of the two layers

	spend  func(move grid.Point, to T) (int, bool)
	prices []movePrices // by move
	needed []uint       // by place: the least budget worth keeping; 0 until it is reached
	latest []int32      // by place: the node of its last arrival, plus one
}

func (e *budgetExpander[T]) reset(starts []start[State[int]], paths bool) {
	for _, s := range starts {
		e.requireStart(s.state.Pos)
		if s.state.Extra < 0 {
			panic(fmt.Sprintf("bfs: start %v has a negative budget, %d", s.state.Pos, s.state.Extra))
		}
	}
	container.ClearDirty(&e.read, e.needed)
	container.ClearDirty(&e.read, e.latest)
	used := int(firstKind) + len(e.values)
	for i := range e.prices {
		clear(e.prices[i].least[:used])
		clear(e.prices[i].known[:used])
		e.prices[i].least[borderKind] = forbidden
		e.prices[i].known[borderKind] = true
	}
	e.forgetKinds()
	e.kept.Len = 0
	e.new = 0
	e.resetTree(paths)
	e.restart(starts)
}

func (e *budgetExpander[T]) beginLayer() int {
	e.old = e.new
	e.new = e.kept.Len
	e.beginLevel(e.new)
	return e.new - e.old
}

func (e *budgetExpander[T]) expand(lo, hi int) int {
	for first, end := e.old+lo, e.old+hi; first < end; {
		batch := e.kept.Run(first, min(end-first, 64))
		for move := range e.moves {
			e.try(move, batch, first)
		}
		first += len(batch)
	}
	return e.kept.Len - e.new
}

// try makes one move from a batch of arrivals, whose nodes count up from first.
func (e *budgetExpander[T]) try(move int, batch []arrival, first int) {
	offset, prices := e.offsets[move], &e.prices[move]
	for hopeful := screenArrivals(batch, offset, &prices.least, e.kinds, e.needed); hopeful != 0; hopeful &= hopeful - 1 {
		i := bits.TrailingZeros64(hopeful)
		place, left := batch[i].place+offset, uint(batch[i].left)
		k := e.kinds[place] % kindCount
		price := prices.least[k]
		if !prices.known[k] {
			price = e.learn(prices, e.moves[move], place)
		}
		if price <= left && left-price >= e.needed[place] {
			e.arrive(place, int(left-price), first+i)
		}
	}
}

// learn returns the price of a move onto a place, and keeps it in p if it can.
func (e *budgetExpander[T]) learn(p *movePrices, move grid.Point, place int32) uint {
	k := e.kindAt(place) % kindCount
	if p.known[k] {
		return p.least[k]
	}
	price := priceOf(e.spend, "price", move, e.valueAt(place))
	if k != rareKind {
		p.least[k] = price
		p.known[k] = true
	}
	return price
}

// screenArrivals returns a bit for each of batch from which a move may be worth making. It
// errs on the side of yes, and has no branch on the data to mispredict. Out of line, its
// loop keeps everything in registers.
//
//go:noinline
func screenArrivals(batch []arrival, offset int32, least *[kindCount]uint, kinds []kind, needed []uint) (hopeful uint64) {
	kinds = kinds[:len(needed)]
	for i := len(batch) - 1; i >= 0; i-- {
		place := batch[i].place + offset
		hopeful = hopeful<<1 + uint64(oneIf(needed[place]+least[kinds[place]%kindCount] <= uint(batch[i].left)))
	}
	return hopeful
}

// arrive keeps an arrival that is the richest at its place so far. It replaces a
// poorer one of the same layer.
func (e *budgetExpander[T]) arrive(place int32, left, parent int) {
	previous := e.latest[place] - 1
	e.needed[place] = uint(left) + 1
	if int(previous) >= e.new {
		e.kept.At(int(previous)).left = left
		if e.paths {
			e.parents[previous] = int32(parent)
		}
		return
	}
	e.kept.Add(arrival{place, previous, left})
	e.latest[place] = int32(e.kept.Len)
	e.record(parent)
}

func (e *budgetExpander[T]) seed(s State[int]) int {
	if place := e.place(s.Pos); uint(s.Extra) >= e.needed[place] {
		e.read.Mark(place) // so that reset clears it
		e.arrive(place, s.Extra, noParent)
	}
	return e.kept.Len - e.new
}

func (e *budgetExpander[T]) endLayer() int { return e.kept.Len - e.new }

func (e *budgetExpander[T]) appendLayer(layer []State[int]) []State[int] {
	for node := e.new; node < e.kept.Len; {
		run := e.kept.Run(node, e.kept.Len-node)
		for _, a := range run {
			layer = append(layer, At(e.Point(a.place), a.left))
		}
		node += len(run)
	}
	return layer
}

// node returns the first arrival at s.Pos with at least s.Extra left, or -1.
func (e *budgetExpander[T]) node(s State[int]) int {
	first := -1
	if !e.In(s.Pos) {
		return first
	}
	for n := int(e.latest[e.place(s.Pos)]) - 1; n >= 0 && e.kept.At(n).left >= s.Extra; n = int(e.kept.At(n).previous) {
		first = n
	}
	return first
}

func (e *budgetExpander[T]) state(node int) State[int] {
	a := e.kept.At(node)
	return At(e.Point(a.place), a.left)
}

func (e *budgetExpander[T]) dist(s State[int]) (int, bool) {
	if node := e.node(s); node >= 0 {
		return e.distOf(e.levelOf(node))
	}
	return 0, false
}

func (e *budgetExpander[T]) firstAt(cell grid.Point) (s State[int], found bool) {
	if node := e.node(At(cell, 0)); node >= 0 {
		return e.state(node), true
	}
	return s, false
}

func (e *budgetExpander[T]) edges(s State[int], _ int, visit func(State[int], int)) {
	for _, move := range e.moves {
		to := s.Pos.Add(move)
		if !e.In(to) {
			continue
		}
		if price := priceOf(e.spend, "price", move, e.at(to)); price <= uint(s.Extra) {
			visit(At(to, s.Extra-int(price)), 1)
		}
	}
}
