package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// Both coins get the same push, and one that meets a wall stays where it is.
type coins struct{ a, b grid.Point }

// coinsByGridkit starts the coins in opposite corners. The goal is both in the first.
func coinsByGridkit(f field[byte]) survey {
	push := func(p, move grid.Point) grid.Point {
		if to := p.Add(move); f.grid.AtOr(to, wall) == floor {
			return to
		}
		return p
	}
	search := bfs.New(func(c coins, _ int, visit func(coins)) {
		for _, move := range grid.Orthogonal {
			visit(coins{push(c.a, move), push(c.b, move)})
		}
	})
	return surveyOf(search.From(coins{origin, f.farCorner()}), coins{origin, origin})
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

func tinyNewAgainstArrays(rng *rand.Rand) pair {
	f := roughField(rng, tinySide)
	next := floorSteps(f)
	return versus(
		func() survey { return surveyOf(bfs.New(next).From(origin), f.farCorner()) },
		func() survey { return newArraySearch(f).run() },
	)
}
