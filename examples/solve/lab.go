package main

import (
	"fmt"
	"iter"
	"strconv"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/problems"
)

// The cells of both laboratories.
const (
	empty = 0
	wall  = 1
	virus = 2 // in the second, a place for one
)

var (
	virusCell    = render.Cell{Text: "V", Piece: vermilion}
	newWallCell  = render.Cell{Text: "W", Ground: blue}
	infectedCell = render.Cell{Text: "x", Ground: orange}
	safeCell     = render.Cell{Text: "o", Ground: skyBlue}

	labLegend = []render.LegendEntry{
		{Cell: virusCell, Meaning: "virus"},
		{Cell: render.Wall, Meaning: "wall"},
		{Cell: newWallCell, Meaning: "new wall"},
		{Cell: infectedCell, Meaning: "infected"},
		{Cell: safeCell, Meaning: "safe"},
	}
)

func isRoom(v int) bool { return v != wall }

// A spread is the course of an infection.
type spread struct {
	second *grid.Grid[int] // at which each cell is infected
	fallen []int           // cells so far, by second
}

func spreadFrom(lab *grid.Grid[int], sources []grid.Point) spread {
	search := bfs.OnGrid(lab, grid.Orthogonal, isRoom).From(sources...)
	s := spread{second: bfs.Distances(search, lab, never)}
	total := 0
	for _, layer := range search.Layers() {
		total += len(layer)
		s.fallen = append(s.fallen, total)
	}
	return s
}

// play yields a scene for each second after the start, and reports whether to go on.
func (s spread) play(yield func(scene) bool, draw func(second int) render.Picture) bool {
	for second := 1; second < len(s.fallen); second++ {
		words := fmt.Sprintf("Second %d: the virus holds %d cells.", second, s.fallen[second])
		if !yield(scene{false, words, func() render.Picture { return draw(second) }}) {
			return false
		}
	}
	return true
}

// drawLab draws the walls and the floor, and each 2 as given.
func drawLab(lab *grid.Grid[int], two render.Cell) *grid.Grid[render.Cell] {
	looks := [...]render.Cell{empty: render.Floor, wall: render.Wall, virus: two}
	return grid.Map(lab, func(v int) render.Cell { return looks[v] })
}

func tellLab(c problems.Case) (story, error) {
	best, err := problems.SolveLaboratory(c.Board)
	if err != nil {
		return story{}, err
	}
	return newStory(strconv.Itoa(best.Safe), c.Board, labLegend, labScenes(c.Board, best)), nil
}

func labScenes(lab *grid.Grid[int], best problems.Containment) iter.Seq[scene] {
	return func(yield func(scene) bool) {
		viruses := grid.FindAll(lab, virus)
		words := fmt.Sprintf("The lab has %s and %d empty cells.", plural(len(viruses), "virus", "viruses"), grid.Count(lab, empty))
		if !yield(scene{true, words, func() render.Picture { return render.Picture{Cells: drawLab(lab, virusCell)} }}) {
			return
		}

		walled := lab.Clone()
		for _, p := range best.Walls {
			walled.Set(p, wall)
		}
		infection := spreadFrom(walled, viruses)
		draw := func(second int) render.Picture { return drawContainment(walled, best.Walls, infection, second) }
		words = "Build walls at " + list(best.Walls) + "."
		if !yield(scene{true, words, func() render.Picture { return draw(0) }}) {
			return
		}
		if !infection.play(yield, draw) {
			return
		}
		words = "The spread ends with " + plural(best.Safe, "cell", "cells") + " safe."
		yield(scene{true, words, func() render.Picture { return draw(never) }})
	}
}

// drawContainment draws the lab at some second. If the second is never, it marks the
// safe cells.
func drawContainment(lab *grid.Grid[int], newWalls []grid.Point, infection spread, second int) render.Picture {
	cells := drawLab(lab, virusCell)
	for _, p := range grid.FindAll(lab, empty) {
		falls := infection.second.At(p)
		if falls == never && second == never {
			cells.Set(p, safeCell)
		} else if falls <= second {
			cells.Set(p, infectedCell)
		}
	}
	for _, p := range newWalls {
		cells.Set(p, newWallCell)
	}
	return render.Picture{Cells: cells}
}
