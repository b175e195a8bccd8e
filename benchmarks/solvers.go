package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/naive"
	"github.com/gridkit/gridkit/problems"
)

// The judge's largest sides.
const (
	monkeySide = 200
	ruinsSide  = 5
)

// A solver is timed on a mix of inputs, easy and hard, as a judge would time it.
const mixSize = 12

// A task is one input, with a call of the solver and one of the textbook solution.
type task struct{ solver, textbook func() int }

// mixOf returns the two ways to answer a whole mix.
func mixOf(newTask func(i int) task) (solver, textbook func() [mixSize]int) {
	var solvers, textbooks [mixSize]func() int
	for i := range mixSize {
		t := newTask(i)
		solvers[i], textbooks[i] = t.solver, t.textbook
	}
	all := func(calls [mixSize]func() int) func() [mixSize]int {
		return func() (answers [mixSize]int) {
			for i, call := range calls {
				answers[i] = call()
			}
			return answers
		}
	}
	return all(solvers), all(textbooks)
}

func monkeyAgainstNaive(rng *rand.Rand) pair {
	const corridors, sealed = -1, -2
	mix := [mixSize]struct{ walls, jumps int }{
		{0, 30}, {0, 5}, {10, 30}, {10, 0}, {25, 30}, {25, 15},
		{35, 30}, {35, 5}, {45, 30}, {corridors, 30}, {corridors, 10}, {sealed, 30},
	}
	return versus(mixOf(func(i int) task {
		f := newField(monkeySide, func() int { return either(rng, mix[i].walls, 1, 0) })
		jumps := mix[i].jumps
		switch mix[i].walls {
		case corridors:
			// A maze has an odd side, so the last row and column are walls but for the goal.
			for _, p := range grid.FindAll(maze(rng, monkeySide-1).grid, wall) {
				f.set(p, 1)
			}
			for j := range monkeySide - 2 {
				f.set(grid.Pt(monkeySide-1, j), 1)
				f.set(grid.Pt(j, monkeySide-1), 1)
			}
		case sealed:
			for p := range f.grid.All() {
				if p.Chebyshev(f.farCorner()) <= 2 {
					f.set(p, 1)
				}
			}
		}
		f.set(origin, 0)
		f.set(f.farCorner(), 0)
		rows := f.rows()
		return task{
			func() int { return must(problems.SolveHorseMonkey(f.grid, jumps)).Moves },
			func() int { return naive.Monkey(rows, jumps) },
		}
	}))
}

func ruinsAgainstNaive(rng *rand.Rand) pair {
	const turns, wallLength = 10, 300
	return versus(mixOf(func(i int) task {
		piece := func() int { return 1 + rng.IntN(5+i%3) }
		site, pieces := newField(ruinsSide, piece), make([]int, wallLength)
		// The judge promises that no group stands and that the wall lasts.
		for lasts := false; !lasts || naive.Standing(site.rows()) > 0; {
			site = newField(ruinsSide, piece)
			for j := range pieces {
				pieces[j] = piece()
			}
			_, lasts = naive.Ruins(site.rows(), turns, pieces)
		}
		rows := site.rows()
		return task{
			func() (total int) {
				for _, turn := range must(problems.SolveAncientRuins(site.grid, turns, pieces)).Turns {
					total += turn.Score
				}
				return total
			},
			func() (total int) {
				played, _ := naive.Ruins(rows, turns, pieces)
				for _, turn := range played {
					total += turn.Score
				}
				return total
			},
		}
	}))
}
