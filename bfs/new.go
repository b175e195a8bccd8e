package bfs

import "github.com/gridkit/gridkit/bfs/internal/anystate"

// New returns a search of any space whose moves all cost 1. It also serves for the cells of
// a grid with moves of your own: portals, slides, edges that wrap round.
//
// next calls visit with each state that is one move from s, which is at distance dist. It may
// offer a state twice, or one already reached. A run calls it once for each state, so it may
// change things as it goes, such as a portal that is offered only once.
//
// A state is any comparable value that equals itself; a NaN panics. For a whole board use
// [grid.KeyOf]; a pointer to a grid or a mask panics.
//
// Time and memory are in proportion to the states reached, whatever their values. A state of a few
// integers and bools is fastest, because it seldom has to be hashed.
func New[S comparable](next func(s S, dist int, visit func(S))) *Search[S] {
	require(next != nil, "next")
	return newSearch(anystate.New(next, nil))
}

var _ = New[int] // see newSearch
