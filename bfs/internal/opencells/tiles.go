package opencells

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/bfs/internal/wavefront"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// OnMask returns the space of bfs.OnMask.
func OnMask(open *grid.Mask, moves []grid.Point) engine.Space[grid.Point] {
	s := &maskSource{board.New(open.Rows(), open.Cols(), moves), (*raw.Mask)(open).Tiles()}
	hasLongMove := slices.ContainsFunc(s.Moves, func(m grid.Point) bool { return m.Chebyshev(grid.Point{}) > 1 })
	isThin := min(s.Rows, s.Cols) < 8 // its tiles would be mostly border
	if hasLongMove || isThin || len(s.tiles.Words) > engine.StateCeiling/64 {
		return newCellEngine(&s.Board, s)
	}
	e := &tileEngine{maskSource: s, wave: wavefront.New(s.tiles, s.Moves)}
	return engine.Space[grid.Point]{Engine: e, Moves: e, Grid: s, Cells: &s.Board}
}

// A tileEngine makes an engine of a wave. Its items are the fronts of the wave.
type tileEngine struct {
	*maskSource
	wave   wavefront.Wave
	layers *engine.Layers
}

func (e *tileEngine) Reset(layers *engine.Layers) {
	e.layers = layers
	e.wave.Reset()
}

func (e *tileEngine) Extend(lo, hi, _ int, starts []grid.Point) (items, states int) {
	e.wave.Expand(lo, hi, e.NoCornerCutting)
	for _, p := range starts {
		e.wave.AddStart(p)
	}
	if hi == e.layers.Items() {
		e.wave.EndLayer(e.layers.Len())
	}
	return e.wave.Len()
}

func (e *tileEngine) Dist(p grid.Point) (int, bool) {
	if !e.In(p) {
		return 0, false
	}
	layer, visited := e.wave.Layer(p)
	if !visited {
		return 0, false
	}
	return e.layers.DistOf(layer)
}

func (e *tileEngine) LastMove(p grid.Point) (from, to grid.Point, ok bool) {
	if e.wave.IsStart(p) {
		return from, p, false
	}
	layer, _ := e.wave.Layer(p)
	for _, move := range e.Moves {
		from = p.Sub(move) // the wave has a border, so this may be outside the mask
		before, visited := e.wave.Layer(from)
		if visited && before == layer-1 && (!e.NoCornerCutting || e.hadSides(from, move)) {
			break
		}
	}
	return from, p, true
}

// hadSides reports whether the straight steps that make up a move were open, when a run that may
// not cut corners left a cell.
func (e *tileEngine) hadSides(from, move grid.Point) bool {
	return board.SidesOf(move)&^e.wave.OpenSides(from) == 0
}

func (e *tileEngine) AppendStates(points []grid.Point, lo, hi int) []grid.Point {
	return e.wave.AppendFronts(points, lo, hi)
}

func (e *tileEngine) Successors(ofRun, noCornerCutting bool) engine.Next[grid.Point] {
	return e.CellSuccessors(noCornerCutting, func(from, to grid.Point, _ int) uint {
		switch move := to.Sub(from); {
		case !ofRun:
			return priceOf(e.isOpen(to))
		case e.NoCornerCutting && board.SquaredLength(move) == 1:
			return priceOf(e.hadSides(from, move))
		}
		_, visited := e.wave.Layer(to)
		return priceOf(visited && !e.wave.IsStart(to))
	})
}
