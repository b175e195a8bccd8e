package bfs

import "github.com/gridkit/gridkit/bfs/internal/engine"

// This file has the options of a Search, apart from its limits.

// spaceOptions are the options that change the engine.
type spaceOptions[S comparable] struct {
	indexer         *engine.Indexer[S] // may be nil
	noCornerCutting bool
}

// Indexed makes a search from [New] or [Weighted] find its states by an index of yours.
// States with the same index count as one. For the cells of a grid g, use Indexed(g.Len(), g.Index).
//
// A state of a few integers needs no index, and is faster without. Indexed helps where a state
// would otherwise be hashed: if it holds a string or many fields, or is a permutation.
//
// index must map the states into [0, size); a value outside panics when it turns up, also in a
// query. Indexed panics if size is negative or 2^31 or more, and on the grid searches, which are
// indexed already.
func (s *Search[S]) Indexed(size int, index func(S) int) *Search[S] {
	if s.run.WithIndex == nil || s.run.Grid != nil {
		panic("bfs: Indexed on a grid search, which is indexed already")
	}
	s.options.indexer = engine.NewIndexer(size, index)
	return s.optionSet(true)
}

// NoCornerCutting allows a move of one row and one column only if both straight steps
// beside it are allowed from the same cell, whether or not they are among the moves. It panics
// unless the search is of cells, and with the moves of [grid.Hexagonal], which cut no corners.
func (s *Search[S]) NoCornerCutting() *Search[S] {
	if s.run.Cells == nil {
		panic("bfs: NoCornerCutting needs a search from OnGrid, OnMask, Terrain or TerrainFunc")
	}
	if s.run.Cells.IsHexagonal() {
		panic("bfs: NoCornerCutting with the moves of grid.Hexagonal; hexagons have no corners to cut, so leave the option out")
	}
	changed := !s.options.noCornerCutting
	s.options.noCornerCutting = true
	return s.optionSet(changed)
}

// optionSet ends the run if an option has changed after its first query. It returns s.
func (s *Search[S]) optionSet(changed bool) *Search[S] {
	if changed && s.phase == queried {
		s.phase = outdated
	}
	return s
}

// applySpaceOptions makes the engine follow the options.
func (s *Search[S]) applySpaceOptions() {
	if s.options.indexer != s.applied.indexer {
		s.run.Space = s.run.WithIndex(s.options.indexer)
	}
	if s.options.noCornerCutting != s.applied.noCornerCutting {
		s.run.Cells.ForbidCornerCutting()
	}
	s.applied = s.options
}

// An equality tells which states count as one, and which of them answer a query for a target.
type equality[S comparable] struct {
	indexer *engine.Indexer[S]         // from Indexed; may be nil
	covers  func(state, target S) bool // from Budgeted; may be nil
}

func (s *Search[S]) equality() equality[S] { return equality[S]{s.options.indexer, s.run.Covers} }

// matcher returns the test for the states that answer a query for target.
func (e equality[S]) matcher(target S) func(S) bool {
	switch {
	case e.indexer != nil:
		index := e.indexer.Of(target)
		return func(s S) bool { return e.indexer.Index(s) == index || e.covers != nil && e.covers(s, target) }
	case e.covers != nil:
		return func(s S) bool { return e.covers(s, target) }
	}
	return func(s S) bool { return s == target }
}
