package bfs

import (
	"fmt"
	"math"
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
	w := &budgetExpander[T]{cellKinds: newCellKinds(g, moves), spend: spend}
	w.needed, w.latest = make([]uint, w.Size), make([]int32, w.Size)
	w.prices = make([][kindCount]priceCode, len(w.moves))
	return newSearch(space[State[int]]{
		engine: newUnitEngine(w),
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

// A budgetExpander prunes by the most that any arrival at a place has had left.
type budgetExpander[T comparable] struct {
	cellKinds[T]
	searchTree
	kept     container.PagedList[arrival] // all of them, since Seen may ask about any
	old, new int                          // the first numbers of the two layers

	spend  func(grid.Point, T) (int, bool)
	prices [][kindCount]priceCode // by move and kind
	needed []uint                 // by place: the least budget worth keeping; 0 until it is reached
	latest []int32                // by place: the number of its last arrival, plus one
}

// A priceCode is a price plus one. The two tolls that are no price compare as if the move
// were free, and as if it cost more than any budget.
type priceCode uint

const (
	unpriced  priceCode = 0
	forbidden priceCode = math.MaxInt + 2
)

func (t priceCode) price() uint { return uint(t) - 1 }

func (w *budgetExpander[T]) reset(starts []start[State[int]], paths bool) {
	for _, s := range starts {
		if w.requireStart(s.state.Pos); s.state.Extra < 0 {
			panic(fmt.Sprintf("bfs: start %v has a negative budget, %d", s.state.Pos, s.state.Extra))
		}
	}
	w.cellKinds.reset()
	for move := range w.prices {
		w.prices[move] = [kindCount]priceCode{borderKind: forbidden}
	}
	for n := range w.kept.Len {
		place := w.kept.At(n).place
		w.needed[place], w.latest[place] = 0, 0
	}
	w.kept.Len, w.new = 0, 0
	w.searchTree.reset(paths)
}

func (w *budgetExpander[T]) beginLayer() {
	w.old = w.new
	w.new = w.kept.Len
	w.beginLevel(w.new)
}

func (w *budgetExpander[T]) expand(lo, hi, _ int) int {
	for first, end := w.old+lo, w.old+hi; first < end; {
		batch := w.kept.Run(first, min(end-first, 64))
		for move, offset := range w.offsets {
			prices := &w.prices[move]
			for hopeful := screen(batch, offset, prices, w.kinds, w.needed); hopeful != 0; hopeful &= hopeful - 1 {
				i := bits.TrailingZeros64(hopeful)
				place, left := batch[i].place+offset, uint(batch[i].left)
				t := prices[w.kinds[place]%kindCount]
				if t == unpriced {
					t = w.ask(move, place)
				}
				if t.price() <= left && left-t.price() >= w.needed[place] {
					w.arrive(place, int(left-t.price()), first+i)
				}
			}
		}
		first += len(batch)
	}
	return w.kept.Len - w.new
}

// screen returns a bit for each of batch from which a move may be worth making. It errs
// on the side of yes, and has no branch on the data to mispredict. Out of line, its loop
// keeps everything in registers.
//
//go:noinline
func screen(batch []arrival, offset int32, prices *[kindCount]priceCode, kinds []kind, needed []uint) (hopeful uint64) {
	kinds = kinds[:len(needed)]
	for i := len(batch) - 1; i >= 0; i-- {
		place := batch[i].place + offset
		hopeful = hopeful<<1 + uint64(oneIf(needed[place]+uint(prices[kinds[place]%kindCount]) <= uint(batch[i].left)+1))
	}
	return hopeful
}

// ask returns the priceCode of a move that the table lacked, and keeps it if it can.
func (w *budgetExpander[T]) ask(move int, place int32) priceCode {
	k := w.kindAt(place)
	t := w.prices[move][k]
	if t == unpriced {
		if t = w.priceCodeOf(w.moves[move], w.valueAt(place)); k != rareKind {
			w.prices[move][k] = t
		}
	}
	return t
}

func (w *budgetExpander[T]) priceCodeOf(move grid.Point, to T) priceCode {
	price, ok := w.spend(move, to)
	if !ok {
		return forbidden
	}
	if price < 0 {
		panic(fmt.Sprintf("bfs: negative price %d for move %v onto %v", price, move, to))
	}
	return priceCode(price) + 1
}

// arrive keeps an arrival that is the richest at its place so far. It replaces a
// poorer one of the same layer.
func (w *budgetExpander[T]) arrive(place int32, left, parent int) {
	previous := w.latest[place] - 1
	w.needed[place] = uint(left) + 1
	if int(previous) >= w.new {
		if w.kept.At(int(previous)).left = left; w.paths {
			w.parents[previous] = int32(parent)
		}
		return
	}
	w.kept.Add(arrival{place, previous, left})
	w.latest[place] = int32(w.kept.Len)
	w.record(parent)
}

func (w *budgetExpander[T]) seed(s State[int]) int {
	if place := w.place(s.Pos); uint(s.Extra) >= w.needed[place] {
		w.arrive(place, s.Extra, noParent)
	}
	return w.kept.Len - w.new
}

func (w *budgetExpander[T]) state(number int) State[int] {
	a := w.kept.At(number)
	return State[int]{w.Point(a.place), a.left}
}

func (w *budgetExpander[T]) appendLayer(layer []State[int]) []State[int] {
	for n := w.new; n < w.kept.Len; {
		run := w.kept.Run(n, w.kept.Len-n)
		for _, a := range run {
			layer = append(layer, At(w.Point(a.place), a.left))
		}
		n += len(run)
	}
	return layer
}

// find returns the first arrival at s.Pos with at least s.Extra left.
func (w *budgetExpander[T]) find(s State[int]) (number int, found bool) {
	if !w.In(s.Pos) {
		return 0, false
	}
	for n := int(w.latest[w.place(s.Pos)]) - 1; n != noParent && w.kept.At(n).left >= s.Extra; n = int(w.kept.At(n).previous) {
		number, found = n, true
	}
	return number, found
}

func (w *budgetExpander[T]) level(s State[int]) (int, bool) {
	if n, found := w.find(s); found {
		return w.levelOf(n), true
	}
	return 0, false
}

func (w *budgetExpander[T]) path(to State[int]) []State[int] {
	last, _ := w.find(to)
	return trace(w.parents, last, w.state)
}

func (w *budgetExpander[T]) edges(s State[int], _ int, visit func(State[int], int)) {
	for _, move := range w.moves {
		to := s.Pos.Add(move)
		if !w.In(to) {
			continue
		}
		cell := w.at(to)
		if price := w.priceCodeOf(move, cell).price(); price <= uint(s.Extra) {
			visit(At(to, s.Extra-int(price)), 1)
		}
	}
}
