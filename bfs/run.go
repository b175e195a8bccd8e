package bfs

import (
	"math"

	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// This file moves a Search through its layers. The queries call it.

// A phase tells whether a Search can answer queries.
type phase uint8

const (
	noRun    phase = iota // From was not called, or it panicked
	begun                 // the run has its starts, and options still apply to it
	queried               // the run has had its first query
	outdated              // an option has changed since then
)

// query is the first step of every query.
func (s *Search[S]) query() {
	if s.phase != queried {
		s.firstQuery()
	}
}

// firstQuery fixes the options of the run.
func (s *Search[S]) firstQuery() {
	requireBegun(s.phase != noRun)
	if s.phase == outdated {
		panic("bfs: an option was set after the first query of this run; call From to begin a run that has it")
	}
	if s.options != s.applied && !s.run.Ended {
		hasNewEngine := s.options.indexer != s.applied.indexer
		s.applySpaceOptions()
		if hasNewEngine {
			s.begin(s.starts) // no move was tried yet, so nothing is done twice
		}
	}
	s.run.Limits = s.limits
	s.horizon = math.MaxInt
	s.phase = queried
	if s.run.Queue == nil && !s.run.Ended {
		s.run.AddLayer() // the layer of the starts needs no move
	}
}

// enter begins a query that may call the user's code. The caller defers leave.
func (s *Search[S]) enter() {
	requireIdle(s.busy)
	s.query()
	s.busy = true
}

func (s *Search[S]) leave() {
	s.busy = false
	s.horizon = math.MaxInt
}

// addLayer completes one more layer, and reports whether there was one.
func (s *Search[S]) addLayer() bool {
	if !s.run.Ended {
		if s.broken {
			panic("bfs: a panic in a callback has ended this run; call From to begin another")
		}
		s.broken = true
		added := s.run.AddLayer()
		s.broken = false
		if added {
			s.query() // a callback may have set an option
			return true
		}
	}
	s.stop(s.run.Err)
	return false
}

// stop records the error of a limit, unless there is an earlier one.
func (s *Search[S]) stop(err error) {
	if s.err == nil {
		s.err = err
	}
}

// addLayersUntil completes layers until found reports true, or there are no more.
func (s *Search[S]) addLayersUntil(found func() bool) bool {
	if s.run.Ended {
		return s.addLayer()
	}
	s.enter()
	defer s.leave()
	for s.addLayer() {
		if found() {
			return true
		}
	}
	return false
}

// eachLayer calls body with each layer from the first on, until body returns false.
// It passes the distance and the positions of the layer.
func (s *Search[S]) eachLayer(body func(dist, lo, hi int) bool) {
	s.query()
	if s.run.Count == 0 && s.run.Ended && s.run.Err == nil {
		return // it had no starts
	}
	s.enter()
	defer s.leave()
	for layer := 0; layer < s.run.Len() || s.addLayer(); layer++ {
		s.horizon, _ = s.run.DistOf(layer)
		lo, hi := s.run.Span(layer)
		if !body(s.horizon, lo, hi) {
			return
		}
		s.query() // the body may have set an option
	}
}

// eachPart calls body with the states at some positions, a few at a time. It reports true
// unless body returns false. Each slice is valid for one call.
func (s *Search[S]) eachPart(lo, hi int, body func([]S) bool) bool {
	for ; lo < hi; lo += engine.BatchSize {
		s.part = s.run.AppendStates(s.part[:0], lo, min(lo+engine.BatchSize, hi))
		if !body(s.part) {
			return false
		}
	}
	return true
}

// copyOf returns the states at some positions, in memory that is never used again.
func (s *Search[S]) copyOf(lo, hi int) []S {
	const shared = 64 // small layers share an allocation of this many states
	if cap(s.spare) < hi-lo {
		s.spare = make([]S, 0, max(hi-lo, shared))
	}
	states := s.run.AppendStates(s.spare, lo, hi)
	s.spare = states[len(states):]
	return states[:len(states):len(states)]
}
