package bfs

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/digraph"
)

// A pathGraph holds the moves of some shortest paths. Its nodes are numbered in order of
// distance. It has no type parameter, so it is not compiled again for each type of state.
type pathGraph struct {
	successors digraph.Graph
	dists      []int
	isEnd      []bool
	starts     []int // in increasing order
	maxCost    uint  // of a move
}

// A pathNode stands for a state, and has all its parents on shortest paths.
type pathNode struct {
	dist    int
	parents []int // indexes of nodes, with noParent for a start
	isEnd   bool
}

const noParent = -1

// newPathGraph keeps the nodes that lead to an end. It also returns their indexes in nodes.
func newPathGraph(nodes []pathNode) (g pathGraph, order []int) {
	kept := make([]bool, len(nodes))
	for n := range nodes {
		if nodes[n].isEnd {
			kept[n] = true
			order = append(order, n)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, parent := range nodes[order[i]].parents {
			if parent != noParent && !kept[parent] {
				kept[parent] = true
				order = append(order, parent)
			}
		}
	}
	slices.SortFunc(order, func(m, n int) int { return cmp.Or(cmp.Compare(nodes[m].dist, nodes[n].dist), m-n) })
	newIndex := make([]int, len(nodes))
	for i, n := range order {
		newIndex[n] = i
	}
	g.successors = make(digraph.Graph, len(order))
	for i, n := range order {
		g.dists = append(g.dists, nodes[n].dist)
		g.isEnd = append(g.isEnd, nodes[n].isEnd)
		for _, parent := range nodes[n].parents {
			if parent == noParent {
				g.starts = append(g.starts, i)
			} else {
				g.successors[newIndex[parent]] = append(g.successors[newIndex[parent]], i)
				g.maxCost = max(g.maxCost, uint(nodes[n].dist-nodes[parent].dist))
			}
		}
	}
	return g, order
}

// A cluster is a strongly connected component: states that free moves join in loops. Most
// clusters are a single state. A leg is the part of a path that lies in one cluster, and its
// exit is the state after it.

// atGoal is the exit of a leg that ends its path.
const atGoal = -1

// eachLeg calls visit for every leg with each of its exits. The legs that begin at that exit
// come earlier, and so do all that begin further from the starts. It gives up with the error of
// ctx once that is done.
func (g *pathGraph) eachLeg(ctx context.Context, visit func(leg []int, exit int)) error {
	const legsBetweenChecks = 256
	legs := 0
	order, cluster := g.successors.Components()
	slices.SortStableFunc(order, func(m, n int) int { return cmp.Compare(g.dists[m], g.dists[n]) })
	r := g.successors.NewPathLister()
	for _, first := range slices.Backward(order) {
		within := func(n int) bool { return cluster[n] == cluster[first] }
		for leg := range r.From(first, within) {
			if legs%legsBetweenChecks == 0 && ctx != nil && ctx.Err() != nil {
				return ctx.Err()
			}
			legs++
			last := leg[len(leg)-1]
			if g.isEnd[last] {
				visit(leg, atGoal)
			}
			for _, exit := range g.successors[last] {
				if !within(exit) {
					visit(leg, exit)
				}
			}
		}
	}
	return nil
}

// count returns the number of paths.
func (g *pathGraph) count(ctx context.Context) (*big.Int, error) {
	// A count may have thousands of digits, so its memory is reused once no move can reach its state.
	var spare []big.Int
	ways, one, total := make([]big.Int, len(g.dists)), big.NewInt(1), new(big.Int)
	err := g.eachLeg(ctx, func(leg []int, exit int) {
		for last := len(ways) - 1; uint(g.dists[last]-g.dists[leg[0]]) > g.maxCost; last-- {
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
		if _, isStart := slices.BinarySearch(g.starts, leg[0]); isStart {
			total.Add(total, onward)
		}
	})
	if err != nil {
		return nil, err
	}
	return total, nil
}

// best returns the nodes of a path with the greatest sum of score, or nil if there is no path.
func (g *pathGraph) best(ctx context.Context, score func(node int) int) (path []int, total int, err error) {
	type choice struct {
		leg         []int
		exit, total int
	}
	best := make([]choice, len(g.dists))
	err = g.eachLeg(ctx, func(leg []int, exit int) {
		sum := 0
		if exit != atGoal {
			sum = best[exit].total
		}
		for _, n := range leg {
			sum = addScore(sum, score(n))
		}
		if c := &best[leg[0]]; c.leg == nil || sum > c.total {
			*c = choice{append(c.leg[:0], leg...), exit, sum}
		}
	})
	if err != nil || len(g.starts) == 0 {
		return nil, 0, err
	}
	first := slices.MaxFunc(g.starts, func(m, n int) int { return cmp.Compare(best[m].total, best[n].total) })
	for n := first; n != atGoal; n = best[n].exit {
		path = append(path, best[n].leg...)
	}
	return path, best[first].total, nil
}

func addScore(sum, score int) int {
	if total := sum + score; (total < sum) == (score < 0) {
		return total
	}
	panic(fmt.Sprintf("bfs: the sum %d plus the score %d overflows an int; to forbid a state, leave its moves out", sum, score))
}
