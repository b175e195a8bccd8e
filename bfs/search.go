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
// starts, nearest first. Make one with [OnGrid], [Budgeted], [Augmented], [New] or
// [Weighted], set its options, begin a run with [Search.From], and query it. Keep to
// that order: an option returns its receiver, and takes effect at the next From.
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
// seen [Search.Dist] and, with [Search.KeepPaths], [Search.Path]. Whatever else
// would move the search panics, as does a query before the first From. A search
// stays usable after a panic in a callback.
type Search[S comparable] struct {
	space   space[S]  // as of the last From
	indexed *space[S] // what the next From changes it to, if anything
	options options   // for the next From

	starts  []start[S]
	paths   bool
	limiter limiter
	layers  int // complete so far
	depth   int // the distance of the last of them
	err     error
	layer   []S

	guard
	ended bool // no further layer exists, or a limit refused it
	torn  bool // a panic interrupted the engine
}

// A space is an engine with what a Search must know about it.
type space[S comparable] struct {
	engine engine[S]
	// withIndex returns the engine that Indexed asks for; nil on a grid.
	withIndex func(*indexer[S]) engine[S]
	indexer   *indexer[S]
	// covers reports whether reaching state answers a query for target.
	// If it is nil, they must be equal.
	covers    func(state, target S) bool
	weighted  bool
	freePaths bool // paths need no record of parents
}

// An engine stores the states of a run. It knows nothing of queries.
type engine[S comparable] interface {
	// reset begins a run, with no layer. The starts are in order of cost.
	reset(starts []start[S], paths bool)
	// advance builds the next layer, whose size is 0 if there is none. When
	// the limiter refuses, advance stops halfway and is not called again.
	advance(*limiter) (dist, size int)
	// appendLayer appends the states of the layer just built.
	appendLayer([]S) []S
	// dist may also answer for states beyond the complete layers, with a
	// distance that is beyond them too.
	dist(S) (int, bool)
	// path requires a state of a complete layer.
	path(S) []S
	// edges visits the moves from a state, and leaves the run alone.
	edges(s S, dist int, visit func(S, int))
}

type start[S any] struct {
	state S
	cost  int
}

type options struct {
	limits
	paths bool
}

func newSearch[S comparable](sp space[S]) *Search[S] {
	return &Search[S]{space: sp, options: options{limits: noLimits()}}
}

// Indexed makes a search from [New] or [Weighted] use arrays in place of hashing.
// index must map the states into [0, size); a value outside panics when it turns up,
// also in a query. States with the same index count as one. For the cells of a grid g,
// use Indexed(g.Len(), g.Index).
//
// An index takes four bytes. With costs it takes eight, and for paths four more and a
// state. Indexed panics if size is negative or 2^31 or more, and on the three grid
// searches, which are indexed already. Its arrays are made once, at this call.
func (s *Search[S]) Indexed(size int, index func(S) int) *Search[S] {
	if s.space.withIndex == nil {
		panic("bfs: Indexed on a grid search, which is indexed already")
	}
	sp := s.space
	sp.indexer = newIndexer(size, index)
	sp.engine = s.space.withIndex(sp.indexer)
	sp.covers = func(state, target S) bool { return index(state) == index(target) }
	s.indexed = &sp
	return s
}

// KeepPaths records parents from the outset, which spares [Search.Path] a second
// search and costs memory for each state.
func (s *Search[S]) KeepPaths() *Search[S] {
	s.options.paths = true
	return s
}

// MaxDist refuses the layers beyond distance d. A negative d removes the limit.
// To tell whether there is such a layer, the search may try the moves from the
// last one allowed.
func (s *Search[S]) MaxDist(d int) *Search[S] {
	s.options.setMaxDist(d)
	return s
}

// MaxStates refuses the layer that would take a run past n states, and gives it
// up soon after it does. A negative n removes the limit, but no run holds more
// than 2,000,000,000 states.
func (s *Search[S]) MaxStates(n int) *Search[S] {
	s.options.setMaxStates(n)
	return s
}

// Context refuses new layers once ctx is done, and gives up the one under way.
// The layers that were complete by then stay available: a query that has to
// start over builds them again. A nil ctx removes the limit.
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

func (s *Search[S]) begin() *Search[S] {
	requireConstructed(s.space.engine != nil)
	if s.indexed != nil {
		s.space, s.indexed = *s.indexed, nil
	}
	s.paths, s.limiter = s.options.paths, newLimiter(s.options.limits)
	s.begun, s.torn, s.layers = true, false, 0
	s.enter()
	defer s.leave()
	s.restart()
	if !s.space.weighted {
		s.advance() // the starts, which need no move
	}
	s.err = nil // no query has needed that layer yet
	return s
}

// restart takes the run back to before its first layer.
func (s *Search[S]) restart() {
	if ctx := s.limiter.ctx; s.layers > 0 && ctx != nil && ctx.Err() != nil {
		s.limiter.owed = max(s.limiter.owed, s.depth)
	}
	s.layers, s.ended, s.limiter.count, s.limiter.err = 0, false, 0, nil
	s.torn = true
	s.space.engine.reset(s.starts, s.paths)
	s.torn = false
}

// advance completes one more layer, and reports whether there was one to be had.
func (s *Search[S]) advance() bool {
	if s.torn {
		s.restart()
	}
	if !s.ended {
		s.torn = true
		dist, size := s.space.engine.advance(&s.limiter)
		s.torn = false
		if size > 0 && s.limiter.err == nil {
			s.layers, s.depth, s.limiter.count = s.layers+1, dist, s.limiter.count+size
			return true
		}
		s.ended = true
	}
	s.stop(s.limiter.err)
	return false
}

// advanceWithin is advance under other limits, which hold until the next From.
func (s *Search[S]) advanceWithin(l limits) bool {
	s.limiter.limits = l
	return s.advance()
}

// leftOf returns what remains of l after the complete layers.
func (s *Search[S]) leftOf(l limits) limits {
	l.maxDist -= s.depth
	l.maxStates -= s.reached()
	return l
}

// reached returns the number of states in the complete layers.
func (s *Search[S]) reached() int { return s.limiter.count }

// lastLayer returns the layer just built, in a slice that the next call reuses.
func (s *Search[S]) lastLayer() []S {
	s.layer = s.space.engine.appendLayer(s.layer[:0])
	return s.layer
}

// stop records the error of a limit, unless an earlier one stands.
func (s *Search[S]) stop(err error) {
	if s.err == nil {
		s.err = err
	}
}

// replay visits the moves from a state of a complete layer once more. The callback
// may consult Seen, which must answer as it did the first time.
func (s *Search[S]) replay(state S, dist int, visit func(S, int)) {
	defer func(depth int) { s.depth = depth }(s.depth)
	s.depth = dist
	if s.space.weighted {
		s.depth-- // a layer with costs is expanded before it is complete
	}
	s.space.engine.edges(state, dist, visit)
}

// addCost returns the distance after a move.
func addCost(dist, cost int) int {
	if cost < 0 || dist > math.MaxInt-cost {
		panic(costError{dist, cost})
	}
	return dist + cost
}

// costError is a panic value, formatted on demand so that addCost inlines.
type costError struct{ dist, cost int }

func (e costError) Error() string {
	if e.cost < 0 {
		return fmt.Sprintf("bfs: negative cost %d", e.cost)
	}
	return fmt.Sprintf("bfs: distance %d plus cost %d overflows an int", e.dist, e.cost)
}
