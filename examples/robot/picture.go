package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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

// checkOutFile refuses to replace the plan, or anything that is not an ordinary file.
func checkOutFile(outFile, planFile string) error {
	out, err := os.Stat(outFile)
	if err != nil {
		return nil // there is nothing to replace, or saving will say what is wrong
	}
	if !out.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", outFile)
	}
	if plan, err := os.Stat(planFile); err == nil && os.SameFile(plan, out) {
		return fmt.Errorf("cannot write %s: it is the plan", outFile)
	}
	return nil
}

// savePicture writes a temporary file and renames it, so the named file is never half written.
func savePicture(name string, picture render.Picture) error {
	file, err := os.CreateTemp(filepath.Dir(name), ".robot-*.png")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(file.Name()) }() // it is gone already if all went well

	err = cmp.Or(picture.WritePNG(file), file.Chmod(0o644), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), name)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}
