package problems

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
)

// An Outbreak is a best place for the second laboratory's viruses.
type Outbreak struct {
	Seconds int          // -1, the judge's answer, when no placement fills the lab
	Sources []grid.Point // in reading order; none when no placement fills the lab
}

// SolveLaboratory2 solves Baekjoon 17141: place the given number of viruses, at least
// one, on the 2s of lab. They spread one step each second, and should fill every cell
// that is not a wall as soon as possible. 0 is empty, 1 a wall and 2 an empty cell that
// is a candidate.
//
// The cost is a search for each candidate and a quick test of each placement. The
// limits are 262,144 cells (512x512), 16,777,216 for candidates times cells, and
// 100 million for placements times viruses.
func SolveLaboratory2(lab *grid.Grid[int], viruses int) (Outbreak, error) {
	if err := checkLab2(lab, viruses); err != nil {
		return Outbreak{}, err
	}
	const never = math.MaxInt
	isRoom := func(v int) bool { return v != wall }
	candidates := grid.FindAll(lab, virus)
	rooms := grid.FindAllFunc(lab, isRoom)

	// A cell is infected by its nearest virus, so one search from each candidate serves
	// every placement.
	spread := bfs.OnGrid(lab, moveset.Orthogonal, isRoom)
	seconds := make([][]int, len(candidates))
	for i, candidate := range candidates {
		field := bfs.Distances(spread.From(candidate), lab, never)
		seconds[i] = make([]int, len(rooms))
		for j, room := range rooms {
			seconds[i][j] = field.At(room)
		}
	}
	chosen, last, _ := combin.Centers(seconds, viruses)
	if last == never {
		return Outbreak{Seconds: -1}, nil
	}
	outbreak := Outbreak{Seconds: last}
	for _, i := range chosen {
		outbreak.Sources = append(outbreak.Sources, candidates[i])
	}
	return outbreak, nil
}

const (
	maxPlacedViruses = 100_000_000 // placements times viruses
	maxSpreadTimes   = 1 << 24     // candidates times cells
)

var lab2Rule = boardRule{minSide: 1, maxCells: 512 * 512, allows: isLabCell, allowed: "0, 1 or 2"}

func checkLab2(lab *grid.Grid[int], viruses int) error {
	if err := lab2Rule.check(lab); err != nil {
		return err
	}
	candidates := grid.Count(lab, virus)
	if viruses < 1 || viruses > candidates {
		return invalid(fmt.Sprintf("at least 1 virus and no more than the %d candidates (2)", candidates), viruses)
	}
	placements, ok := combin.Count(candidates, viruses)
	if !ok || placements > maxPlacedViruses/viruses {
		return fmt.Errorf("%w: %d viruses among %d candidates have over %d placements",
			grid.ErrTooLarge, viruses, candidates, maxPlacedViruses/viruses)
	}
	if candidates > maxSpreadTimes/lab.Len() {
		return fmt.Errorf("%w: %d candidates times %d cells is over %d", grid.ErrTooLarge, candidates, lab.Len(), maxSpreadTimes)
	}
	return nil
}

var lab2Format = format{
	read: func(in *caseReader) Case {
		header := in.header(2)
		side, viruses := header[0], header[1]
		check := func(lab *grid.Grid[int]) error { return checkLab2(lab, viruses) }
		return Case{Count: viruses, Board: in.board(side, side, lab2Rule, check)}
	},
	solve: func(c Case) ([]int, error) {
		outbreak, err := SolveLaboratory2(c.Board, c.Count)
		return []int{outbreak.Seconds}, err
	},
	isAnswer: isLoneNumber,
}
