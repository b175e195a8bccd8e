package main

import (
	"slices"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// A position holds cells by their index. Boxes are alike, so theirs are sorted.
type position struct {
	pusher uint16
	boxes  [maxBoxes]uint16
}

var stepLetters = grid.Compass{Up: 'u', Down: 'd', Left: 'l', Right: 'r'}

// solve returns the fewest moves that put every box on a goal, or why there are none.
func (l *level) solve(limit int) string {
	usable := l.usableCells()
	search := bfs.New(func(from position, _ int, visit func(position)) {
		boxes := from.boxes[:len(l.boxes)]
		for _, move := range grid.Orthogonal {
			ahead := l.pusherOf(from).Add(move)
			if l.isWall(ahead) {
				continue
			}
			to := position{l.index(ahead), from.boxes}
			if pushed := slices.Index(boxes, to.pusher); pushed >= 0 {
				beyond := ahead.Add(move)
				if !usable.At(beyond) || slices.Contains(boxes, l.index(beyond)) {
					continue
				}
				to.boxes[pushed] = l.index(beyond)
				slices.Sort(to.boxes[:len(boxes)])
			}
			visit(to)
		}
	})
	search.MaxStates(limit).From(position{l.index(l.pusher), l.indexes(l.boxes)})

	goals := l.indexes(l.goals)
	end, moves, found := search.Find(func(p position) bool { return p.boxes == goals })
	switch {
	case found && moves == 0:
		return "already solved"
	case found:
		return l.spell(search.Path(end))
	case search.Err() != nil:
		return "gave up"
	}
	return "no solution"
}

// usableCells returns the cells from which a lone box can be pushed to some goal. They
// are those to which it can be pulled from one.
func (l *level) usableCells() *grid.Mask {
	pulls := bfs.New(func(box grid.Point, _ int, visit func(grid.Point)) {
		for _, move := range grid.Orthogonal {
			if !l.isWall(box.Add(move)) && !l.isWall(box.Add(move.Mul(2))) {
				visit(box.Add(move))
			}
		}
	})
	dist := bfs.Distances(pulls.From(l.goals...), l.board, -1)
	return grid.MaskOf(dist, func(d int) bool { return d >= 0 })
}

// spell returns a letter for each move of path, a capital for a push.
func (l *level) spell(path []position) string {
	var letters []byte
	for i, to := range path[1:] {
		from := path[i]
		compass := stepLetters
		if to.boxes != from.boxes {
			compass = grid.UDLR
		}
		letters = append(letters, compass.Letter(l.pusherOf(to).Sub(l.pusherOf(from))))
	}
	return string(letters)
}

func (l *level) pusherOf(p position) grid.Point { return l.board.Point(int(p.pusher)) }

func (l *level) index(p grid.Point) uint16 { return uint16(l.board.Index(p)) }

// indexes returns those of cells, which are in reading order and so sorted.
func (l *level) indexes(cells []grid.Point) (sorted [maxBoxes]uint16) {
	for i, p := range cells {
		sorted[i] = l.index(p)
	}
	return sorted
}
