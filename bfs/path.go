package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// Path returns a shortest path to a state, from a start to the state itself, or
// nil if it is not reached. The path to a start is that one state. The slice is
// the caller's. Path searches as [Search.Dist] does, and then costs by the length of the path.
func (s *Search[S]) Path(to S) []S {
	dist, ok := s.Dist(to)
	if !ok {
		return nil
	}
	var path []S
	if s.run.Queue == nil && s.priced == nil {
		path = make([]S, 0, dist+1)
	}
	for more := true; more; {
		var state S
		to, state, more = s.run.LastMove(to)
		container.Push(&path, state)
	}
	slices.Reverse(path)
	return path
}

// Parent returns the state before x on [Search.Path](x). It returns false if that path has
// one state, or none. Where every move can be undone at the same cost, that is the best
// step from x towards the starts. Otherwise, for a crowd that heads for the starts,
// reverse the rule: let each move cost what the move back costs a walker.
//
// It searches as [Search.Dist] does. After that it takes constant time on average.
func (s *Search[S]) Parent(x S) (S, bool) {
	if _, ok := s.Dist(x); ok {
		if parent, _, ok := s.run.LastMove(x); ok {
			return parent, true
		}
	}
	var none S
	return none, false
}
