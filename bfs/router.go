package bfs

// A router is what the searches without layers share: starts, limits, and the
// guard against misuse.
type router[S any] struct {
	options limits // for the next From
	limits  limits
	starts  []S
	err     error
	turnstile
}

func (r *router[S]) from(starts []S) {
	r.requireIdle()
	r.starts, r.limits, r.err, r.begun = append(r.starts[:0], starts...), r.options, nil, true
}

// A turnstile lets one query at a time move a search, and none before From.
type turnstile struct{ begun, busy bool }

func (t *turnstile) requireIdle() {
	if t.busy {
		panic("bfs: a search cannot move inside its own loop or callback; there, ask only about states of the layers built since it last started over, and for Path set KeepPaths before From")
	}
}

// enter begins a query. The caller defers leave.
func (t *turnstile) enter() {
	t.requireIdle()
	if !t.begun {
		panic("bfs: query before From")
	}
	t.busy = true
}

func (t *turnstile) leave() { t.busy = false }
