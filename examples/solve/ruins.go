package main

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/problems"
	"github.com/gridkit/gridkit/sim"
)

const (
	hole      = 0
	groupSize = 3
)

func tellRuins(c problems.Case) (story, error) {
	dig, err := problems.SolveAncientRuins(c.Board, c.Count, c.Wall)
	if err != nil {
		return story{}, err
	}
	var scores []string
	for _, turn := range dig.Turns {
		scores = append(scores, strconv.Itoa(turn.Score))
	}
	return newStory(strings.Join(scores, " "), c.Board, nil, ruinsScenes(c, dig)), nil
}

func ruinsScenes(c problems.Case, dig problems.Dig) iter.Seq[scene] {
	return func(yield func(scene) bool) {
		r := digReplay{site: c.Board.Clone(), supply: c.Wall, yield: yield}
		if !r.show(true, nil, "The dig has %s. Groups of three or more equal pieces score.", plural(c.Count, "turn", "turns")) {
			return
		}
		total := 0
		for i, turn := range dig.Turns {
			if !r.rotate(i+1, turn) {
				return
			}
			if !r.cascade(i+1, turn) {
				return
			}
			total += turn.Score
		}
		end := "The turns are used up"
		if len(dig.Turns) < c.Count {
			end = "No rotation scores"
		}
		r.show(true, nil, "%s, so the dig ends with %d pieces in all.", end, total)
	}
}

// A digReplay plays the turns of a dig. Its methods yield scenes, and report whether
// to go on.
type digReplay struct {
	site   *grid.Grid[int]
	supply []int // what is left of the wall
	yield  func(scene) bool
}

func (r *digReplay) show(told bool, region []grid.Point, format string, args ...any) bool {
	draw := func() render.Picture { return drawSite(r.site, region) }
	return r.yield(scene{told, fmt.Sprintf(format, args...), draw})
}

func (r *digReplay) rotate(number int, turn problems.Turn) bool {
	window := []grid.Point{turn.Center}
	for p := range r.site.Neighbors(turn.Center, grid.King) {
		window = append(window, p)
	}
	const words = "Turn %d: rotate around %v by %d degrees clockwise."
	for quarter := 0; quarter <= turn.Quarters; quarter++ {
		if quarter > 0 {
			sim.Rotate(r.site.Window(turn.Center.Sub(grid.Pt(1, 1)), 3, 3), 1)
		}
		if !r.show(quarter == 0, window, words, number, turn.Center, 90*turn.Quarters) {
			return false
		}
	}
	return true
}

func (r *digReplay) cascade(number int, turn problems.Turn) bool {
	cause := "rotation"
	for score := 0; score < turn.Score; {
		cleared := r.site.Clone()
		n := sim.ClearGroups(cleared, grid.Orthogonal, groupSize, hole)
		holes := grid.FindAll(cleared, hole)
		score += n
		if !r.show(true, holes, "Turn %d: the %s clears %d pieces. The turn's score is %d.", number, cause, n, score) {
			return false
		}

		const words = "Turn %d: the wall fills the holes with %s."
		r.site = cleared
		pieces := strings.Trim(fmt.Sprint(r.supply[:n]), "[]")
		if !r.show(false, holes, words, number, pieces) {
			return false
		}
		r.supply, _ = sim.Refill(r.site, r.site.Sweep(grid.Up), hole, r.supply) // the solver found enough
		if !r.show(true, holes, words, number, pieces) {
			return false
		}
		cause = "refill"
	}
	return true
}

func drawSite(site *grid.Grid[int], region []grid.Point) render.Picture {
	return render.Picture{Region: region, Cells: grid.Map(site, func(piece int) render.Cell {
		if piece == hole {
			return render.Floor
		}
		return render.Cell{Text: strconv.Itoa(piece), Piece: render.Hue(piece - 1)}
	})}
}
