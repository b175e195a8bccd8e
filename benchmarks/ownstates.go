package main

import (
	"container/heap"
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// Both coins get the same push, and one that meets a wall stays where it is.
type coins struct{ a, b grid.Point }

func coinSearch(f field[byte]) *bfs.Search[coins] {
	push := func(p, move grid.Point) grid.Point {
		if to := p.Add(move); f.grid.AtOr(to, wall) == floor {
			return to
		}
		return p
	}
	return bfs.New(func(c coins, _ int, visit func(coins)) {
		for _, move := range grid.Orthogonal {
			visit(coins{push(c.a, move), push(c.b, move)})
		}
	})
}

// coinsByGridkit starts the coins in opposite corners. The goal is both in the first.
func coinsByGridkit(f field[byte]) survey {
	return surveyOf(coinSearch(f).From(coins{origin, f.farCorner()}), coins{origin, origin})
}

// coinsByArrays is like coinsByGridkit, with a table of where each push ends.
func coinsByArrays(f field[byte]) survey {
	n := int32(len(f.cells))
	pushed := make([][4]int32, n)
	for at := range pushed {
		for i := range rowSteps {
			pushed[at][i] = int32(at)
			if r, c := at/f.side+rowSteps[i], at%f.side+colSteps[i]; inside(r, c, f.side) && f.cells[r*f.side+c] == floor {
				pushed[at][i] = int32(r*f.side + c)
			}
		}
	}
	dist := make([]int32, n*n)
	dist[n-1] = 1
	queue := [][2]int32{{0, n - 1}}
	for head := 0; head < len(queue); head++ {
		a, b := queue[head][0], queue[head][1]
		d := dist[a*n+b] + 1
		for i := range rowSteps {
			toA, toB := pushed[a][i], pushed[b][i]
			if to := toA*n + toB; dist[to] == 0 {
				dist[to] = d
				queue = append(queue, [2]int32{toA, toB})
			}
		}
	}
	return survey{len(queue), int(dist[0]) - 1}
}

func coinsAgainstArrays(rng *rand.Rand) pair {
	f := roughField(rng, 32)
	return versus(func() survey { return coinsByGridkit(f) }, func() survey { return coinsByArrays(f) })
}

// A robot steps ahead, or turns a quarter either way.
type robot struct{ row, col, heading int }

// turnsAgainstHeap has a robot for which a turn costs a thousand steps.
func turnsAgainstHeap(rng *rand.Rand) pair {
	const side, turnCost = 300, 1000
	f := roughField(rng, side)
	cells := f.cells
	goal := robot{side - 1, side - 1, 0}
	s := bfs.Weighted(func(at robot, _ int, visit func(robot, int)) {
		visit(robot{at.row, at.col, (at.heading + 1) & 3}, turnCost)
		visit(robot{at.row, at.col, (at.heading + 3) & 3}, turnCost)
		if r, c := at.row+rowSteps[at.heading], at.col+colSteps[at.heading]; inside(r, c, side) && cells[r*side+c] == floor {
			visit(robot{r, c, at.heading}, 1)
		}
	})

	// The baseline takes the states for a grid with four columns to a cell.
	const width = 4 * side
	dist := make([]int, side*width)
	queue := &arrivals{}
	offer := func(d, row, col int) {
		if d < dist[row*width+col] {
			dist[row*width+col] = d
			heap.Push(queue, arrival{d, int32(row), int32(col)})
		}
	}
	return versus(
		func() survey { return surveyOf(s.From(robot{}), goal) },
		func() survey {
			startAtCorner(dist)
			heap.Push(queue, arrival{})
			settled := 0
			for queue.Len() > 0 {
				at := heap.Pop(queue).(arrival)
				if at.dist > dist[int(at.row)*width+int(at.col)] {
					continue
				}
				settled++
				row, col, heading := int(at.row), int(at.col>>2), int(at.col&3)
				offer(at.dist+turnCost, row, 4*col+(heading+1)&3)
				offer(at.dist+turnCost, row, 4*col+(heading+3)&3)
				if r, c := row+rowSteps[heading], col+colSteps[heading]; inside(r, c, side) && cells[r*side+c] == floor {
					offer(at.dist+1, r, 4*c+heading)
				}
			}
			return survey{settled, dist[goal.row*width+4*goal.col]}
		},
	)
}

func tinyNewAgainstArrays(rng *rand.Rand) pair {
	f := roughField(rng, tinySide)
	next := floorSteps(f)
	return versus(
		func() survey { return surveyOf(bfs.New(next).From(origin), f.farCorner()) },
		func() survey { return newArraySearch(f).run() },
	)
}
