package main

import (
	"bytes"
	"fmt"
	"image/color"
	"os"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
)

const (
	maxFrames = 100 // after the first; a longer game shows only some of its ticks
	pause     = 100 * time.Millisecond
	cellSize  = 3
)

func ground(r, g, b uint8) render.Cell { return render.Cell{Ground: color.RGBA{r, g, b, 255}} }

var (
	dark        = [...]render.Cell{grass: ground(58, 74, 66), mud: ground(84, 66, 48), wall: render.Wall}
	lit         = [...]render.Cell{grass: ground(84, 128, 100), mud: ground(136, 100, 64), wall: ground(190, 190, 200)}
	playerCell  = ground(0, 255, 255)
	monsterCell = render.Cell{Ground: render.Hue(3)}

	legend = []render.LegendEntry{
		{Cell: playerCell, Meaning: "player"},
		{Cell: monsterCell, Meaning: "monster"},
		{Cell: lit[grass], Meaning: "in sight"},
		{Cell: dark[mud], Meaning: "mud"},
		{Cell: dark[wall], Meaning: "wall"},
	}
)

// animate plays the game for the given number of ticks, and writes them to a file as a
// GIF.
func animate(g *game, ticks int, file string) error {
	var gif bytes.Buffer
	stride := (ticks-1)/maxFrames + 1
	err := render.WriteGIF(&gif, func(yield func(render.Picture, time.Duration) bool) {
		for yield(g.picture(), pause) && g.ticks < ticks {
			g.playUntil(g.ticks + min(stride, ticks-g.ticks))
		}
	})
	if err != nil {
		return fmt.Errorf("cannot draw %s: %w", file, err)
	}
	return os.WriteFile(file, gif.Bytes(), 0o666)
}

func (g *game) picture() render.Picture {
	cells := grid.Map(g.level, func(t tile) render.Cell { return dark[t] })
	for p := range g.inSight.All() {
		cells.Set(p, lit[g.level.At(p)])
	}
	for _, m := range g.monsters {
		cells.Set(m.at, monsterCell)
	}
	cells.Set(g.player, playerCell)
	picture := render.Picture{Cells: cells, Caption: g.summary(), Legend: legend, CellSize: cellSize}
	if len(g.route) > 2 {
		picture.Path = g.route[2:] // starts away from the player, so as not to hide it
	}
	return picture
}
