package bfs

import (
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/misuse"
)

// require panics at the call that was given a nil, rather than later in some query.
func require(given bool, name string) {
	if !given {
		panic("bfs: " + name + " is nil")
	}
}

// requireSpace checks the callback and the type of the states, for a search of any space.
func requireSpace[S comparable](hasNext bool) {
	require(hasNext, "next")
	var zero S
	if misuse.IsBoardPointer[grid.Point](zero) {
		panic("bfs: a pointer to a grid or a mask would be compared by its address; use grid.KeyOf as the state")
	}
}

func requireConstructed(constructed bool) {
	if !constructed {
		panic("bfs: a search must come from a constructor, such as New or AStar")
	}
}

func requireBegun(begun bool) {
	if !begun {
		panic("bfs: query before From; each search needs a From of its own, also one made by AStar")
	}
}

func requireIdle(busy bool) {
	if busy {
		panic("bfs: a search cannot move inside its own loop or callback. There you can only ask about states that it has already reached")
	}
}
