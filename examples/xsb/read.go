package main

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
)

const levelChars = " -_#.@+$*"

var (
	// wellFormed matches the characters of a level, with counts, parentheses and bars.
	wellFormed = regexp.MustCompile(`^(([1-9]\d*)?[-_ #.@+$*(]|[|)])*`)
	// beginsWithWall matches a line that is meant as a row, even if it has a mistake.
	beginsWithWall = regexp.MustCompile(`^[-_ \t]*(\d+[-_])?\d*#`)
	// emptyRow matches a row that has only floor.
	emptyRow = regexp.MustCompile(`^ *(([1-9]\d*)?[-_] *)+$`)
)

// A drawing is the text of one level.
type drawing struct {
	firstLine int
	lines     []string
	above     []string // the lines between it and the drawing before
}

func readDrawings(r *grid.Reader) ([]drawing, error) {
	var drawings []drawing
	var gap []string // the lines since the last row
	for number := 1; r.More(); number++ {
		line := strings.TrimRight(r.Line(), " \t\u00a0")
		if !isRow(line) {
			gap = append(gap, line)
			continue
		}
		if len(drawings) == 0 || len(gap) > 0 {
			drawings = append(drawings, drawing{firstLine: number, above: gap})
			gap = nil
		}
		last := &drawings[len(drawings)-1]
		last.lines = append(last.lines, line)
	}
	return joinParts(drawings), r.Err()
}

// joinParts joins the drawings that have only empty rows between them. But if each has a
// pusher, they are two levels with a line of dashes between them.
func joinParts(parts []drawing) (levels []drawing) {
	endsLevel := func(line string) bool { return !emptyRow.MatchString(line) }
	hadPusher := false
	for _, part := range parts {
		hasPusher := strings.ContainsAny(strings.Join(part.lines, ""), "@+")
		if len(levels) == 0 || slices.ContainsFunc(part.above, endsLevel) || hadPusher && hasPusher {
			levels = append(levels, part)
			hadPusher = hasPusher
			continue
		}
		last := &levels[len(levels)-1]
		last.lines = append(append(last.lines, part.above...), part.lines...)
		hadPusher = hadPusher || hasPusher
	}
	return levels
}

func isRow(line string) bool {
	return beginsWithWall.MatchString(line) || strings.Contains(line, "#") && wellFormed.FindString(line) == line
}

// board returns the cells that d draws.
func (d drawing) board() (*grid.Grid[byte], error) {
	var rows []string
	width := 0
	for i, line := range d.lines {
		if stray := line[len(wellFormed.FindString(line)):]; stray != "" {
			return nil, fmt.Errorf("line %d: expected one of %q, found %.8q; a comment begins with \";\"", d.firstLine+i, levelChars, stray)
		}
		text, err := expand(strings.TrimSuffix(line, "|"))
		if err != nil {
			return nil, err
		}
		for _, row := range strings.Split(text, "|") {
			rows = append(rows, row)
			width = max(width, len(row))
			if width > maxCells/len(rows) {
				return nil, errTooManyCells
			}
		}
	}
	return grid.ParseLines(strings.Join(rows, "\n"), ' ')
}

// expand undoes the run-length encoding of a well-formed line: 3#2(-$) is ###-$-$.
func expand(line string) (string, error) {
	const maxLength = 2 * maxCells // a bar may follow each cell
	type group struct{ start, count int }
	var open []group
	var text []byte
	count := 0
	for _, char := range []byte(line) {
		if '0' <= char && char <= '9' {
			count = min(10*count+int(char-'0'), maxLength+1)
			continue
		}
		g := group{len(text), max(count, 1)}
		count = 0
		switch {
		case char == '(':
			open = append(open, g)
			continue
		case char != ')':
			text = append(text, char)
		case len(open) == 0:
			return "", errors.New(`a ")" has no "("`)
		default:
			g = open[len(open)-1]
			open = open[:len(open)-1]
		}
		part := text[g.start:]
		if len(part) > (maxLength-g.start)/g.count {
			return "", errTooManyCells
		}
		text = append(text, bytes.Repeat(part, g.count-1)...)
	}
	if len(open) > 0 {
		return "", errors.New(`a "(" has no ")"`)
	}
	return string(text), nil
}
