package bfs

import (
	"context"
	"iter"
	"math/big"
	"slices"
)

// Paths is the set of all shortest paths to a goal, from [Search.AllPaths]. It
// does not depend on the search that made it. The zero Paths is empty.
//
// A path is a sequence of distinct states, so a loop of free moves adds no path.
// Count and Best take time in proportion to the moves on the paths, however many
// paths there are, with one exception: within a cluster of states that free moves
// join in loops they try every route. That takes exponential time, so on a field
// with wide free areas (some twenty cells or more) use only States, or set a deadline
// with [Paths.CountContext] and [Paths.BestContext].
type Paths[S comparable] struct {
	states []S // of the nodes of graph
	graph  pathGraph
}

// States returns the states that lie on any of the paths, nearest first, in a new
// slice. It includes those that a path could visit by a loop of free moves.
func (p *Paths[S]) States() []S { return slices.Clone(p.states) }

// All yields the paths one at a time, each from a start to the goal, in an order
// that is the same on every run. Each slice is the caller's. Outside clusters of
// free moves, a path costs time in proportion to its length.
func (p *Paths[S]) All() iter.Seq[[]S] {
	return func(yield func([]S) bool) {
		lister := p.graph.successors.NewPathLister()
		for _, start := range p.graph.starts {
			for path := range lister.From(start, func(int) bool { return true }) {
				if p.graph.isEnd[path[len(path)-1]] && !yield(statesAt(p.states, path)) {
					return
				}
			}
		}
	}
}

// Count returns the exact number of paths.
func (p *Paths[S]) Count() *big.Int {
	count, _ := p.graph.count(context.Background())
	return count
}

// CountContext is like [Paths.Count], but gives up once ctx is done, and then returns nil
// and the context's error. A nil ctx is no limit.
func (p *Paths[S]) CountContext(ctx context.Context) (*big.Int, error) { return p.graph.count(ctx) }

// Best returns a path with the greatest sum of score over its states, both ends
// included, and that sum. For the least, negate the score. It returns false if there are no
// paths, and panics if a sum overflows an int. The slice is the caller's.
func (p *Paths[S]) Best(score func(S) int) (path []S, total int, ok bool) {
	path, total, _ = p.BestContext(context.Background(), score)
	return path, total, path != nil
}

// BestContext is like [Paths.Best], but gives up once ctx is done, and then returns the
// context's error. The path is nil if it gives up, or if there is none. A nil ctx is
// no limit.
func (p *Paths[S]) BestContext(ctx context.Context, score func(S) int) (path []S, total int, err error) {
	require(score != nil, "score")
	nodes, total, err := p.graph.best(ctx, func(n int) int { return score(p.states[n]) })
	return statesAt(p.states, nodes), total, err
}

func statesAt[S any](states []S, indexes []int) (picked []S) {
	for _, i := range indexes {
		picked = append(picked, states[i])
	}
	return picked
}
