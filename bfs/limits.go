package bfs

import (
	"context"

	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// The errors with which Err reports that a limit stopped a search.
var (
	ErrMaxDist   = engine.ErrMaxDist   // "bfs: stopped at the distance limit"
	ErrMaxStates = engine.ErrMaxStates // "bfs: stopped at the limit on states"
)

// MaxDist refuses the layers beyond distance d. A negative d removes the limit. To tell whether
// there is such a layer, the search may try the moves from the last one allowed.
func (s *Search[S]) MaxDist(d int) *Search[S] {
	s.limits.SetMaxDist(d)
	return s.optionSet(s.limits.MaxDist != s.run.MaxDist)
}

// MaxStates refuses the layer that would take a run past n states, and stops building that
// layer soon after it passes n. A negative n removes the limit, but no run holds more than
// 2,000,000,000 states.
func (s *Search[S]) MaxStates(n int) *Search[S] {
	s.limits.SetMaxStates(n)
	return s.optionSet(s.limits.MaxStates != s.run.MaxStates)
}

// Context refuses new layers once ctx is done, and drops the layer being built, unless that is
// nearly complete. The complete layers stay available. A nil ctx removes the limit.
func (s *Search[S]) Context(ctx context.Context) *Search[S] {
	s.limits.Context = ctx
	return s.optionSet(ctx != nil || s.run.Context != nil)
}

// Err tells "stopped" from "unreachable". Once a query has needed a layer that a
// limit refused, it returns [ErrMaxDist], [ErrMaxStates] or the context's error,
// until the next [Search.From]. It is no error to run out of states.
func (s *Search[S]) Err() error { return s.err }
