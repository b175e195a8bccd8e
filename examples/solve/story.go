package main

import (
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/problems"
)

// A story is a solver's witness, replayed on the board.
type story struct {
	answer     string // as the judge wants it
	rows, cols int
	legend     []render.LegendEntry
	// scenes may be played more than once. The first and the last are marked as told.
	scenes iter.Seq[scene]
}

// A scene is one moment of a story.
type scene struct {
	// told marks a scene that an explanation needs. The rest smooth the animation.
	told  bool
	words string
	// draw is valid until the next scene. It is not called for one that is left out.
	draw func() render.Picture
}

// tellers solve a case, by the problem's name.
var tellers = map[string]func(problems.Case) (story, error){
	"shark":  tellShark,
	"monkey": tellMonkey,
	"lab":    tellLab,
	"lab2":   tellLab2,
	"ruins":  tellRuins,
}

func newStory(answer string, board *grid.Grid[int], legend []render.LegendEntry, scenes iter.Seq[scene]) story {
	return story{answer, board.Rows(), board.Cols(), legend, scenes}
}

func (s story) count() (scenes, told int) {
	for scene := range s.scenes {
		scenes++
		if scene.told {
			told++
		}
	}
	return scenes, told
}

// never is the distance of a cell that a search does not reach.
const never = math.MaxInt

// Colours of render.Hue, by name.
var (
	orange    = render.Hue(0)
	skyBlue   = render.Hue(1)
	yellow    = render.Hue(3)
	blue      = render.Hue(4)
	vermilion = render.Hue(5)
)

// spotlight returns a region around each of some pieces, if the board is so large that
// a piece is hard to see.
func spotlight(board *grid.Grid[int], pieces ...grid.Point) (region []grid.Point) {
	reach := max(board.Rows(), board.Cols()) / 65
	if reach == 0 {
		return nil
	}
	for _, p := range pieces {
		for row := max(0, p.Row-reach); row <= min(board.Rows()-1, p.Row+reach); row++ {
			for col := max(0, p.Col-reach); col <= min(board.Cols()-1, p.Col+reach); col++ {
				region = append(region, grid.Pt(row, col))
			}
		}
	}
	return region
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// list names the first few of some cells.
func list(cells []grid.Point) string {
	const most = 10
	text := strings.Trim(fmt.Sprint(cells[:min(most, len(cells))]), "[]")
	if len(cells) > most {
		text += fmt.Sprintf(" and %d more", len(cells)-most)
	}
	return text
}
