package problems

import (
	"slices"

	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
	"github.com/gridkit/gridkit/sim"
)

// A Containment is a best place for the laboratory's three new walls.
type Containment struct {
	Safe  int
	Walls []grid.Point // in reading order
}

// SolveLaboratory solves Baekjoon 14502: build exactly three walls on empty cells of
// lab, so that the most empty cells stay out of the viruses' reach. 0 is empty, 1 a
// wall and 2 a virus. There may be no virus, but there must be three empty cells.
//
// The limit is 1,024 cells (32x32). The time grows with the cube of the number of empty
// cells. The Obvious example floods the lab for every three walls, so its time grows
// with the fourth power.
func SolveLaboratory(lab *grid.Grid[int]) (Containment, error) {
	if err := checkLab(lab); err != nil {
		return Containment{}, err
	}
	empty := grid.FindAll(lab, floor)
	open := grid.MaskOf(lab, func(v int) bool { return v == floor })
	viruses := grid.MaskOf(lab, func(v int) bool { return v == virus })

	// Given two walls, one search finds the best third. Of any three cells, two have
	// the same colour on a chessboard, so the best three walls include such a pair,
	// and the other pairs, half of all, need not be tried.
	best := Containment{Safe: -1}
	for pair := range combin.Choose(empty, 2) {
		a, b := pair[0], pair[1]
		if !sameColour(a, b) {
			continue
		}
		open.Set(a, false)
		open.Set(b, false)
		third, infected := bestLastWall(viruses, open, empty)
		open.Set(a, true)
		open.Set(b, true)

		safe := len(empty) - newWalls - infected
		if safe > best.Safe {
			best = Containment{Safe: safe, Walls: []grid.Point{a, b, third}}
		}
		if infected == 0 {
			break // nothing can do better
		}
	}
	slices.SortFunc(best.Walls, grid.Point.Compare)
	return best, nil
}

func sameColour(a, b grid.Point) bool { return a.Manhattan(b)%2 == 0 }

// bestLastWall returns the open cell whose wall cuts off the most from the viruses,
// and how many cells they then infect. If they reach none, it is the first open one of
// the empty cells.
func bestLastWall(viruses, open *grid.Mask, empty []grid.Point) (last grid.Point, infected int) {
	last = empty[slices.IndexFunc(empty, open.At)]
	reached, saved := 0, 0
	for p, cutOff := range sim.Cutoffs(viruses, open, moveset.Orthogonal) {
		reached++
		if cutOff > saved {
			last = p
			saved = cutOff
		}
	}
	return last, reached - saved
}

// The cells of both laboratories.
const (
	floor = 0
	wall  = 1
	virus = 2
)

const newWalls = 3

func isLabCell(v int) bool { return floor <= v && v <= virus }

var labRule = boardRule{minSide: 1, maxCells: 32 * 32, allows: isLabCell, allowed: "0, 1 or 2"}

func checkLab(lab *grid.Grid[int]) error {
	if err := labRule.check(lab); err != nil {
		return err
	}
	if n := grid.Count(lab, floor); n < newWalls {
		return invalid("at least 3 empty cells (0)", n)
	}
	return nil
}

var labFormat = format{
	read: func(in *caseReader) Case {
		size := in.header(2)
		return Case{Board: in.board(size[0], size[1], labRule, checkLab)}
	},
	solve: func(c Case) ([]int, error) {
		containment, err := SolveLaboratory(c.Board)
		return []int{containment.Safe}, err
	},
	isAnswer: isLoneNumber,
}
