package main

import (
	"math"
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// In this game, monsters chase a player. They move like kings, cut no corner, and are slow in mud.
const (
	mud byte = '~'

	chaseSide                  = 256
	monsterCount               = 200
	straightCost, diagonalCost = 5, 7
	mudFactor                  = 3
)

func chaseCost(move grid.Point, to byte) (int, bool) {
	cost := straightCost
	if move.Row != 0 && move.Col != 0 {
		cost = diagonalCost
	}
	if to == mud {
		cost *= mudFactor
	}
	return cost, to != wall
}

// chaseLevel is a town in which about a seventh of the ground is patches of mud.
func chaseLevel(rng *rand.Rand) field[byte] {
	const patch = 16
	f := town(rng, chaseSide)
	for corner, cells := range f.grid.Tiles(patch, patch) {
		soil := either(rng, 14, mud, floor)
		for p, cell := range cells.All() {
			if cell == floor {
				f.set(corner.Add(p), soil)
			}
		}
	}
	return f
}

// chaseAgainstBuckets times the part of a tick that finds each monster's next step. The
// sides may break ties differently, so the answer is the cost of the ways through those
// steps. Neither side keeps anything from the last tick but its memory.
//
//go:noinline
func chaseAgainstBuckets(rng *rand.Rand) pair {
	f := chaseLevel(rng)
	player, monsters := joinedCells(rng, f, 1)[0], joinedCells(rng, f, monsterCount)
	search := bfs.Terrain(f.grid, grid.King, chaseCost).NoCornerCutting()
	buckets := newBucketSearch(f)
	return versus(
		func() (total int) {
			search.From(player)
			for _, at := range monsters {
				if next, ok := search.Parent(at); ok {
					cost, _ := chaseCost(at.Sub(next), f.grid.At(at))
					total += search.DistOr(next, -1) + cost
				}
			}
			return total
		},
		func() (total int) {
			buckets.run(player)
			for _, at := range monsters {
				if next, cost, ok := buckets.parent(buckets.place(at)); ok {
					total += int(buckets.dist[next] + cost)
				}
			}
			return total
		},
	)
}

// A bucketSearch is Dial's algorithm as a game would write it, on a flat array with a
// border of walls.
type bucketSearch struct {
	width   int32
	factors []uint8 // of the cost of entering each cell; 0 for a wall
	dist    []int32
	moves   [8]kingMove
	ring    [32][]int32 // longer than the dearest step
}

// A kingMove has the offsets of its end and of the two cells that it must not cut. For a
// straight move all three are the same.
type kingMove struct{ to, sideA, sideB, cost int32 }

func newBucketSearch(f field[byte]) *bucketSearch {
	size := (f.side + 2) * (f.side + 2)
	b := &bucketSearch{width: int32(f.side + 2), factors: make([]uint8, size), dist: make([]int32, size)}
	for p, cell := range f.grid.All() {
		if cost, ok := chaseCost(grid.Right, cell); ok {
			b.factors[b.place(p)] = uint8(cost / straightCost)
		}
	}
	for i, move := range grid.King {
		down, right := int32(move.Row)*b.width, int32(move.Col)
		b.moves[i] = kingMove{down + right, down, right, diagonalCost}
		if down == 0 || right == 0 {
			b.moves[i] = kingMove{down + right, down + right, down + right, straightCost}
		}
	}
	return b
}

func (b *bucketSearch) place(p grid.Point) int32 { return int32(p.Row+1)*b.width + int32(p.Col+1) }

func (b *bucketSearch) run(start grid.Point) {
	factors, dist := b.factors, b.dist
	for i := range dist {
		dist[i] = math.MaxInt32
	}
	dist[b.place(start)] = 0
	b.ring[0] = append(b.ring[0], b.place(start))
	for now, waiting := int32(0), 1; waiting > 0; now++ {
		bucket := b.ring[now&31]
		for _, at := range bucket {
			if dist[at] != now {
				continue
			}
			for i := range b.moves {
				m := &b.moves[i]
				to := at + m.to
				d := now + m.cost*int32(factors[to])
				if d < dist[to] && factors[to] != 0 && factors[at+m.sideA] != 0 && factors[at+m.sideB] != 0 {
					dist[to] = d
					b.ring[d&31] = append(b.ring[d&31], to)
					waiting++
				}
			}
		}
		waiting -= len(bucket)
		b.ring[now&31] = bucket[:0]
	}
}

// parent returns a cell from which a cheapest path steps to at, and the cost of that step.
func (b *bucketSearch) parent(at int32) (from, cost int32, ok bool) {
	for _, m := range b.moves {
		from = at + m.to
		cost = m.cost * int32(b.factors[at])
		if b.dist[from] == b.dist[at]-cost && b.factors[at+m.sideA] != 0 && b.factors[at+m.sideB] != 0 {
			return from, cost, true
		}
	}
	return 0, 0, false
}
