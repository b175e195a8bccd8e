package engine

import (
	"context"
	"errors"
	"math"
)

// The errors of the limits. Package bfs exports them.
var (
	ErrMaxDist   = errors.New("bfs: stopped at the distance limit")
	ErrMaxStates = errors.New("bfs: stopped at the limit on states")
)

// StateCeiling is the most states of any run. It lets an int32 count them, with room for
// those that an engine adds between two checks.
const StateCeiling = 2_000_000_000

// Limits are the options that can stop a run.
type Limits struct {
	MaxDist, MaxStates int
	Context            context.Context // may be nil
}

// NoLimits returns the limits of a new search.
func NoLimits() Limits { return Limits{MaxDist: math.MaxInt, MaxStates: StateCeiling} }

// SetMaxDist sets that limit. A negative d removes it.
func (l *Limits) SetMaxDist(d int) {
	l.MaxDist = d
	if d < 0 {
		l.MaxDist = math.MaxInt
	}
}

// SetMaxStates sets that limit. A negative n removes it.
func (l *Limits) SetMaxStates(n int) {
	l.MaxStates = n
	if n < 0 || n > StateCeiling {
		l.MaxStates = StateCeiling
	}
}

// A Limiter holds a run to its limits.
type Limiter struct {
	Limits
	Count int   // of the states in the complete layers
	Err   error // why the run was stopped
}

// Admits reports whether the layer at dist may hold size states.
func (l *Limiter) Admits(dist, size int) bool {
	switch {
	case size > 0 && dist > l.MaxDist:
		l.Err = ErrMaxDist
	case size > l.MaxStates-l.Count:
		l.Err = ErrMaxStates
	}
	return l.Err == nil
}

// Proceeds reports whether the context allows more work.
func (l *Limiter) Proceeds() bool {
	if l.Context != nil {
		l.Err = l.Context.Err()
	}
	return l.Err == nil
}

// MayRefuse reports whether a limit that the user set could stop the layer at dist.
func (l *Limiter) MayRefuse(dist int) bool {
	return l.Context != nil || l.MaxStates < StateCeiling || dist > l.MaxDist
}
