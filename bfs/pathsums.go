package bfs

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
)

// This file has the methods of Paths that add something up over all the paths.

// A cluster is a strongly connected component: states that free moves join in loops. Most
// clusters are a single state. A leg is the part of a path that lies in one cluster, and its
// exit is the state after it.

// atGoal is the exit of a leg that ends its path.
const atGoal = -1

// eachLeg calls visit for every leg with each of its exits. The legs that begin at that exit
// come earlier, and so do all that begin further from the starts. It gives up with the error of
// ctx once that is done.
func (p *Paths[S]) eachLeg(ctx context.Context, visit func(leg []int, exit int)) error {
	const legsBetweenChecks = 256
	legs := 0
	order, cluster := p.graph.Components()
	slices.SortStableFunc(order, func(m, n int) int { return cmp.Compare(p.dists[m], p.dists[n]) })
	r := p.graph.NewPathLister()
	for _, first := range slices.Backward(order) {
		within := func(n int) bool { return cluster[n] == cluster[first] }
		for leg := range r.From(first, within) {
			if legs%legsBetweenChecks == 0 && ctx != nil && ctx.Err() != nil {
				return ctx.Err()
			}
			legs++
			last := leg[len(leg)-1]
			if p.isEnd[last] {
				visit(leg, atGoal)
			}
			for _, exit := range p.graph[last] {
				if !within(exit) {
					visit(leg, exit)
				}
			}
		}
	}
	return nil
}

// Count returns the exact number of paths.
func (p *Paths[S]) Count() *big.Int {
	count, _ := p.CountContext(context.Background())
	return count
}

// CountContext is like [Paths.Count], but gives up once ctx is done, and then returns nil
// and the context's error. A nil ctx is no limit.
func (p *Paths[S]) CountContext(ctx context.Context) (*big.Int, error) {
	longest := uint(0) // the greatest cost of a move
	for n, successors := range p.graph {
		for _, next := range successors {
			longest = max(longest, uint(p.dists[next]-p.dists[n]))
		}
	}
	// A count may have thousands of digits, so its memory is reused once no move can reach its state.
	var spare []big.Int
	ways, one, total := make([]big.Int, len(p.states)), big.NewInt(1), new(big.Int)
	err := p.eachLeg(ctx, func(leg []int, exit int) {
		for last := len(ways) - 1; uint(p.dists[last]-p.dists[leg[0]]) > longest; last-- {
			spare = append(spare, ways[last])
			ways = ways[:last]
		}
		count, onward := &ways[leg[0]], one
		if count.Sign() == 0 && len(spare) > 0 {
			count.SetBits(spare[len(spare)-1].Bits()[:0])
			spare = spare[:len(spare)-1]
		}
		if exit != atGoal {
			onward = &ways[exit]
		}
		count.Add(count, onward)
		if _, isStart := slices.BinarySearch(p.starts, leg[0]); isStart {
			total.Add(total, onward)
		}
	})
	if err != nil {
		return nil, err
	}
	return total, nil
}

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
	type choice struct {
		leg         []int
		exit, total int
	}
	best := make([]choice, len(p.states))
	err = p.eachLeg(ctx, func(leg []int, exit int) {
		sum := 0
		if exit != atGoal {
			sum = best[exit].total
		}
		for _, n := range leg {
			sum = addScore(sum, score(p.states[n]))
		}
		if c := &best[leg[0]]; c.leg == nil || sum > c.total {
			*c = choice{append(c.leg[:0], leg...), exit, sum}
		}
	})
	if err != nil || len(p.starts) == 0 {
		return nil, 0, err
	}
	first := slices.MaxFunc(p.starts, func(m, n int) int { return cmp.Compare(best[m].total, best[n].total) })
	for n := first; n != atGoal; n = best[n].exit {
		path = p.appendStates(path, best[n].leg)
	}
	return path, best[first].total, nil
}

func addScore(sum, score int) int {
	if total := sum + score; (total < sum) == (score < 0) {
		return total
	}
	panic(fmt.Sprintf("bfs: the sum %d plus the score %d overflows an int; to forbid a state, leave its moves out", sum, score))
}
