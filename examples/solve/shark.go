package main

import (
	"fmt"
	"image/color"
	"iter"
	"strconv"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/problems"
)

const (
	water      = 0
	sharkStart = 9
)

var (
	seaColor   = color.RGBA{219, 237, 248, 255}
	waterCell  = render.Cell{Text: ".", Ground: seaColor}
	sharkCell  = render.Cell{Text: "@", Ground: seaColor, Piece: vermilion}
	preyCell   = render.Cell{Ground: seaColor, Piece: yellow}
	equalCell  = render.Cell{Ground: seaColor, Piece: skyBlue}
	biggerCell = render.Cell{Ground: seaColor, Piece: color.RGBA{30, 50, 95, 255}}

	sharkLegend = []render.LegendEntry{
		{Cell: sharkCell, Meaning: "shark"},
		{Cell: preyCell, Meaning: "prey"},
		{Cell: equalCell, Meaning: "same size"},
		{Cell: biggerCell, Meaning: "bigger: blocks the way"},
	}
)

func tellShark(c problems.Case) (story, error) {
	hunt, err := problems.SolveBabyShark(c.Board)
	if err != nil {
		return story{}, err
	}
	return newStory(strconv.Itoa(hunt.Seconds), c.Board, sharkLegend, sharkScenes(c.Board, hunt)), nil
}

func sharkScenes(board *grid.Grid[int], hunt problems.Hunt) iter.Seq[scene] {
	return func(yield func(scene) bool) {
		sea := board.Clone()
		at, _ := grid.Find(sea, sharkStart)
		sea.Set(at, water)
		size := 2
		var eaten, seconds int
		var wake []grid.Point
		draw := func() render.Picture { return drawSea(sea, size, at, wake) }
		if !yield(scene{true, fmt.Sprintf("The shark, of size 2, is at %v. Digits are fish sizes.", at), draw}) {
			return
		}
		swim := bfs.OnGrid(sea, grid.Orthogonal, func(fish int) bool { return fish <= size })
		for _, meal := range hunt.Meals {
			path := swim.From(at).Path(meal)
			for step := 1; step < len(path); step++ {
				at = path[step]
				wake = path[:step+1]
				seconds++
				words := fmt.Sprintf("Second %d: size %d, ", seconds, size)
				if at != meal {
					words += fmt.Sprintf("swims for the %d at %v.", sea.At(meal), meal)
				} else {
					words += fmt.Sprintf("eats the %d at %v", sea.At(meal), meal)
					sea.Set(meal, water)
					eaten++
					if eaten == size {
						size++
						eaten = 0
						words += fmt.Sprintf(" and grows to %d", size)
					}
					words += "."
				}
				if !yield(scene{at == meal, words, draw}) {
					return
				}
			}
		}
		wake = nil
		words := fmt.Sprintf("No prey is in reach after %s and %s.",
			plural(len(hunt.Meals), "meal", "meals"), plural(seconds, "second", "seconds"))
		yield(scene{true, words, draw})
	}
}

func drawSea(sea *grid.Grid[int], size int, shark grid.Point, wake []grid.Point) render.Picture {
	cells := grid.Map(sea, func(fish int) render.Cell {
		cell := biggerCell
		switch {
		case fish == water:
			return waterCell
		case fish < size:
			cell = preyCell
		case fish == size:
			cell = equalCell
		}
		cell.Text = strconv.Itoa(fish)
		return cell
	})
	cells.Set(shark, sharkCell)
	return render.Picture{Cells: cells, Path: wake, Region: spotlight(sea, shark)}
}
