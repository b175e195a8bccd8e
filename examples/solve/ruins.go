package main

import (
	"fmt"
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
	var scores []string
	for _, turn := range dig.Turns {
		scores = append(scores, strconv.Itoa(turn.Score))
	}
	return newStory(strings.Join(scores, " "), c.Board, nil, func(yield func(scene) bool) {
		site, supply, total := c.Board.Clone(), c.Wall, 0
		show := func(told bool, region []grid.Point, format string, args ...any) bool {
			return yield(scene{told, fmt.Sprintf(format, args...), func() render.Picture { return drawSite(site, region) }})
		}
		if !show(true, nil, "The dig has %s. Groups of three or more equal pieces score.", plural(c.Count, "turn", "turns")) {
			return
		}
		for i, turn := range dig.Turns {
			window := []grid.Point{turn.Center}
			for p := range site.Neighbors(turn.Center, grid.King) {
				window = append(window, p)
			}
			const rotate = "Turn %d: rotate around %v by %d degrees clockwise."
			for quarter := 0; quarter <= turn.Quarters; quarter++ {
				if quarter > 0 {
					sim.Rotate(site.Window(turn.Center.Sub(grid.Pt(1, 1)), 3, 3), 1)
				}
				if !show(quarter == 0, window, rotate, i+1, turn.Center, 90*turn.Quarters) {
					return
				}
			}
			for score, cause := 0, "rotation"; score < turn.Score; cause = "refill" {
				cleared := site.Clone()
				n := sim.ClearGroups(cleared, grid.Orthogonal, groupSize, hole)
				holes := grid.FindAll(cleared, hole)
				score, total = score+n, total+n
				if !show(true, holes, "Turn %d: the %s clears %d pieces. The turn's score is %d.", i+1, cause, n, score) {
					return
				}
				const refill = "Turn %d: the wall fills the holes with %s."
				site = cleared
				pieces := strings.Trim(fmt.Sprint(supply[:n]), "[]")
				if !show(false, holes, refill, i+1, pieces) {
					return
				}
				supply, _ = sim.Refill(site, site.Sweep(grid.Up), hole, supply) // the solver found enough
				if !show(true, holes, refill, i+1, pieces) {
					return
				}
			}
		}
		end := "The turns are used up"
		if len(dig.Turns) < c.Count {
			end = "No rotation scores"
		}
		show(true, nil, "%s, so the dig ends with %d pieces in all.", end, total)
	}), err
}

func drawSite(site *grid.Grid[int], region []grid.Point) render.Picture {
	return render.Picture{Region: region, Cells: grid.Map(site, func(piece int) render.Cell {
		if piece == hole {
			return render.Floor
		}
		return render.Cell{Text: strconv.Itoa(piece), Piece: render.Hue(piece - 1)}
	})}
}
