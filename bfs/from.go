package bfs

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// From begins a run from the given starts, all at distance 0, and returns s.
// There may be none, and repeats count once. From does not keep the slice.
//
// The last run's results are gone, but its memory is kept: From costs at most in
// proportion to what that run visited, and a repeated run seldom allocates.
func (s *Search[S]) From(starts ...S) *Search[S] {
	s.endRun()
	if s.run.Cells == nil {
		s.starts = append(s.starts, starts...)
	}
	if len(starts) > 0 {
		s.begin(starts)
	}
	return s
}

// FromCosts is like [Search.From], but each start enters the search at a distance of
// its own, unless it is reached sooner from another. Distances may then have gaps, in any
// kind of search. A cost may be negative; only [math.MinInt] panics.
//
// starts and cost may query the last run. Use [slices.Values] to pass a slice.
func (s *Search[S]) FromCosts(starts iter.Seq[S], cost func(S) int) *Search[S] {
	require(starts != nil && cost != nil, "starts or cost")
	requireIdle(s.busy)
	priced := s.price(starts, cost)
	slices.SortStableFunc(priced, func(a, b engine.Start[S]) int { return cmp.Compare(a.Cost, b.Cost) })
	s.endRun()
	s.priced = priced
	if len(priced) > 0 {
		s.begin(nil)
	}
	return s
}

// price lists some starts with their costs.
func (s *Search[S]) price(starts iter.Seq[S], cost func(S) int) (priced []engine.Start[S]) {
	if s.phase == outdated { // the new options are meant for the next run, so the last one may answer
		s.phase = queried
		defer s.optionSet(true)
	}
	for state := range starts {
		c := cost(state)
		if c == math.MinInt {
			panic(fmt.Sprintf("bfs: start %v costs %d, which is too little", state, c))
		}
		container.Push(&priced, engine.Start[S]{State: state, Cost: c})
	}
	return priced
}

// endRun replaces the run with one that has no starts.
func (s *Search[S]) endRun() {
	requireIdle(s.busy)
	requireConstructed(s.run.Engine != nil)
	s.run.Forget()
	s.phase = begun
	s.starts = s.starts[:0]
	s.priced = nil
	s.broken = false
	s.err = nil
	s.sources = nil
}

// begin gives the engine its starts: those with costs, if there are any, or else the given ones.
func (s *Search[S]) begin(starts []S) {
	s.phase = noRun // this stays if a start is refused
	if s.options != s.applied {
		s.applySpaceOptions()
	}
	if len(s.priced) > 0 {
		s.run.BeginWithCosts(s.priced)
	} else {
		s.run.Begin(starts)
	}
	s.phase = begun
}
