package main

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/problems"
)

const obstacle = 1

var (
	monkeyCell  = render.Cell{Text: "M", Piece: orange}
	goalCell    = render.Cell{Text: "G", Piece: blue}
	takeOffCell = render.Cell{Text: "*", Piece: yellow}
	inReachCell = render.Cell{Text: "+", Ground: skyBlue}

	monkeyMoves = slices.Concat(grid.Orthogonal, grid.Knight)
	stepNames   = map[grid.Point]string{grid.Up: "up", grid.Left: "left", grid.Right: "right", grid.Down: "down"}
)

func isJump(move grid.Point) bool { return slices.Contains(grid.Knight, move) }

func tellMonkey(c problems.Case) (story, error) {
	route, err := problems.SolveHorseMonkey(c.Board, c.Count)
	if err != nil {
		return story{}, err
	}
	legend := []render.LegendEntry{
		{Cell: monkeyCell, Meaning: "monkey"},
		{Cell: goalCell, Meaning: "goal"},
		{Cell: render.Wall, Meaning: "obstacle"},
		{Cell: takeOffCell, Meaning: "jumps from here"},
	}
	if route.Path == nil {
		legend[len(legend)-1] = render.LegendEntry{Cell: inReachCell, Meaning: "in reach"}
	}
	return newStory(strconv.Itoa(route.Moves), c.Board, legend, monkeyScenes(c, route)), nil
}

func monkeyScenes(c problems.Case, route problems.Route) iter.Seq[scene] {
	return func(yield func(scene) bool) {
		start, goal := grid.Pt(0, 0), grid.Pt(c.Board.Rows()-1, c.Board.Cols()-1)
		walked := []grid.Point{start}
		var inReach *grid.Mask
		draw := func() render.Picture { return drawField(c.Board, goal, walked, inReach) }
		words := fmt.Sprintf("The monkey must reach %v with at most %s.", goal, plural(c.Count, "jump", "jumps"))
		if !yield(scene{true, words, draw}) {
			return
		}
		if route.Path == nil {
			inReach, words = whyNoRoute(c, start, goal)
			yield(scene{true, words, draw})
			return
		}
		// A straight run of steps is told once, at its end.
		moves := bfs.Moves(route.Path)
		jumps, run := 0, 0
		for i, move := range moves {
			walked = route.Path[:i+2]
			run++
			did := plural(run, "step ", "steps ") + stepNames[move]
			if isJump(move) {
				jumps++
				did = fmt.Sprintf("jump %d of %d", jumps, c.Count)
			}
			told := isJump(move) || i == len(moves)-1 || moves[i+1] != move
			if !yield(scene{told, fmt.Sprintf("Move %d: at %v after %s.", i+1, walked[i+1], did), draw}) {
				return
			}
			if told {
				run = 0
			}
		}
		words = fmt.Sprintf("The goal takes %s: %s and %s.", plural(route.Moves, "move", "moves"),
			plural(route.Moves-jumps, "step", "steps"), plural(jumps, "jump", "jumps"))
		yield(scene{true, words, draw})
	}
}

// whyNoRoute returns the cells that the monkey can reach, and says what they show.
func whyNoRoute(c problems.Case, start, goal grid.Point) (*grid.Mask, string) {
	// The distance of a cell is the fewest jumps that reach it: steps are free.
	search := bfs.Terrain(c.Board, monkeyMoves, func(move grid.Point, to int) (int, bool) {
		if isJump(move) {
			return 1, to != obstacle
		}
		return 0, to != obstacle
	})
	jumps := bfs.Distances(search.From(start), c.Board, never)
	if jumps.At(goal) == never {
		return grid.MaskOf(jumps, func(n int) bool { return n != never }),
			"There is no route. Any number of jumps would reach only the marked cells."
	}
	return grid.MaskOf(jumps, func(n int) bool { return n <= c.Count }),
		"There is no route without more jumps. Only the marked cells are in reach."
}

func drawField(field *grid.Grid[int], goal grid.Point, walked []grid.Point, inReach *grid.Mask) render.Picture {
	cells := grid.Map(field, func(v int) render.Cell {
		if v == obstacle {
			return render.Wall
		}
		return render.Floor
	})
	if inReach != nil {
		for p := range inReach.All() {
			cells.Set(p, inReachCell)
		}
	}
	for i, move := range bfs.Moves(walked) {
		if isJump(move) {
			cells.Set(walked[i], takeOffCell)
		}
	}
	cells.Set(goal, goalCell)
	monkey := walked[len(walked)-1]
	cells.Set(monkey, monkeyCell)
	return render.Picture{Cells: cells, Path: walked, Region: spotlight(field, monkey, goal)}
}
