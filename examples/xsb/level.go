package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

const (
	floorChars = " -_"
	levelChars = floorChars + "#.@+$*"

	maxBoxes = 12
	maxCells = 1 << 16 // so that a cell's index fits a uint16
)

// A drawing is the text of one level.
type drawing struct {
	line int // on which it begins
	text string
}

func readDrawings(r *grid.Reader) ([]drawing, error) {
	var drawings []drawing
	var rows []string
	for line := 1; r.More() || len(rows) > 0; line++ {
		text := ""
		if r.More() {
			text = strings.TrimRight(r.Line(), " \t\u00a0")
		}
		stray := strings.TrimLeft(text, levelChars)
		switch {
		case stray == "" && strings.Contains(text, "#"):
			rows = append(rows, text)
		case strings.HasPrefix(strings.TrimLeft(text, floorChars+"\t"), "#"):
			return nil, fmt.Errorf("line %d: expected one of %q, found %.1q; a comment begins with \";\"", line, levelChars, stray)
		case len(rows) > 0:
			drawings = append(drawings, drawing{line - len(rows), strings.Join(rows, "\n")})
			rows = nil
		}
	}
	return drawings, r.Err()
}

type level struct {
	board        *grid.Grid[byte]
	pusher       grid.Point
	boxes, goals []grid.Point
}

func parseLevel(text string) (*level, error) {
	board, err := grid.ParseLines(text, ' ')
	if err != nil {
		return nil, err
	}
	if board.Len() > maxCells {
		return nil, fmt.Errorf("expected at most %d cells, found %dx%d", maxCells, board.Rows(), board.Cols())
	}
	find := func(chars string) []grid.Point {
		return grid.FindAllFunc(board, func(c byte) bool { return strings.IndexByte(chars, c) >= 0 })
	}
	pushers, boxes, goals := find("@+"), find("$*"), find(".+*")
	if len(pushers) != 1 {
		return nil, fmt.Errorf("expected one pusher, found %d", len(pushers))
	}
	if len(boxes) != len(goals) || len(boxes) > maxBoxes {
		return nil, fmt.Errorf("boxes and goals number %d and %d, want the same and at most %d", len(boxes), len(goals), maxBoxes)
	}
	walk := bfs.New(func(p grid.Point, _ int, visit func(grid.Point)) {
		for _, move := range grid.Orthogonal {
			if board.AtOr(p.Add(move), ' ') != '#' {
				visit(p.Add(move))
			}
		}
	})
	if _, _, escapes := walk.From(pushers[0]).Find(func(p grid.Point) bool { return !board.In(p) }); escapes {
		return nil, errors.New("the walls do not enclose the pusher")
	}
	return &level{board, pushers[0], boxes, goals}, nil
}

func (l *level) isWall(p grid.Point) bool { return l.board.AtOr(p, '#') == '#' }
