package bfs

import (
	"fmt"
	"math"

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
	requireCallback(spend != nil, "spend")
	w := &budgetWalker[T]{palette: newPalette(newBoard(g, moves)), spend: spend}
	w.needed, w.latest = make([]uint, w.size), make([]int32, w.size)
	fillBorder(&w.board, w.needed, math.MaxUint)
	w.prices = make([]int, w.answerCount())
	return newSearch(space[State[int]]{
		engine: steps(w),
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

// A budgetWalker prunes by the most that any arrival at a place has had left.
type budgetWalker[T comparable] struct {
	palette[T]
	lineage
	kept     ledger[arrival] // all of them, since Seen may ask about any
	old, new int             // the first numbers of the two layers

	spend  func(grid.Point, T) (int, bool)
	prices []int   // by kind and move
	needed []uint  // by place: the least budget worth keeping; 0 until it is reached
	latest []int32 // by place: the number of its last arrival, once it is reached
}

// The entries of prices that are no price.
const (
	unpriced  = -1
	forbidden = -2
)

func (w *budgetWalker[T]) reset(starts []start[State[int]], paths bool) {
	for _, s := range starts {
		if w.requireStart(s.state.Pos); s.state.Extra < 0 {
			panic(fmt.Sprintf("bfs: start %v has a negative budget, %d", s.state.Pos, s.state.Extra))
		}
	}
	w.palette.reset()
	for i := range w.prices {
		w.prices[i] = unpriced
	}
	for n := range w.kept.len {
		w.needed[w.kept.at(n).place] = 0
	}
	w.kept.len, w.new = 0, 0
	w.lineage.reset(paths)
}

func (w *budgetWalker[T]) expand(lo, hi, _ int) int {
	if lo == 0 {
		w.old, w.new = w.new, w.kept.len
		w.beginLevel(w.new)
	}
	for i := w.old + lo; i < w.old+hi; i++ {
		from := *w.kept.at(i)
		for move, offset := range w.offsets {
			place := from.place + offset
			needed := w.needed[place]
			if uint(from.left) < needed {
				continue
			}
			price := w.prices[int(w.kinds[place])*len(w.offsets)+move]
			if price == unpriced {
				price = w.ask(move, place)
			}
			// As a uint, forbidden is more than any budget.
			if uint(price) <= uint(from.left)-needed {
				w.arrive(place, from.left-price, i)
			}
		}
	}
	return w.kept.len - w.new
}

// ask returns the price of a move that the table lacked, and keeps it if it can.
func (w *budgetWalker[T]) ask(move int, place int32) int {
	k := w.kindAt(place)
	kept := &w.prices[int(k)*len(w.moves)+move]
	if *kept != unpriced {
		return *kept
	}
	price := w.priceOf(w.moves[move], w.valueAt(place))
	if k != rareKind {
		*kept = price
	}
	return price
}

func (w *budgetWalker[T]) priceOf(move grid.Point, to T) int {
	price, ok := w.spend(move, to)
	if !ok {
		return forbidden
	}
	if price < 0 {
		panic(fmt.Sprintf("bfs: negative price %d for move %v onto %v", price, move, to))
	}
	return price
}

// arrive keeps an arrival that is the richest at its place so far. It replaces a
// poorer one of the same layer.
func (w *budgetWalker[T]) arrive(place int32, left, parent int) {
	previous := int32(noParent)
	if w.needed[place] > 0 {
		previous = w.latest[place]
	}
	w.needed[place] = uint(left) + 1
	if int(previous) >= w.new {
		if w.kept.at(int(previous)).left = left; w.paths {
			w.parents[previous] = int32(parent)
		}
		return
	}
	w.latest[place] = int32(w.kept.len)
	w.kept.add(arrival{place, previous, left})
	w.record(parent)
}

func (w *budgetWalker[T]) seed(s State[int]) int {
	if place := w.place(s.Pos); uint(s.Extra) >= w.needed[place] {
		w.arrive(place, s.Extra, noParent)
	}
	return w.kept.len - w.new
}

func (w *budgetWalker[T]) state(number int) State[int] {
	a := w.kept.at(number)
	return State[int]{w.point(a.place), a.left}
}

func (w *budgetWalker[T]) appendLayer(layer []State[int]) []State[int] {
	for n := w.new; n < w.kept.len; n++ {
		layer = append(layer, w.state(n))
	}
	return layer
}

// find returns the first arrival at s.Pos with at least s.Extra left.
func (w *budgetWalker[T]) find(s State[int]) (number int, found bool) {
	if !w.in(s.Pos) || w.needed[w.place(s.Pos)] == 0 {
		return 0, false
	}
	for n := int(w.latest[w.place(s.Pos)]); n != noParent && w.kept.at(n).left >= s.Extra; n = int(w.kept.at(n).previous) {
		number, found = n, true
	}
	return number, found
}

func (w *budgetWalker[T]) level(s State[int]) (int, bool) {
	if n, found := w.find(s); found {
		return w.levelOf(n), true
	}
	return 0, false
}

func (w *budgetWalker[T]) path(to State[int]) []State[int] {
	last, _ := w.find(to)
	return trace(w.parents, last, w.state)
}

func (w *budgetWalker[T]) edges(s State[int], _ int, visit func(State[int], int)) {
	w.eachMove(s.Pos, func(move, to grid.Point) {
		if price := w.priceOf(move, w.at(to)); price != forbidden && price <= s.Extra {
			visit(At(to, s.Extra-price), 1)
		}
	})
}
