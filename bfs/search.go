package bfs

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
)

// A Search explores a space in layers: the states at one distance from the
// starts, nearest first. Make one with a constructor such as [OnGrid] or [New], set
// its options, begin a run with [Search.From], and query it. Keep to that order: an
// option returns its receiver, and takes effect at the next From.
//
// A query searches only as far as it must, so the space may be endless. Its cost
// is that of the layers that it adds: in proportion to their moves. Cells are read
// and callbacks called as the search gets there, and again if it starts over.
// While their answers stay the same, the order of queries changes no result but
// that of [Search.Seen], which tells how far the run has come.
//
// The order within a layer, and so the choice among equally short paths, is
// unspecified but the same on every run.
//
// A callback, or the body of a loop over [Search.Layers], may use other searches
// freely. Of its own search it may ask [Search.Seen], and for a state already
// seen [Search.Dist] and [Search.Path], which needs [Search.KeepPaths] unless the
// search is of cells. Whatever else would move the search panics, as does a query
// before the first From. A search stays usable after a panic in a callback.
//
// The searches of cells are [OnGrid], [OnMask], [Terrain] and [TerrainFunc].
type Search[S comparable] struct {
	space   space[S] // as of the last From
	options options  // for the next From

	starts  []start[S]
	paths   bool
	limiter limiter
	layers  int // complete so far
	depth   int // the distance of the last of them
	err     error
	layer   []S
	trail   []int // the nodes of the last path
	sources sourceCache

	guard
	ended bool // no further layer exists, or a limit refused it
	torn  bool // a panic interrupted the engine
}

type options struct {
	limits
	paths           bool
	noCornerCutting bool
	change          func() // of the space, unless it is nil
}

func newSearch[S comparable](sp space[S]) *Search[S] {
	return &Search[S]{space: sp, options: options{limits: noLimits()}}
}

// Indexed makes a search from [New] or [Weighted] use arrays in place of hashing. Set it
// before [Search.From]. States of a few small integers get arrays without it; it pays
// where you can number states more densely than by their fields, or must not store them.
//
// index must map the states into [0, size); a value outside panics when it turns up,
// also in a query. States with the same index count as one. For the cells of a grid g,
// use Indexed(g.Len(), g.Index).
//
// An index takes four bytes. With costs it takes eight, and for paths four more and a
// state. Indexed panics if size is negative or 2^31 or more, and on the grid
// searches, which are indexed already. Its arrays are made once, at this call.
func (s *Search[S]) Indexed(size int, index func(S) int) *Search[S] {
	e, ok := s.space.engine.(indexable[S])
	if !ok {
		panic("bfs: Indexed on a grid search, which is indexed already")
	}
	sp := s.space
	sp.indexer = newIndexer(size, index)
	sp.engine = e.withIndex(sp.indexer)
	sp.covers = func(state, target S) bool { return index(state) == index(target) }
	s.options.change = func() { s.space = sp }
	return s
}

// NoCornerCutting allows a move of one row and one column only if both straight steps
// beside it are allowed from the same cell, whether or not they are among the moves. Set
// it before [Search.From]. It panics unless the search is of cells.
func (s *Search[S]) NoCornerCutting() *Search[S] {
	e, ok := s.space.engine.(cornerGuard)
	if !ok {
		panic("bfs: NoCornerCutting needs a search from OnGrid, OnMask, Terrain or TerrainFunc")
	}
	if !s.options.noCornerCutting {
		s.options.noCornerCutting = true
		s.options.change = e.forbidCornerCutting
	}
	return s
}

// KeepPaths records parents from the outset, which spares [Search.Path] a second search
// and costs memory for each state. Set it before [Search.From]. A search of cells always
// has its paths.
func (s *Search[S]) KeepPaths() *Search[S] {
	s.options.paths = true
	return s
}

// MaxDist refuses the layers beyond distance d. Set it before [Search.From]. A negative d
// removes the limit. To tell whether there is such a layer, the search may try the moves
// from the last one allowed.
func (s *Search[S]) MaxDist(d int) *Search[S] {
	s.options.setMaxDist(d)
	return s
}

// MaxStates refuses the layer that would take a run past n states, and gives it up soon
// after it does. Set it before [Search.From]. A negative n removes the limit, but no run
// holds more than 2,000,000,000 states.
func (s *Search[S]) MaxStates(n int) *Search[S] {
	s.options.setMaxStates(n)
	return s
}

// Context refuses new layers once ctx is done, and gives up the one under way. Set it
// before [Search.From]. The layers that were complete by then stay available: a query that
// has to start over builds them again. A nil ctx removes the limit.
func (s *Search[S]) Context(ctx context.Context) *Search[S] {
	s.options.ctx = ctx
	return s
}

// From begins a run from the given starts, all at distance 0, and returns s.
// There may be none, and repeats count once. From copies them.
//
// The last run's results are gone, but its memory is kept: From costs at most in
// proportion to what that run visited, and a repeated run of a grid search or an
// indexed one allocates nothing.
func (s *Search[S]) From(starts ...S) *Search[S] {
	s.requireIdle()
	s.starts = s.starts[:0]
	for _, state := range starts {
		s.starts = append(s.starts, start[S]{state: state})
	}
	return s.begin()
}

// FromCosts is like [Search.From], but each start enters the search at a distance of
// its own, unless it is reached sooner from another. Distances may then skip, in any
// kind of search. A cost may be negative; only [math.MinInt] panics.
//
// FromCosts sorts a new copy of the starts. Use [slices.Values] to pass a slice.
func (s *Search[S]) FromCosts(starts iter.Seq[S], cost func(S) int) *Search[S] {
	s.requireIdle()
	// A new slice, since starts and cost may query the last run.
	var priced []start[S]
	for state := range starts {
		c := cost(state)
		if c == math.MinInt {
			panic(fmt.Sprintf("bfs: start %v costs %d, which is too little", state, c))
		}
		priced = append(priced, start[S]{state, c})
	}
	slices.SortStableFunc(priced, func(a, b start[S]) int { return cmp.Compare(a.cost, b.cost) })
	s.starts = priced
	return s.begin()
}
