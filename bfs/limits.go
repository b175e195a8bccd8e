package bfs

import (
	"context"
	"errors"
	"math"
)

// The errors with which Err reports that a limit stopped a search.
var (
	ErrMaxDist   = errors.New("bfs: stopped at the distance limit")
	ErrMaxStates = errors.New("bfs: stopped at the limit on states")
)

// stateCeiling keeps the states of a run countable in an int32, with room for
// those that an engine adds between two checks.
const stateCeiling = 2_000_000_000

type limits struct {
	maxDist, maxStates int
	ctx                context.Context
}

func noLimits() limits { return limits{maxDist: math.MaxInt, maxStates: stateCeiling} }

func (l *limits) setMaxDist(d int) {
	l.maxDist = d
	if d < 0 {
		l.maxDist = math.MaxInt
	}
}

func (l *limits) setMaxStates(n int) {
	l.maxStates = n
	if n < 0 || n > stateCeiling {
		l.maxStates = stateCeiling
	}
}

// A limiter holds a run to its limits.
type limiter struct {
	limits
	count int   // states in the complete layers
	owed  int   // up to this distance the context is not heeded
	err   error // the refusal
}

func newLimiter(l limits) limiter { return limiter{limits: l, owed: math.MinInt} }

// admits reports whether the layer at dist may hold size states.
func (l *limiter) admits(dist, size int) bool {
	switch {
	case size > 0 && dist > l.maxDist:
		l.err = ErrMaxDist
	case size > l.maxStates-l.count:
		l.err = ErrMaxStates
	}
	return l.err == nil
}

// proceeds reports whether more work may be done on the layer at dist.
func (l *limiter) proceeds(dist int) bool {
	if l.ctx != nil && dist > l.owed {
		l.err = l.ctx.Err()
	}
	return l.err == nil
}

// mayRefuse reports whether a limit of the user's could stop the layer at dist.
func (l *limiter) mayRefuse(dist int) bool {
	return l.ctx != nil || l.maxStates < stateCeiling || dist > l.maxDist
}
