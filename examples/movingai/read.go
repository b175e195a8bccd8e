package main

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/grid"
)

// An element is what a cell is made of.
type element uint8

const (
	ground element = iota
	water
	closed
)

func (e element) String() string { return [...]string{"ground", "water", "closed"}[e] }

const symbols = ".GSW@OT"

func elementOf(symbol byte) element {
	switch symbol {
	case '.', 'G', 'S':
		return ground
	case 'W':
		return water
	}
	return closed
}

// A route is a line of a scenario.
type route struct {
	start, goal       grid.Point
	length, tolerance float64
}

func readMap(name string) (*grid.Grid[element], error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	r := grid.NewReader(bytes.NewReader(text))
	if r.Word() != "type" || r.Word() != "octile" {
		return nil, fmt.Errorf(`%s: want "type octile" first`, name)
	}
	height, rows := r.Word(), r.Int()
	width, cols := r.Word(), r.Int()
	last := r.Word()
	if r.Err() == nil && (height != "height" || width != "width" || last != "map") {
		return nil, fmt.Errorf(`%s: want the lines "height", "width" and "map", in that order`, name)
	}
	cells := r.BytesIn(rows, cols, symbols)
	if r.More() {
		return nil, fmt.Errorf("%s: the map goes on past its height of %d", name, rows)
	}
	if r.Err() != nil {
		return nil, fmt.Errorf("%s: %w", name, r.Err())
	}
	return grid.Map(cells, elementOf), nil
}

func readScenario(name string, terrain *grid.Grid[element]) ([]route, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	r := grid.NewReader(bytes.NewReader(text))
	var routes []route
	hasVersion := false
	for line := 1; r.More(); line++ {
		switch fields := strings.Fields(r.Line()); {
		case len(fields) == 0:
		case hasVersion:
			next, err := parseRoute(fields, terrain)
			if err != nil {
				return nil, fmt.Errorf("%s: line %d: %w", name, line, err)
			}
			routes = append(routes, next)
		case slices.Contains([]string{"version 1", "version 1.0"}, strings.Join(fields, " ")):
			hasVersion = true
		default:
			return nil, fmt.Errorf("%s: line %d: %w", name, line, errNoVersion)
		}
	}
	if r.Err() != nil {
		return nil, fmt.Errorf("%s: %w", name, r.Err())
	}
	if !hasVersion {
		return nil, fmt.Errorf("%s: %w", name, errNoVersion)
	}
	return routes, nil
}

var errNoVersion = errors.New(`want "version 1" or "version 1.0" first`)

func parseRoute(fields []string, terrain *grid.Grid[element]) (route, error) {
	if len(fields) < 9 {
		return route{}, fmt.Errorf("want 9 fields with tabs or spaces between them, found %d", len(fields))
	}
	// The map's name may have blanks in it, so the fields after it are counted from the end.
	last := len(fields) - 1
	var numbers [7]int
	for i, field := range slices.Concat(fields[:1], fields[last-6:last]) {
		var err error
		if numbers[i], err = strconv.Atoi(field); err != nil {
			return route{}, fmt.Errorf("want a whole number, found %.20q", field)
		}
	}
	cols, rows := numbers[1], numbers[2] // after the bucket
	start := grid.Point{Col: numbers[3], Row: numbers[4]}
	goal := grid.Point{Col: numbers[5], Row: numbers[6]}
	word := fields[last]
	length, err := strconv.ParseFloat(word, 64)
	switch {
	case err != nil || length < 0 || strings.Trim(word, "0123456789.eE+-") != "":
		return route{}, fmt.Errorf("the length is %.20q, want a number from 0 up, such as 3.41", word)
	case rows != terrain.Rows() || cols != terrain.Cols():
		return route{}, fmt.Errorf("it is for a map of height %d and width %d", rows, cols)
	case !terrain.In(start) || !terrain.In(goal):
		return route{}, fmt.Errorf("the start %v and the goal %v, as (row,col), must be on the map", start, goal)
	}
	return route{start, goal, length, tolerance(word, length)}, nil
}

// tolerance returns how far the true length may be from one that was written as word.
func tolerance(word string, length float64) float64 {
	const (
		least = 0.001 // published lengths are no better, however many digits they have
		drift = 1e-7  // of a length, from the √2 that it was summed with
	)
	mantissa, _, _ := strings.Cut(strings.ToLower(word), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	digits := len(strings.TrimLeft(whole+fraction, "+0"))
	if fraction == "" {
		digits = max(digits, 6)
	}
	magnitude := math.Floor(math.Log10(length) + 1e-12) // Log10(1000) falls just short of 3
	lastDigit := math.Pow(10, magnitude+1-float64(digits))
	return max(lastDigit/2+drift*length, least)
}
