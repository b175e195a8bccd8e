package bfs

import (
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/wavefront"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// OnMask returns a search of the set cells of open. It is [OnGrid] without a callback, and
// faster: with moves of at most one row and one column, it advances up to 64 cells at a
// time. A start need not be set.
//
// The mask is not copied. It may change between runs, but not during one, that is until
// the run's last query. OnMask takes about five bytes a cell, paths included.
// OnGrid has the rules that hold for every grid search.
func OnMask(open *grid.Mask, moves []grid.Point) *Search[grid.Point] {
	require(open != nil, "the mask")
	cells := maskCells{(*raw.Mask)(open).Tiles()}
	b := newBorderedGrid(open.Rows(), open.Cols(), moves)
	isLong := func(m grid.Point) bool { return m.Chebyshev(grid.Point{}) > 1 }
	// The tiles of a thin mask are mostly border.
	if slices.ContainsFunc(b.moves, isLong) || min(b.Rows, b.Cols) < 8 || len(cells.tiles.Words) > math.MaxInt32/64 {
		return newCellSearch(b, cells)
	}
	e := &tileExpander{borderedGrid: b, cells: cells, wave: wavefront.New(cells.tiles, b.moves)}
	e.expander = e
	return newSearch(space[grid.Point]{engine: e, skipper: e, freePaths: true})
}

// maskCells is the cellSource of OnMask.
type maskCells struct{ tiles *raw.Tiles }

func (c maskCells) requireShapeOf(b *borderedGrid) { b.requireShape(c.tiles.Rows, c.tiles.Cols, true) }

func (c maskCells) isOpen(p grid.Point) bool { return c.tiles.Has(p.Row, p.Col) }

func (c maskCells) keepOpen(b *borderedGrid, places []int32) int {
	n := 0
	for _, place := range places {
		places[n] = place
		n += oneIf(c.isOpen(b.Point(place)))
	}
	return n
}

// A tileExpander makes an engine of a wave. Its items are tiles. As for a cellExpander, a
// path runs back through cells of falling level.
type tileExpander struct {
	unitEngine[grid.Point]
	borderedGrid
	cells maskCells
	wave  *wavefront.Wave
	late  map[int32]bool // the starts that entered after level 0
}

func (e *tileExpander) forbidCornerCutting() { e.wave.NoCornerCutting = true }

func (e *tileExpander) reset(starts []start[grid.Point], _ bool) {
	e.cells.requireShapeOf(&e.borderedGrid)
	e.requireStarts(starts)
	e.wave.Reset()
	clear(e.late)
	e.restart(starts)
}

func (e *tileExpander) beginLayer() int { return e.wave.Fronts() }

func (e *tileExpander) expand(lo, hi int) int {
	e.wave.Expand(lo, hi)
	return e.wave.Pending()
}

func (e *tileExpander) seed(p grid.Point) int {
	added := e.wave.Seed(e.node(p))
	if added && e.levels > 0 {
		e.late = withKey(e.late, int32(e.node(p)))
	}
	return e.wave.Pending()
}

func (e *tileExpander) endLayer() int { return e.wave.Settle() }

func (e *tileExpander) skip(l *limiter, goal grid.Point, toGoal bool) (layers, states int) {
	last := wavefront.Nowhere
	if toGoal && e.In(goal) {
		last = e.node(goal)
	}
	layers, states = e.wave.Run(e.skippable(l, e.Size), last)
	e.skipped(layers)
	return layers, states
}

func (e *tileExpander) appendLayer(layer []grid.Point) []grid.Point { return e.wave.AppendLayer(layer) }

func (e *tileExpander) dist(p grid.Point) (int, bool) {
	if e.In(p) {
		if level, seen := e.wave.Level(e.node(p)); seen {
			return e.distOf(level)
		}
	}
	return 0, false
}

func (e *tileExpander) node(p grid.Point) int { return e.wave.Number(p) }

func (e *tileExpander) state(node int) grid.Point { return e.wave.Point(node) }

func (e *tileExpander) parent(node int) int {
	if e.late[int32(node)] {
		return noParent
	}
	p := e.state(node)
	level, _ := e.wave.Level(node)
	for _, move := range e.moves {
		from := p.Sub(move) // a cell, or in a tile of the border
		before, seen := e.wave.Level(e.node(from))
		if seen && before == level-1 && (!e.wave.NoCornerCutting || !cutsCorner(from, move, e.cells.isOpen)) {
			return e.node(from)
		}
	}
	return noParent
}

func (e *tileExpander) edges(p grid.Point, _ int, visit func(grid.Point, int)) {
	e.openEdges(p, e.cells.isOpen, e.wave.NoCornerCutting, visit)
}
