package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
)

// canDraw reports whether a plan of this size, with its legend, fits in an image. That is
// a little stricter than [grid.MaxCells].
func canDraw(rows, cols int) bool {
	const legendRows, legendCols = 120, 400
	return rows <= grid.MaxCells && render.CheckSize(rows+legendRows, max(cols, legendCols)) == nil
}

// pictureOf draws the route, and colours each pixel where the robot fits by its clearance.
func pictureOf(clearance *grid.Grid[int], radius int, route []grid.Point) render.Picture {
	most := grid.Max(clearance)
	look := func(room int) render.Cell {
		switch {
		case room == inWall:
			return render.Wall
		case room < radius:
			return render.Floor
		}
		return render.Cell{Ground: render.Heat(room, radius, most)}
	}
	return render.Picture{
		Cells: grid.Map(clearance, look),
		Path:  pixelsAlong(route),
		Legend: []render.LegendEntry{
			{Cell: render.Wall, Meaning: "wall"},
			{Cell: render.Floor, Meaning: "too near"},
			{Cell: look(radius), Meaning: fmt.Sprint("clearance ", radius)},
			{Cell: look(most), Meaning: fmt.Sprint("clearance ", most)},
		},
	}
}

// pixelsAlong returns every pixel of a route, so that it is drawn as a walk and not as jumps.
func pixelsAlong(route []grid.Point) (pixels []grid.Point) {
	for i, to := range route {
		pixels = slices.AppendSeq(pixels, grid.Line(route[max(i-1, 0)], to))
	}
	return pixels
}

// isSameFile reports whether both names lead to one file that exists.
func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// savePicture leaves the file alone if the picture cannot be drawn.
func savePicture(name string, picture render.Picture) error {
	var png bytes.Buffer
	if err := picture.WritePNG(&png); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return os.WriteFile(name, png.Bytes(), 0o666)
}
