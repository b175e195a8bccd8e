package problems

import (
	"slices"

	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

// A Containment is a best place for the laboratory's three new walls.
type Containment struct {
	Safe  int
	Walls []grid.Point // in reading order
}

const (
	floor = 0
	wall  = 1
	virus = 2

	newWalls = 3
)

func isLabCell(v int) bool { return floor <= v && v <= virus }

var labRule = boardRule{minSide: 1, maxCells: 32 * 32, allows: isLabCell, allowed: "0, 1 or 2"}

// SolveLaboratory solves Baekjoon 14502: build exactly three walls on empty cells of
// lab, so that the most empty cells stay out of the viruses' reach. 0 is empty, 1 a
// wall and 2 a virus. There may be no virus, but there must be three empty cells.
//
// The limit is 1,024 cells (32x32). The time grows with the cube of the empty cells.
func SolveLaboratory(lab *grid.Grid[int]) (Containment, error) {
	if err := checkLab(lab); err != nil {
		return Containment{}, err
	}
	empty := grid.FindAll(lab, floor)
	open := grid.MaskOf(lab, func(v int) bool { return v == floor })
	viruses := grid.MaskOf(lab, func(v int) bool { return v == virus })

	// Given two walls, the best third is the cell that cuts off the most. And of
	// any three cells, two have the same colour on a chessboard.
	best := Containment{Safe: -1}
	for pair := range combin.Choose(empty, 2) {
		a, b := pair[0], pair[1]
		if a.Manhattan(b)%2 == 1 {
			continue
		}
		open.Set(a, false)
		open.Set(b, false)
		third := empty[slices.IndexFunc(empty, open.At)]
		infected, saved := 0, 0
		for p, cut := range sim.Cutoffs(viruses, open, grid.Orthogonal) {
			if infected++; cut > saved {
				third, saved = p, cut
			}
		}
		open.Set(a, true)
		open.Set(b, true)
		if safe := len(empty) - newWalls - (infected - saved); safe > best.Safe {
			best = Containment{safe, []grid.Point{a, b, third}}
		}
		if infected == saved {
			break // nothing is infected, so nothing can do better
		}
	}
	slices.SortFunc(best.Walls, grid.Point.Compare)
	return best, nil
}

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
