// Robot finds a route for a round robot through a floor plan, and draws it.
//
// Usage:
//
//	robot PLAN RADIUS X,Y X,Y OUT
//
// For example:
//
//	robot testdata/plan.png 14 60,60 570,70 route.png
//
// PLAN is a PNG. Pixels that are nearly white or transparent are floor, and all others
// are walls, also the light grey in which a robot's map shows unexplored space.
// The robot must stay inside the plan, and its centre must stay more than RADIUS pixels
// from every wall. It goes from the first pixel to the second. X counts from the left and
// Y from the top, both from 0.
//
// The program finds a shortest route by steps between neighbouring pixels, and smooths it
// into straight segments. It prints the waypoints and the length. OUT becomes a PNG of the
// route on a map of the clearance, which is the greatest radius that fits at each pixel.
// OUT is not touched until the picture is drawn.
//
// A plan may have up to about 8000x8000 pixels.
package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

//go:generate go run . testdata/plan.png 14 60,60 570,70 ../../docs/img/robot.png

func main() {
	if len(os.Args) != 6 {
		fmt.Fprintln(os.Stderr, "usage: robot PLAN RADIUS X,Y X,Y OUT")
		os.Exit(2)
	}
	j, err := parseJob(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "robot:", err)
		os.Exit(2)
	}
	if err := run(j, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "robot:", err)
		os.Exit(1)
	}
}

// A job is what the five arguments ask for.
type job struct {
	planFile    string
	radius      int
	start, goal grid.Point
	outFile     string
}

func parseJob(args []string) (j job, err error) {
	j.planFile, j.outFile = args[0], args[4]
	if j.radius, err = strconv.Atoi(args[1]); err != nil || j.radius < 0 {
		return j, fmt.Errorf("the radius must be a whole number of pixels, 0 or more, not %q", args[1])
	}
	if j.start, err = parsePixel(args[2]); err != nil {
		return j, err
	}
	j.goal, err = parsePixel(args[3])
	return j, err
}

func parsePixel(text string) (grid.Point, error) {
	x, y, _ := strings.Cut(text, ",")
	col, errX := strconv.Atoi(strings.TrimSpace(x))
	row, errY := strconv.Atoi(strings.TrimSpace(y))
	if errX != nil || errY != nil {
		return grid.Point{}, fmt.Errorf("a pixel must be two whole numbers X,Y, not %q", text)
	}
	return grid.Pt(row, col), nil
}

func formatPixel(p grid.Point) string { return fmt.Sprintf("%d,%d", p.Col, p.Row) }

func run(j job, out io.Writer) error {
	if isSameFile(j.outFile, j.planFile) {
		return fmt.Errorf("cannot write %s: it is the plan", j.outFile)
	}
	walls, err := readWalls(j.planFile)
	if err != nil {
		return err
	}
	clearance := clearanceOf(walls)
	route, err := findRoute(clearance, j.radius, j.start, j.goal)
	if err != nil {
		return err
	}
	if err := savePicture(j.outFile, pictureOf(clearance, j.radius, route)); err != nil {
		return err
	}
	_, err = io.WriteString(out, report(route))
	return err
}

// inWall is the clearance of a wall, where not even a robot of radius 0 fits.
const inWall = -1

// clearanceOf returns, for each pixel, the greatest radius of a robot that fits there.
func clearanceOf(walls *grid.Mask) *grid.Grid[int] {
	clearance := sim.SquaredDistances(walls)
	for p, square := range clearance.All() {
		toEdge := min(p.Row, p.Col, walls.Rows()-1-p.Row, walls.Cols()-1-p.Col)
		// The radius must be less than the distance to the nearest wall.
		toWall := math.Ceil(math.Sqrt(float64(square))) - 1
		clearance.Set(p, min(toEdge, int(toWall)))
	}
	return clearance
}

// findRoute returns the waypoints of a route along which the robot fits.
func findRoute(clearance *grid.Grid[int], radius int, start, goal grid.Point) ([]grid.Point, error) {
	if err := checkEnd(clearance, radius, start); err != nil {
		return nil, fmt.Errorf("the start %w", err)
	}
	if err := checkEnd(clearance, radius, goal); err != nil {
		return nil, fmt.Errorf("the goal %w", err)
	}
	fits := grid.MaskOf(clearance, func(room int) bool { return room >= radius })
	path, _, ok := bfs.JumpPoint(fits, grid.King).From(start).Route(goal)
	if !ok {
		return nil, fmt.Errorf("no route from %s to %s is wide enough for a radius of %d", formatPixel(start), formatPixel(goal), radius)
	}
	return sim.Smooth(fits, path), nil
}

func checkEnd(clearance *grid.Grid[int], radius int, p grid.Point) error {
	switch {
	case !clearance.In(p):
		last := grid.Pt(clearance.Rows()-1, clearance.Cols()-1)
		return fmt.Errorf("%s is outside the plan, which goes from 0,0 to %s", formatPixel(p), formatPixel(last))
	case clearance.At(p) == inWall:
		return fmt.Errorf("%s is in a wall", formatPixel(p))
	case clearance.At(p) < radius:
		return fmt.Errorf("%s is too near a wall or the edge: a radius of %d fits there, but not %d", formatPixel(p), clearance.At(p), radius)
	}
	return nil
}

// report lists the waypoints, one on each line, and then the length.
func report(route []grid.Point) string {
	var text strings.Builder
	length := 0.0
	for i, p := range route {
		fmt.Fprintln(&text, formatPixel(p))
		if i > 0 {
			segment := p.Sub(route[i-1])
			length += math.Hypot(float64(segment.Row), float64(segment.Col))
		}
	}
	fmt.Fprintf(&text, "length %.1f\n", length)
	return text.String()
}
