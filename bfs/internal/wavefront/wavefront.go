// Package wavefront runs a breadth-first search over a mask, a tile of 8x8 cells at a
// time, for moves of at most one row and one column.
package wavefront

import (
	"math/bits"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// A Wave is a search in progress. A layer is a list of tiles, each with the bits of its
// cells. A cell's number is its tile's index times 64, plus its bit.
type Wave struct {
	// NoCornerCutting makes a diagonal move need both cells beside it open.
	NoCornerCutting bool

	mask    *raw.Tiles
	enabled [3][3]uint64 // by a move's row and column, plus one: all ones if it is allowed
	expand  func(*Wave, []front)

	tiles   []tile
	levels  [][64]uint32 // by tile and bit; valid where seen
	touched []int32      // the tiles with cells seen
	level   uint32       // of the layer being built
	layer   []front      // the last complete one
	next    []int32      // the tiles of the one being built
	fetched uint32       // keeps the compiler from dropping the early loads
}

type tile struct {
	seen uint64 // the cells of the complete layers
	next uint64 // those of the layer being built
	shut uint64 // cells from which no step leads to a new cell of another tile
}

// A front is the part of a layer that lies in one tile.
type front struct {
	cells uint64
	tile  int
}

// New returns a search of the set cells of mask, whose shape must not change.
func New(mask *raw.Tiles, moves []grid.Point) *Wave {
	const all = ^uint64(0)
	w := &Wave{mask: mask, tiles: make([]tile, len(mask.Words)), levels: make([][64]uint32, len(mask.Words))}
	for _, m := range moves {
		w.enabled[m.Row+1][m.Col+1] = all
	}
	w.enabled[1][1] = 0
	w.expand = (*Wave).expandAny
	if w.enabled == [3][3]uint64{{0, all, 0}, {all, 0, all}, {0, all, 0}} {
		w.expand = (*Wave).expandStraight
	}
	w.layer = make([]front, 0, len(w.tiles))
	lists := make([]int32, 2*len(w.tiles))
	w.touched = lists[:0:len(w.tiles)]
	w.next = lists[len(w.tiles):][:0]
	return w
}

// Reset forgets the last run, in time proportional to what it reached.
func (w *Wave) Reset() {
	for _, i := range w.touched {
		w.tiles[i] = tile{}
	}
	for _, i := range w.next {
		w.tiles[i] = tile{}
	}
	w.touched = w.touched[:0]
	w.next = w.next[:0]
	w.layer = w.layer[:0]
	w.level = 0
}

// Fronts returns the number of tiles in the last complete layer.
func (w *Wave) Fronts() int { return len(w.layer) }

// Pending returns the number of tiles in the layer being built.
func (w *Wave) Pending() int { return len(w.next) }

// Number returns the number of a cell.
func (w *Wave) Number(p grid.Point) int { return w.mask.Word(p.Row, p.Col)*64 + p.Row&7*8 + p.Col&7 }

// Point returns the cell that has a number.
func (w *Wave) Point(number int) grid.Point {
	row, col := w.mask.Corner(number >> 6)
	return grid.Pt(row+number>>3&7, col+number&7)
}

// Level returns the level of a cell, if it is in a complete layer.
func (w *Wave) Level(number int) (int, bool) {
	if w.tiles[number>>6].seen>>(number&63)&1 == 0 {
		return 0, false
	}
	return int(w.levels[number>>6][number&63]), true
}

// Seed adds a cell, open or not, to the layer being built. It reports whether the cell is new.
func (w *Wave) Seed(number int) bool {
	t, bit := &w.tiles[number>>6], uint64(1)<<(number&63)
	if (t.seen|t.next)&bit != 0 {
		return false
	}
	if t.next == 0 {
		w.next = append(w.next, int32(number>>6))
	}
	t.next |= bit
	return true
}

// Expand adds to the layer being built the cells one move from tiles lo to hi of the last.
func (w *Wave) Expand(lo, hi int) { w.expand(w, w.layer[lo:hi]) }

// Settle completes the layer being built, and returns its number of cells.
func (w *Wave) Settle() (size int) {
	w.layer = w.layer[:len(w.next)]
	layer, tiles, levels := w.layer, w.tiles, w.levels[:len(w.tiles)]
	for n, i := range w.next {
		t, level := &tiles[i], &levels[i]
		if t.seen == 0 {
			w.touched = w.touched[:len(w.touched)+1] // append would cost the loop its registers
			w.touched[len(w.touched)-1] = i
			t.shut |= ^w.exits(int(i))
			w.fetched = level[0] + level[16] + level[32] + level[48] // four cache misses in the time of one
		}
		cells := t.next
		t.seen |= cells
		t.next = 0
		layer[n] = front{cells, int(i)}
		for ; cells != 0; cells &= cells - 1 {
			level[bits.TrailingZeros64(cells)&63] = w.level
			size++
		}
	}
	w.next = w.next[:0]
	w.level++
	return size
}

// Run builds up to most layers, and stops after the one that holds the cell goal.
// It returns the numbers of layers and cells, leaving out a last layer that is empty.
func (w *Wave) Run(most, goal int) (layers, cells int) {
	seen, bit := &w.tiles[goal>>6].seen, uint64(1)<<(goal&63)
	for ; layers < most && *seen&bit == 0; layers++ {
		w.expand(w, w.layer)
		size := w.Settle()
		if size == 0 {
			break
		}
		cells += size
	}
	return layers, cells
}

// Nowhere is the number of no cell: the first tile belongs to the border.
const Nowhere = 0

// AppendLayer appends the cells of the last complete layer.
func (w *Wave) AppendLayer(points []grid.Point) []grid.Point {
	for _, f := range w.layer {
		row, col := w.mask.Corner(f.tile)
		for cells := f.cells; cells != 0; cells &= cells - 1 {
			bit := bits.TrailingZeros64(cells)
			points = append(points, grid.Pt(row+bit>>3, col+bit&7))
		}
	}
	return points
}
