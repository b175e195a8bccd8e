package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/naive"
	"github.com/gridkit/gridkit/problems"
	"github.com/gridkit/gridkit/sim"
)

// solverRows are the five problems.
var solverRows = []comparison{
	{"solvers/shark", "12 seas of 20x20", textbook, sharkAgainstNaive},
	{"solvers/monkey", "12 fields of 200x200, 0 to 30 jumps", textbook, monkeyAgainstNaive},
	{"solvers/lab", "12 labs of 8x8", textbook, labAgainstNaive},
	{"solvers/lab2", "12 labs of 50x50, ten candidates", textbook, lab2AgainstNaive},
	{"solvers/ruins", "12 sites of 5x5, ten turns", textbook, ruinsAgainstNaive},
}

// The judge's largest sides.
const (
	sharkSide  = 20
	monkeySide = 200
	labSide    = 8
	lab2Side   = 50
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

func sharkAgainstNaive(rng *rand.Rand) pair { return versus(sharkMix(rng, sharkSide)) }

// sharkMix has seas from sparse to full, in which the fish go up to size 2, 4 or 6.
func sharkMix(rng *rand.Rand, side int) (solver, textbook func() [mixSize]int) {
	return mixOf(func(i int) task {
		percent := [...]int{10, 40, 70, 100}[i%4]
		largest := 2 + 2*(i/4)
		sea := newField(side, func() int { return either(rng, percent, 1+rng.IntN(largest), 0) })
		// A first shoal keeps the hunt from ending by luck before it has begun.
		shark := grid.Pt(rng.IntN(side), rng.IntN(side))
		for p := range sea.grid.All() {
			if p.Chebyshev(shark) <= 2 {
				sea.set(p, 1)
			}
		}
		sea.set(shark, 9)
		rows := sea.rows()
		return task{
			func() int { return must(problems.SolveBabyShark(sea.grid)).Seconds },
			func() int {
				seconds, _ := naive.Shark(rows)
				return seconds
			},
		}
	})
}

// obstaclesOf returns f with 0 for floor and 1 for a wall.
func obstaclesOf(f field[byte]) field[int] {
	obstacles := newField(f.side, func() int { return 0 })
	for _, p := range grid.FindAll(f.grid, wall) {
		obstacles.set(p, 1)
	}
	return obstacles
}

func walled(rng *rand.Rand, side, percent int) field[int] {
	return newField(side, func() int { return either(rng, percent, 1, 0) })
}

func monkeyAgainstNaive(rng *rand.Rand) pair {
	const corridors, sealed = -1, -2
	mix := [mixSize]struct{ walls, jumps int }{
		{0, 30}, {0, 5}, {10, 30}, {10, 0}, {25, 30}, {25, 15},
		{35, 30}, {35, 5}, {45, 30}, {corridors, 30}, {corridors, 10}, {sealed, 30},
	}
	return versus(mixOf(func(i int) task {
		f, jumps := walled(rng, monkeySide, max(mix[i].walls, 0)), mix[i].jumps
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

func labTask(lab field[int]) task {
	rows := lab.rows()
	return task{
		func() int { return must(problems.SolveLaboratory(lab.grid)).Safe },
		func() int { return naive.Lab(rows) },
	}
}

func labAgainstNaive(rng *rand.Rand) pair {
	return versus(mixOf(func(i int) task {
		lab := walled(rng, labSide, [...]int{0, 10, 25, 40}[i%4])
		scatter(rng, lab, [...]int{2, 4, 10}[i/4], 2)
		return labTask(lab)
	}))
}

func lab2AgainstNaive(rng *rand.Rand) pair {
	return versus(mixOf(func(i int) task {
		lab, viruses := walled(rng, lab2Side, [...]int{0, 15, 30}[i%3]), 1+i%10
		scatter(rng, lab, 10, 2)
		// Random walls nearly always shut in some cell, which makes the answer -1.
		// Two labs are left so, and the rest have such cells walled up.
		if i < mixSize-2 {
			reached := grid.MaskOf(lab.grid, func(v int) bool { return v == 2 })
			sim.Flood(reached, grid.MaskOf(lab.grid, func(v int) bool { return v == 0 }), grid.Orthogonal)
			reached.Not()
			for p := range reached.All() {
				lab.set(p, 1)
			}
		}
		rows := lab.rows()
		return task{
			func() int { return must(problems.SolveLaboratory2(lab.grid, viruses)).Seconds },
			func() int { return naive.Lab2(rows, viruses) },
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
