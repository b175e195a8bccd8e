package bfs

// A guard lets one query at a time move a search, and none before From.
type guard struct{ begun, busy bool }

func (t *guard) requireIdle() {
	if t.busy {
		panic("bfs: a search cannot move inside its own loop or callback; there, ask only about states of the layers built since it last started over, and for Path set KeepPaths before From")
	}
}

// enter begins a query. The caller defers leave.
func (t *guard) enter() {
	t.requireIdle()
	if !t.begun {
		panic("bfs: query before From")
	}
	t.busy = true
}

func (t *guard) leave() { t.busy = false }

// require panics at the call that was given a nil, rather than deep in some query.
func require(given bool, name string) {
	if !given {
		panic("bfs: " + name + " is nil")
	}
}

func requireConstructed(constructed bool) {
	if !constructed {
		panic("bfs: a search must come from a constructor, such as New or AStar")
	}
}
