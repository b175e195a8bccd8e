package problems_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/problems"
	"github.com/gridkit/gridkit/sim"
)

func ExampleSolveBabyShark() {
	sea, err := grid.ParseDigits(`
		1 0 0 2
		0 9 3 0
		0 0 1 6`)
	if err != nil {
		log.Fatal(err)
	}
	hunt, err := problems.SolveBabyShark(sea)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hunt.Seconds, "seconds to eat", hunt.Meals)
	// Output: 9 seconds to eat [(0,0) (2,2) (0,3)]
}

func ExampleSolveHorseMonkey() {
	field, err := grid.ParseDigits(`
		0 0 0 1 1
		1 1 0 1 1
		1 1 1 1 0`)
	if err != nil {
		log.Fatal(err)
	}
	for jumps := range 3 {
		route, err := problems.SolveHorseMonkey(field, jumps)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(route.Moves, route.Path)
	}
	// Output:
	// -1 []
	// 4 [(0,0) (0,1) (0,2) (1,2) (2,4)]
	// 2 [(0,0) (1,2) (2,4)]
}

func ExampleSolveLaboratory() {
	lab, err := grid.ParseDigits(`
		2 0 0 0
		2 0 0 0
		2 0 0 1`)
	if err != nil {
		log.Fatal(err)
	}
	best, err := problems.SolveLaboratory(lab)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Safe, "cells are safe behind", best.Walls)
	// Output: 5 cells are safe behind [(0,1) (1,1) (2,1)]
}

// The obvious way to solve the lab: build every three walls, and flood it each time.
// That is quick enough for the judge's sizes.
func ExampleSolveLaboratory_obvious() {
	lab, err := grid.ParseDigits(`
		2 0 0 0
		2 0 0 0
		2 0 0 1`)
	if err != nil {
		log.Fatal(err)
	}
	empty := grid.MaskOf(lab, func(v int) bool { return v == 0 })
	viruses := grid.MaskOf(lab, func(v int) bool { return v == 2 })

	most := 0
	for walls := range combin.Choose(grid.FindAll(lab, 0), 3) {
		open := empty.Clone()
		for _, p := range walls {
			open.Set(p, false)
		}
		infected := viruses.Clone()
		sim.Flood(infected, open, grid.Orthogonal)
		open.AndNot(infected)
		most = max(most, open.Count())
	}
	fmt.Println(most, "cells are safe")
	// Output: 5 cells are safe
}

func ExampleSolveLaboratory2() {
	lab, err := grid.ParseDigits(`
		2 0 2 0 0
		1 1 1 1 1
		0 2 0 0 2`)
	if err != nil {
		log.Fatal(err)
	}
	for _, viruses := range []int{1, 2} {
		best, err := problems.SolveLaboratory2(lab, viruses)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(best.Seconds, best.Sources)
	}
	// Output:
	// -1 []
	// 3 [(0,2) (2,1)]
}

func ExampleSolveAncientRuins() {
	site, err := grid.ParseDigits(`
		4 1 2 4 6
		5 3 5 7 2
		2 1 1 5 4
		4 2 3 3 7
		6 7 5 1 6`)
	if err != nil {
		log.Fatal(err)
	}
	wall := []int{3, 1, 4, 1, 5, 2, 6, 5, 3, 5, 7, 2, 3, 4, 6}
	dig, err := problems.SolveAncientRuins(site, 2, wall)
	if err != nil {
		log.Fatal(err)
	}
	for _, turn := range dig.Turns {
		fmt.Printf("%d degrees about %v scores %d\n", 90*turn.Quarters, turn.Center, turn.Score)
	}
	// Output:
	// 90 degrees about (3,1) scores 3
	// 180 degrees about (3,1) scores 6
}

func ExampleLookup() {
	for _, name := range []string{"shark", "1600", "whale"} {
		if problem, ok := problems.Lookup(name); ok {
			fmt.Println(problem.Name, problem.Number)
		} else {
			fmt.Println("no", name)
		}
	}
	// Output:
	// shark 16236
	// monkey 1600
	// no whale
}

func ExampleProblem_Run() {
	// Two cases: the jumps, the width and height, and the field.
	in := strings.NewReader(`
		1
		3 2
		0 1 1
		1 1 0

		0
		3 2
		0 1 1
		1 1 0`)
	monkey, _ := problems.Lookup("monkey")
	if err := monkey.Run(in, os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1
	// -1
}

func ExampleProblem_Cases() {
	in := strings.NewReader(`2
		9 0
		1 1
		3
		0 0 1
		0 9 3
		1 0 0`)
	shark, _ := problems.Lookup("shark")
	for c, err := range shark.Cases(in) {
		if err != nil {
			log.Fatal(err)
		}
		hunt, err := problems.SolveBabyShark(c.Board)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("line %d: meals at %v\n", c.Line, hunt.Meals)
	}
	// Output:
	// line 1: meals at [(1,0) (1,1)]
	// line 4: meals at [(0,2) (2,0)]
}

func ExampleAll() {
	for _, p := range problems.All() {
		fmt.Println(p.Name, p.Number)
	}
	// Output:
	// shark 16236
	// monkey 1600
	// lab 14502
	// lab2 17141
	// ruins 0
}

func ExampleCellError() {
	sea, _ := grid.ParseDigits("90\n08")
	_, err := problems.SolveBabyShark(sea)
	if bad := new(problems.CellError); errors.As(err, &bad) {
		fmt.Println(bad.Cell, bad.Value, errors.Is(err, problems.ErrInvalid))
	}
	// Output: (1,1) 8 true
}
