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
func (g *limiter) admits(dist, size int) bool {
	switch {
	case size > 0 && dist > g.maxDist:
		g.err = ErrMaxDist
	case size > g.maxStates-g.count:
		g.err = ErrMaxStates
	}
	return g.err == nil
}

// proceeds reports whether more work may be done on the layer at dist.
func (g *limiter) proceeds(dist int) bool { return g.ctx == nil || g.heedContext(dist) }

func (g *limiter) heedContext(dist int) bool {
	if dist > g.owed {
		g.err = g.ctx.Err()
	}
	return g.err == nil
}

// mayRefuse reports whether a limit of the user's could stop the layer at dist.
func (g *limiter) mayRefuse(dist int) bool {
	return g.ctx != nil || g.maxStates < stateCeiling || dist > g.maxDist
}
