package sim

import (
	"fmt"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// Flood adds to reached every cell that the moves lead to from it through open
// cells. The seeds, those set at the call, stay set and need not be open. Flood
// panics if the masks differ in shape.
//
// It takes linear time, also on a winding maze. With the moves of
// [grid.Orthogonal] or [grid.King], in any order, it works on 64 cells at a time.
func Flood(reached, open *grid.Mask, moves []grid.Point) {
	requireSameShape("Flood", reached, open)
	if s := stencilOf(moves); s == orthogonal || s == king {
		floodTiles(tilesOf(reached), tilesOf(open).Words, s == king)
		return
	}
	for todo := slices.Collect(reached.All()); len(todo) > 0; {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for _, m := range moves {
			if q := p.Add(m); open.In(q) && open.At(q) && !reached.At(q) {
				reached.Set(q, true)
				todo = append(todo, q)
			}
		}
	}
}

func tilesOf(m *grid.Mask) *raw.Tiles { return (*raw.Mask)(m).Tiles() }

func requireSameShape(caller string, a, b *grid.Mask) {
	if a.Rows() != b.Rows() || a.Cols() != b.Cols() {
		panic(fmt.Sprintf("sim: %s with a %dx%d mask and a %dx%d mask", caller, a.Rows(), a.Cols(), b.Rows(), b.Cols()))
	}
}

// The outer columns of a tile.
const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << 7
)

// A workList is a queue of the tiles that have gained cells, each at most once.
type workList struct {
	tiles  []int
	listed []bool
}

var workLists = sync.Pool{New: func() any { return new(workList) }}

func floodTiles(t *raw.Tiles, open []uint64, diagonals bool) {
	reached, stride := t.Words, t.Stride
	work := workLists.Get().(*workList)
	if len(work.listed) < len(reached) {
		work.listed = make([]bool, len(reached))
	}
	todo, listed := work.tiles[:0], work.listed
	for i, cells := range reached {
		if cells != 0 {
			todo, listed[i] = append(todo, i), true
		}
	}
	offer := func(i int, cells uint64) {
		if cells &= open[i] &^ reached[i]; cells != 0 {
			if reached[i] |= cells; !listed[i] {
				todo, listed[i] = append(todo, i), true
			}
		}
	}
	for next := 0; next < len(todo); next++ {
		if next > len(reached) { // reuse the room of the tiles that are done
			todo, next = todo[:copy(todo, todo[next:])], 0
		}
		i := todo[next]
		listed[i] = false
		var wide, tall uint64 // the cells that a move up or down, or sideways, may leave
		if diagonals {
			reached[i] = spreadAsKing(reached[i], open[i])
			wide, tall = widen(reached[i]), heighten(reached[i])
			offer(i-stride-1, reached[i]<<63)
			offer(i-stride+1, reached[i]&0x80<<49)
			offer(i+stride-1, reached[i]>>49&0x80)
			offer(i+stride+1, reached[i]>>63)
		} else {
			reached[i] = spread(reached[i], open[i])
			wide, tall = reached[i], reached[i]
		}
		offer(i-stride, wide<<56)
		offer(i-1, tall&leftColumn<<7)
		offer(i+1, tall&rightColumn>>7)
		offer(i+stride, wide>>56)
	}
	work.tiles = todo
	workLists.Put(work)
}

// spread floods one tile by orthogonal moves.
func spread(cells, open uint64) uint64 {
	fromLeft, fromRight := open&^leftColumn, open&^rightColumn
	step := func(c uint64) uint64 { return c | c<<1&fromLeft | (c>>1&fromRight | (c<<8|c>>8)&open) }
	for {
		// A few wasted steps cost less than a mispredicted exit after each.
		before := step(step(step(cells)))
		if cells = step(before); cells == before {
			return cells
		}
	}
}

// spreadAsKing floods one tile by the king's moves.
func spreadAsKing(cells, open uint64) uint64 {
	for {
		before := cells | heighten(widen(cells))&open
		if cells = before | heighten(widen(before))&open; cells == before {
			return cells
		}
	}
}

func widen(cells uint64) uint64 { return cells | cells<<1&^leftColumn | cells>>1&^rightColumn }

func heighten(cells uint64) uint64 { return cells | cells<<8 | cells>>8 }
