package opencells

import (
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// A tileEngine moves up to 64 cells at once, by shifting a word. A tile is a block of 8x8 cells:
// one word, with one byte for each row. A front is the part of a layer that lies in one tile,
// and the record is a list of fronts.
type tileEngine struct {
	*maskSource
	allowed    [3][3]uint64 // at [row+1][col+1], all ones if that move is allowed
	orthogonal bool         // the moves are the four straight steps

	layers  *engine.Layers
	tiles   []tile
	layerOf [][64]uint32 // for each tile and bit; valid only for visited cells
	touched []int32      // the tiles that have visited cells
	// sides is nil if corners may be cut. Otherwise it holds, for each tile and each of board.Sides,
	// the cells from which that step was open when they were expanded.
	sides [][4]uint64

	// These two lists are the record. A front of the new layer is in the first, but not yet in the second.
	frontTiles []int32
	frontCells []uint64
	states     int // the number of cells in frontCells
}

type tile struct {
	visited uint64 // the cells that are in a complete layer
	next    uint64 // the cells that are in the new layer
	inner   uint64 // cells from which no orthogonal step reaches a new cell of another tile
	starts  uint64 // the cells that no move has reached
}

// frontsPerTile is about the number of layers that cross a tile on open ground.
const frontsPerTile = 16

// OnMask returns the space of bfs.OnMask.
func OnMask(open *grid.Mask, moves []grid.Point) engine.Space[grid.Point] {
	s := &maskSource{board.New(open.Rows(), open.Cols(), moves), (*raw.Mask)(open).Tiles()}
	n := len(s.mask.Words)
	hasLongMove := slices.ContainsFunc(s.Moves, func(m grid.Point) bool { return board.SquaredLength(m) > 2 })
	isThin := min(s.Rows, s.Cols) < 8 // its tiles would be mostly border
	if hasLongMove || isThin {
		return newCellEngine(&s.Board, s)
	}
	e := &tileEngine{maskSource: s, tiles: make([]tile, n), layerOf: make([][64]uint32, n), touched: make([]int32, 0, n)}
	e.frontTiles = make([]int32, 0, frontsPerTile*n)
	e.frontCells = make([]uint64, 0, frontsPerTile*n)
	const all = ^uint64(0)
	for _, m := range s.Moves {
		e.allowed[m.Row+1][m.Col+1] = all
	}
	e.allowed[1][1] = 0
	e.orthogonal = e.allowed == [3][3]uint64{{0, all, 0}, {all, 0, all}, {0, all, 0}}
	return engine.Space[grid.Point]{Engine: e, Moves: e, Grid: s, Cells: &s.Board}
}

func (e *tileEngine) Reset(layers *engine.Layers) {
	for _, i := range e.touched {
		e.tiles[i] = tile{}
		if e.sides != nil {
			e.sides[i] = [4]uint64{}
		}
	}
	for _, i := range e.frontTiles[len(e.frontCells):] {
		e.tiles[i] = tile{}
	}
	e.layers = layers
	e.touched = e.touched[:0]
	e.frontTiles = e.frontTiles[:0]
	e.frontCells = e.frontCells[:0]
	e.states = 0
}

// locate returns the tile of a cell, and its bit there. The cell may be just outside the mask.
func (e *tileEngine) locate(p grid.Point) (tile, bit int) {
	return e.mask.Word(p.Row, p.Col), p.Row&7*8 + p.Col&7
}

func (e *tileEngine) Extend(lo, hi, _ int, starts []grid.Point) (items, states int) {
	endsLayer := hi == len(e.frontCells)
	container.Reserve(&e.frontTiles, 9*(hi-lo)+1+len(starts))
	if e.orthogonal {
		e.expandOrthogonal(lo, hi)
	} else {
		e.expandAny(lo, hi)
	}
	for _, p := range starts {
		i, bit := e.locate(p)
		t := &e.tiles[i]
		cell := 1 << bit &^ (t.visited | t.next)
		if cell != 0 && t.next == 0 {
			e.frontTiles = append(e.frontTiles, int32(i))
		}
		t.next |= cell
		t.starts |= cell
	}
	if endsLayer || lo == hi {
		e.endFronts()
	}
	return len(e.frontTiles), e.states
}

// endFronts moves the cells of the new layer from their tiles to the record.
func (e *tileEngine) endFronts() {
	first := len(e.frontCells)
	fronts := e.frontTiles[first:]
	container.Reserve(&e.frontCells, len(fronts))
	e.frontCells = e.frontCells[:len(e.frontTiles)]
	frontCells, tiles, layerOf := e.frontCells[first:], e.tiles, e.layerOf[:len(e.tiles)]
	number, states := uint32(e.layers.Len()), e.states
	for n, i := range fronts {
		t, layer := &tiles[i], &layerOf[i]
		if t.visited == 0 {
			e.touched = e.touched[:len(e.touched)+1]
			e.touched[len(e.touched)-1] = i
			t.inner |= ^e.exits(int(i))
		}
		cells := t.next
		t.visited |= cells
		t.next = 0
		frontCells[n] = cells
		for ; cells != 0; cells &= cells - 1 {
			layer[bits.TrailingZeros64(cells)&63] = number
			states++
		}
	}
	e.states = states
}

// layerAt returns the layer of a cell, or -1 if it is not visited.
func (e *tileEngine) layerAt(p grid.Point) int {
	i, bit := e.locate(p)
	if e.tiles[i].visited>>bit&1 == 0 {
		return -1
	}
	return int(e.layerOf[i][bit])
}

// wasEntered reports whether a move has reached a cell.
func (e *tileEngine) wasEntered(p grid.Point) bool {
	i, bit := e.locate(p)
	return (e.tiles[i].visited&^e.tiles[i].starts)>>bit&1 == 1
}

// hadSides reports whether the straight steps that make up a move were open, when a run that may
// not cut corners left a cell.
func (e *tileEngine) hadSides(from, move grid.Point) bool {
	i, bit := e.locate(from)
	for n, side := range board.Sides {
		if side.Row*move.Row+side.Col*move.Col > 0 && e.sides[i][n]>>bit&1 == 0 {
			return false
		}
	}
	return true
}

func (e *tileEngine) Dist(p grid.Point) (int, bool) {
	if !e.In(p) || e.layerAt(p) < 0 {
		return 0, false
	}
	return e.layers.DistOf(e.layerAt(p))
}

func (e *tileEngine) LastMove(p grid.Point) (from, to grid.Point, ok bool) {
	before := e.layerAt(p) - 1
	for i := 0; i < len(e.Moves) && e.wasEntered(p); i++ {
		from = p.Sub(e.Moves[i])
		if e.layerAt(from) == before && (!e.NoCornerCutting || e.hadSides(from, e.Moves[i])) {
			return from, p, true
		}
	}
	return from, p, false
}

func (e *tileEngine) AppendStates(points []grid.Point, lo, hi int) []grid.Point {
	for n := lo; n < hi; n++ {
		row, col := e.mask.Corner(int(e.frontTiles[n]))
		for cells := e.frontCells[n]; cells != 0; cells &= cells - 1 {
			bit := bits.TrailingZeros64(cells)
			points = append(points, grid.Pt(row+bit>>3, col+bit&7))
		}
	}
	return points
}

func (e *tileEngine) Successors(ofRun, noCornerCutting bool) engine.Next[grid.Point] {
	return e.CellSuccessors(noCornerCutting, func(from, to grid.Point, _ int) uint {
		switch move := to.Sub(from); {
		case !ofRun:
			return priceOf(e.isOpen(to))
		case e.NoCornerCutting && board.SquaredLength(move) == 1:
			return priceOf(e.hadSides(from, move))
		}
		return priceOf(e.wasEntered(to))
	})
}
