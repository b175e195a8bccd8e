package bfs

import (
	"fmt"
	"iter"
	"math"
	"sort"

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
	s.starts.Costs = nil
	s.starts.States = s.starts.States[:0]
	if s.run.Cells == nil {
		s.starts.States = append(s.starts.States, starts...)
	}
	s.begin(starts)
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
	sort.Stable(byCost[S](priced))
	s.endRun()
	s.starts = priced
	s.begin(nil)
	return s
}

// price lists some starts with their costs.
func (s *Search[S]) price(starts iter.Seq[S], cost func(S) int) (priced engine.Starts[S]) {
	if s.phase == outdated { // the new options are meant for the next run, so the last one may answer
		s.phase = queried
		defer s.optionSet(true)
	}
	for state := range starts {
		c := cost(state)
		if c == math.MinInt {
			panic(fmt.Sprintf("bfs: start %v costs %d, which is too little", state, c))
		}
		container.Push(&priced.States, state)
		container.Push(&priced.Costs, c)
	}
	return priced
}

// byCost sorts the states and the costs of some starts together.
type byCost[S any] engine.Starts[S]

func (b byCost[S]) Len() int           { return len(b.Costs) }
func (b byCost[S]) Less(i, j int) bool { return b.Costs[i] < b.Costs[j] }

func (b byCost[S]) Swap(i, j int) {
	b.States[i], b.States[j] = b.States[j], b.States[i]
	b.Costs[i], b.Costs[j] = b.Costs[j], b.Costs[i]
}

// endRun forgets the run. If the next one fails to begin, a query then panics.
func (s *Search[S]) endRun() {
	requireIdle(s.busy)
	requireConstructed(s.run.Engine != nil)
	s.phase = noRun
	s.broken = false
	s.err = nil
	if s.sources != nil {
		s.sources.stale = true
	}
}

// begin gives the engine its starts: those with costs, if there are any, or else the given ones.
func (s *Search[S]) begin(starts []S) {
	if s.options != s.applied {
		s.applySpaceOptions()
	}
	if len(s.starts.Costs) > 0 {
		s.run.BeginWithCosts(s.starts)
	} else {
		s.run.Begin(starts)
	}
	s.phase = begun
}
