package main

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"

	"github.com/gridkit/gridkit/grid"
)

// readWalls returns the pixels of a PNG file that are not floor.
func readWalls(name string) (*grid.Mask, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read

	// The header gives the size, so a huge image is refused before it takes any memory.
	header, err := png.DecodeConfig(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s as a PNG: %w; PNG is the only format taken, so convert any other", name, err)
	}
	if !canDraw(header.Height, header.Width) {
		return nil, fmt.Errorf("%s is too large: it has %dx%d pixels, and with its margins and legend the picture may have %d",
			name, header.Width, header.Height, grid.MaxCells)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	plan, err := png.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s as a PNG: %w", name, err)
	}
	return darkPixels(plan), nil
}

// Only what is nearly white is floor. A robot's own map shows unexplored space in light
// grey, which is 205 in the maps of ROS.
const darkestFloor = 230

// darkPixels returns the pixels that look darker than any floor on white paper.
func darkPixels(plan image.Image) *grid.Mask {
	paper := image.NewRGBA(plan.Bounds())
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(paper, paper.Rect, plan, image.Point{}, draw.Over)
	dark := grid.NewMask(paper.Rect.Dy(), paper.Rect.Dx())
	for y := range dark.Rows() {
		for x := range dark.Cols() {
			c := paper.RGBAAt(x, y)
			brightness := (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000
			dark.Set(grid.Pt(y, x), brightness < darkestFloor)
		}
	}
	return dark
}
