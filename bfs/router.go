package bfs

// A router is what the searches without layers share: starts, limits, and the
// guard against misuse.
type router[S any] struct {
	options limits // for the next From
	limits  limits
	starts  []S
	err     error
	guard
}

func (r *router[S]) from(starts []S) {
	r.requireIdle()
	r.starts = append(r.starts[:0], starts...)
	r.limits = r.options
	r.err = nil
	r.begun = true
}
