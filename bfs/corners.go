package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
)

// isDiagonal reports whether a move is of one row and one column.
func isDiagonal(move grid.Point) bool { return squaredLength(move) == 2 }

// sidesOf returns the two straight steps beside a diagonal move.
func sidesOf(move grid.Point) [2]grid.Point { return [2]grid.Point{{Row: move.Row}, {Col: move.Col}} }

// cutsCorner reports whether a move from p, which ends on the grid, passes a closed cell.
func cutsCorner(p, move grid.Point, isOpen func(grid.Point) bool) bool {
	sides := sidesOf(move)
	return isDiagonal(move) && (!isOpen(p.Add(sides[0])) || !isOpen(p.Add(sides[1])))
}

// openEdges visits the moves from p that end on an open cell.
func (b *borderedGrid) openEdges(p grid.Point, isOpen func(grid.Point) bool, noCornerCutting bool, visit func(grid.Point, int)) {
	for _, move := range b.moves {
		to := p.Add(move)
		if b.In(to) && isOpen(to) && (!noCornerCutting || !cutsCorner(p, move, isOpen)) {
			visit(to, 1)
		}
	}
}

// cellCorners is the cornerRule of a cellExpander. A cell beside a move may be open and
// not reached, or closed and a start, so the marks cannot tell what it is.
type cellCorners struct {
	*cellExpander
	answers []container.Epoch // by place: closed, one more if open, or less if not asked
}

func (e *cellExpander) forbidCornerCutting() {
	if slices.ContainsFunc(e.moves, isDiagonal) {
		e.corners = &cellCorners{e, make([]container.Epoch, e.Size)}
	}
}

func (c *cellCorners) forget() { clear(c.answers) }

// isOpen asks the source about a place, once a run.
func (c *cellCorners) isOpen(place int32) bool {
	if c.answers[place] < c.closed {
		open := c.marks[place] != borderMark && c.cells.isOpen(c.Point(place))
		c.answers[place] = c.closed + container.Epoch(oneIf(open))
	}
	return c.answers[place] > c.closed
}

func (c *cellCorners) expand(out, from []int32) (n int) {
	for _, place := range from {
		// Ask about all four sides now: the grid may have changed when a path needs them.
		for _, side := range [4]int{-c.Width, -1, 1, c.Width} {
			c.isOpen(place + int32(side))
		}
		for i, move := range c.moves {
			to := place + c.offsets[i]
			if c.marks[to] < c.closed && c.allows(place, move) && c.isOpen(to) {
				c.marks[to] = c.newest
				out[n] = to
				n++
			}
		}
	}
	return n
}

func (c *cellCorners) allows(from int32, move grid.Point) bool {
	return !isDiagonal(move) || min(c.answers[int(from)+move.Row*c.Width], c.answers[int(from)+move.Col]) > c.closed
}
