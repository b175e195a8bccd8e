package bfs

import "github.com/gridkit/gridkit/bfs/internal/guided"

// IDAStar is [AStar] by iterative deepening. It gives the same costs, in memory that grows only
// with the length of a path. Choose it for a puzzle whose states AStar cannot hold, if you have
// a close estimate and the costs are a few small numbers.
//
// It remembers only the path that it is on, so it expands a state again for every path that
// leads there, and again in each of its rounds. On an open grid, where very many paths lead
// to each cell, that takes exponential time as soon as a wall is in the way: use [Search.AStar]
// there. It never returns to a state of its present path, so it ends on any finite space, even
// if some moves cost 0. But to find that there is no route, it must try every path.
//
// MaxStates counts the states expanded. Indexed only says which states
// are equal.
func IDAStar[S comparable](next func(s S, dist int, visit func(S, int))) *AStarSearch[S] {
	require(next != nil, "next")
	return newAStarSearch(next, equality[S]{}, guided.NewIDAStar[S])
}

var _ = IDAStar[int] // see newSearch
