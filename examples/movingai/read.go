package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"strconv"

	"github.com/gridkit/gridkit/grid"
)

const open, wall = '.', '@'

// A route is a line of a scenario.
type route struct {
	start, goal grid.Point
	length      float64
}

func readMap(name string) (*grid.Grid[byte], error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	r := grid.NewReader(bytes.NewReader(text))
	if r.Word() != "type" || r.Word() != "octile" {
		return nil, fmt.Errorf(`%s: want "type octile" first`, name)
	}
	height, rows, width, cols, last := r.Word(), r.Int(), r.Word(), r.Int(), r.Word()
	terrain := r.BytesIn(rows, cols, ".@T")
	switch {
	case r.Err() != nil:
		return nil, fmt.Errorf("%s: %w", name, r.Err())
	case height != "height" || width != "width" || last != "map":
		return nil, fmt.Errorf(`%s: want the lines "height", "width" and "map", in that order`, name)
	case max(rows, cols) > maxSide:
		return nil, fmt.Errorf("%s: the map is %dx%d, want sides of at most %d", name, rows, cols, maxSide)
	}
	return terrain, nil
}

func readScenario(name string, terrain *grid.Grid[byte]) ([]route, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	r := grid.NewReader(bytes.NewReader(text))
	if r.Word() != "version" || r.Word() != "1" {
		return nil, fmt.Errorf(`%s: want "version 1" first`, name)
	}
	var routes []route
	for r.More() {
		next, err := readRoute(r, terrain)
		if err != nil {
			return nil, fmt.Errorf("%s: route %d: %w", name, len(routes)+1, err)
		}
		routes = append(routes, next)
	}
	return routes, r.Err()
}

func readRoute(r *grid.Reader, terrain *grid.Grid[byte]) (route, error) {
	_, _ = r.Int(), r.Word() // the bucket and the map's name
	cols, rows := r.Int(), r.Int()
	start, goal := grid.Point{Col: r.Int(), Row: r.Int()}, grid.Point{Col: r.Int(), Row: r.Int()}
	word := r.Word()
	length, err := strconv.ParseFloat(word, 64)
	switch {
	case r.Err() != nil:
		return route{}, r.Err()
	case err != nil || math.IsNaN(length):
		return route{}, fmt.Errorf("the length is %.20q, want a number", word)
	case rows != terrain.Rows() || cols != terrain.Cols():
		return route{}, fmt.Errorf("it is for a map of height %d and width %d", rows, cols)
	case terrain.AtOr(start, wall) != open || terrain.AtOr(goal, wall) != open:
		return route{}, fmt.Errorf("the start %v and the goal %v, as (row,col), must be open cells", start, goal)
	}
	return route{start, goal, length}, nil
}
