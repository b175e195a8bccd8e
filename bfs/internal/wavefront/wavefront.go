// Package wavefront runs the breadth-first search of bfs.OnMask, for moves of at most one
// row and one column. It moves 64 cells at once, by shifting a word. Read wavefront.go first.
//
//   - A tile is a block of 8x8 cells. It is one word, with one byte for each row.
//   - Layers are counted from 0. A cell is visited once its layer is complete.
//   - A front is the part of a layer that lies in one tile. The record of a run lists its fronts.
package wavefront

import (
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// A Wave is a search in progress. Expand and AddStart add to the new layer, and EndLayer ends it.
type Wave struct {
	mask       *raw.Tiles
	allowed    [3][3]uint64 // at [row+1][col+1], all ones if that move is allowed
	orthogonal bool         // the moves are the four straight steps

	tiles   []tile
	layers  [][64]uint32 // for each tile and bit; valid only for visited cells
	touched []int32      // the tiles that have visited cells
	// sides is nil if corners may be cut. Otherwise it holds, for each tile and straight step,
	// the cells from which that step was open when they were expanded.
	sides [][4]uint64

	// The record. The fronts of the new layer have a tile, but their cells are still in that tile.
	frontTiles []int32
	frontCells []uint64
	visited    int // the number of cells in frontCells
}

type tile struct {
	visited uint64
	next    uint64 // the cells that are in the new layer
	inner   uint64 // cells from which no orthogonal step reaches a new cell of another tile
	starts  uint64 // the cells that no move has reached
}

// frontsPerTile is about the number of layers that cross a tile on open ground.
const frontsPerTile = 16

// New returns a search of the set cells of mask, whose shape must not change.
func New(mask *raw.Tiles, moves []grid.Point) Wave {
	const all = ^uint64(0)
	n := len(mask.Words)
	w := Wave{mask: mask, tiles: make([]tile, n), layers: make([][64]uint32, n), touched: make([]int32, 0, n)}
	for _, m := range moves {
		w.allowed[m.Row+1][m.Col+1] = all
	}
	w.allowed[1][1] = 0
	w.orthogonal = w.allowed == [3][3]uint64{{0, all, 0}, {all, 0, all}, {0, all, 0}}
	w.frontTiles = make([]int32, 0, frontsPerTile*n)
	w.frontCells = make([]uint64, 0, frontsPerTile*n)
	return w
}

// Reset forgets the last run, in time proportional to the tiles that it reached.
func (w *Wave) Reset() {
	for _, i := range w.touched {
		w.tiles[i] = tile{}
		if w.sides != nil {
			w.sides[i] = [4]uint64{}
		}
	}
	for _, i := range w.frontTiles[len(w.frontCells):] {
		w.tiles[i] = tile{}
	}
	w.touched = w.touched[:0]
	w.frontTiles = w.frontTiles[:0]
	w.frontCells = w.frontCells[:0]
	w.visited = 0
}

// Len returns the number of fronts, with those of the new layer, and the number of visited cells.
func (w *Wave) Len() (fronts, cells int) { return len(w.frontTiles), w.visited }

// locate returns the tile of a cell, and its bit there. The cell may be just outside the mask.
func (w *Wave) locate(p grid.Point) (tile, bit int) {
	return w.mask.Word(p.Row, p.Col), p.Row&7*8 + p.Col&7
}

// Layer returns the layer of a cell, if it is visited.
func (w *Wave) Layer(p grid.Point) (int, bool) {
	i, bit := w.locate(p)
	if w.tiles[i].visited>>bit&1 == 0 {
		return 0, false
	}
	return int(w.layers[i][bit]), true
}

// IsStart reports whether AddStart has added a cell.
func (w *Wave) IsStart(p grid.Point) bool {
	i, bit := w.locate(p)
	return w.tiles[i].starts>>bit&1 == 1
}

// OpenSides returns a bit for each straight step, in reading order, that was open when a cell was
// expanded without cutting corners.
func (w *Wave) OpenSides(p grid.Point) (set uint8) {
	i, bit := w.locate(p)
	for side, cells := range w.sides[i] {
		set |= uint8(cells>>bit&1) << side
	}
	return set
}

// AddStart adds a cell, open or not, to the new layer, unless it is there or visited.
func (w *Wave) AddStart(p grid.Point) {
	i, bit := w.locate(p)
	t := &w.tiles[i]
	cell := 1 << bit &^ (t.visited | t.next)
	if cell != 0 && t.next == 0 {
		container.Push(&w.frontTiles, int32(i))
	}
	t.next |= cell
	t.starts |= cell
}

// Expand adds to the new layer the cells that are one move from the fronts lo up to hi.
func (w *Wave) Expand(lo, hi int, noCornerCutting bool) {
	if w.orthogonal {
		w.expandOrthogonal(lo, hi)
	} else {
		w.expandAny(lo, hi, noCornerCutting)
	}
}

// EndLayer completes the new layer, which has the given number.
func (w *Wave) EndLayer(number int) {
	first := len(w.frontCells)
	fronts := w.frontTiles[first:]
	container.Reserve(&w.frontCells, len(fronts))
	w.frontCells = w.frontCells[:len(w.frontTiles)]
	frontCells, tiles, layers := w.frontCells[first:], w.tiles, w.layers[:len(w.tiles)]
	size := 0
	for n, i := range fronts {
		t, layer := &tiles[i], &layers[i]
		if t.visited == 0 {
			w.touched = w.touched[:len(w.touched)+1]
			w.touched[len(w.touched)-1] = i
			t.inner |= ^w.exits(int(i))
		}
		cells := t.next
		t.visited |= cells
		t.next = 0
		frontCells[n] = cells
		for ; cells != 0; cells &= cells - 1 {
			layer[bits.TrailingZeros64(cells)&63] = uint32(number)
			size++
		}
	}
	w.visited += size
}

// AppendFronts appends the cells of the fronts lo up to hi.
func (w *Wave) AppendFronts(points []grid.Point, lo, hi int) []grid.Point {
	for n := lo; n < hi; n++ {
		row, col := w.mask.Corner(int(w.frontTiles[n]))
		for cells := w.frontCells[n]; cells != 0; cells &= cells - 1 {
			bit := bits.TrailingZeros64(cells)
			points = append(points, grid.Pt(row+bit>>3, col+bit&7))
		}
	}
	return points
}
