package main

import (
	"container/heap"
	"math"
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// terrain gives each cell a cost of entry from least to most.
func terrain(rng *rand.Rand, least, most int) field[int] {
	return newField(mediumSide, func() int { return least + rng.IntN(most-least+1) })
}

//go:noinline
func digitsAgainstHeap(search func(field[int]) *bfs.Search[grid.Point]) setUp {
	return func(rng *rand.Rand) pair {
		f := terrain(rng, 1, 9)
		s := search(f)
		return versus(func() survey { return surveyOf(s.From(origin), f.farCorner()) }, heapSearch(f))
	}
}

// An arrival is a cell in a queue, with the distance at which it was put there.
type arrival struct {
	dist     int
	row, col int32
}

type arrivals []arrival

func (h arrivals) Len() int           { return len(h) }
func (h arrivals) Less(i, j int) bool { return h[i].dist < h[j].dist }
func (h arrivals) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *arrivals) Push(x any)        { *h = append(*h, x.(arrival)) }

func (h *arrivals) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// heapSearch returns Dijkstra's algorithm over f, which keeps its memory between runs.
func heapSearch(f field[int]) func() survey {
	side, costs := f.side, f.cells
	dist := make([]int, len(costs))
	queue := &arrivals{}
	return func() survey {
		for i := range dist {
			dist[i] = math.MaxInt
		}
		dist[0] = 0
		settled := 0
		heap.Push(queue, arrival{})
		for queue.Len() > 0 {
			at := heap.Pop(queue).(arrival)
			if at.dist > dist[int(at.row)*side+int(at.col)] {
				continue
			}
			settled++
			for i := range rowSteps {
				r, c := int(at.row)+rowSteps[i], int(at.col)+colSteps[i]
				if to := r*side + c; inside(r, c, side) && at.dist+costs[to] < dist[to] {
					dist[to] = at.dist + costs[to]
					heap.Push(queue, arrival{dist[to], int32(r), int32(c)})
				}
			}
		}
		return survey{settled, dist[len(dist)-1]}
	}
}
