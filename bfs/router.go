package bfs

import "github.com/gridkit/gridkit/bfs/internal/engine"

// A router is what the searches for one route share: starts, limits, and the
// guard against misuse.
type router[S any] struct {
	limits      engine.Limits
	starts      []S
	err         error
	begun, busy bool
}

func (r *router[S]) from(starts []S) {
	requireIdle(r.busy)
	r.starts = append(r.starts[:0], starts...)
	r.err = nil
	r.begun = true
}

// enter begins a route. The caller defers leave.
func (r *router[S]) enter() {
	requireIdle(r.busy)
	requireBegun(r.begun)
	r.busy = true
}

func (r *router[S]) leave() { r.busy = false }
