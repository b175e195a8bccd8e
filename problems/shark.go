package problems

import (
	"fmt"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
)

// A Hunt is the baby shark's life until it can reach no more prey.
type Hunt struct {
	Seconds int
	Meals   []grid.Point // in order
}

// SolveBabyShark solves Baekjoon 16236. In sea, 0 is water, 1 to 6 a fish of that
// size, and 9 the one shark.
//
// The shark begins at size 2 and swims a step a second, anywhere but into a bigger
// fish. It heads for the nearest smaller fish, the first in reading order among
// equals, and grows by one after as many meals as its size.
//
// The limit is 262,144 cells (512x512). Each meal takes one search, which ends at the
// prey.
func SolveBabyShark(sea *grid.Grid[int]) (Hunt, error) {
	if err := checkSea(sea); err != nil {
		return Hunt{}, err
	}
	sea = sea.Clone()
	at, _ := grid.Find(sea, shark)
	size, eaten := 2, 0
	swim := bfs.OnGrid(sea, moveset.Orthogonal, func(fish int) bool { return fish <= size })
	isPrey := func(p grid.Point) bool { return water < sea.At(p) && sea.At(p) < size }

	var hunt Hunt
	for {
		sea.Set(at, water)
		prey, seconds, ok := swim.From(at).Nearest(isPrey, grid.Point.Compare)
		if !ok {
			return hunt, nil
		}
		at = prey
		hunt.Seconds += seconds
		hunt.Meals = append(hunt.Meals, prey)
		eaten++
		if eaten == size {
			size++
			eaten = 0
		}
	}
}

const (
	water       = 0
	biggestFish = 6
	shark       = 9
)

var seaRule = boardRule{
	minSide: 1, maxCells: 512 * 512,
	allows:  func(v int) bool { return water <= v && v <= biggestFish || v == shark },
	allowed: "0 to 6, or 9",
}

func checkSea(sea *grid.Grid[int]) error {
	if err := seaRule.check(sea); err != nil {
		return err
	}
	switch sharks := grid.FindAll(sea, shark); len(sharks) {
	case 0:
		return invalid("one shark (9)", 0)
	case 1:
		return nil
	default:
		return &CellError{sharks[1], shark, fmt.Sprintf("no shark but the one at %v", sharks[0])}
	}
}

var sharkFormat = format{
	read: func(in *caseReader) Case {
		side := in.header(1)[0]
		return Case{Board: in.board(side, side, seaRule, checkSea)}
	},
	solve: func(c Case) ([]int, error) {
		hunt, err := SolveBabyShark(c.Board)
		return []int{hunt.Seconds}, err
	},
	isAnswer: isLoneNumber,
}
