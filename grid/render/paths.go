package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// A trail is a path that has cells, with its colour.
type trail struct {
	cells []grid.Point
	paint color.RGBA
}

func (t trail) ends() [2]grid.Point { return [2]grid.Point{t.cells[0], t.cells[len(t.cells)-1]} }

// trails returns the paths of p in the order of drawing, which leaves Path on top.
func (p Picture) trails() []trail {
	var trails []trail
	for i, path := range p.Paths {
		if len(path) > 0 {
			trails = append(trails, trail{path, Hue(i)})
		}
	}
	if len(p.Path) > 0 {
		trails = append(trails, trail{p.Path, pathColor})
	}
	return trails
}

// pathWidths returns the thickness of a path's line, and that of the line with its edges.
func (p Picture) pathWidths(cellSize int) (line, edged int) {
	// A viewer shrinks a huge grid to about usualSide, and the line must still show then.
	// But it must not cover much of a grid that is long and thin.
	rows, cols := p.Cells.Rows(), p.Cells.Cols()
	shrink := max(1, min(max(rows, cols)/usualSide, min(rows, cols)/32))
	line = max(2, cellSize/8, 2*shrink-1)
	edge := (shrink + 1) / 2
	return line, line + 2*edge
}

// piecesOnTop returns the cells where a piece lies over the paths: those at which a path
// begins or ends, unless another path passes through.
func (p Picture) piecesOnTop() *grid.Mask {
	onTop := grid.NewMask(p.Cells.Rows(), p.Cells.Cols())
	trails := p.trails()
	for _, t := range trails {
		for _, end := range t.ends() {
			onTop.Set(end, present(p.Cells.At(end).Piece))
		}
	}
	for _, t := range trails {
		ends := t.ends()
		for _, at := range t.cells {
			if !slices.Contains(ends[:], at) {
				onTop.Set(at, false)
			}
		}
	}
	return onTop
}

func (p Picture) drawPaths(c canvas, l layout) {
	trails := p.trails()
	line, edged := p.pathWidths(l.cellSize)
	center := func(at grid.Point) image.Point { return middle(l.cell(at)) }
	dot := func(t trail, side int) image.Rectangle { return square(center(t.cells[len(t.cells)-1]), side) }

	// The edge contrasts with the line, so one of the two contrasts with any ground.
	for _, t := range trails {
		for i, to := range t.cells[1:] {
			p.drawMove(c, l, edgeOf(t.cells[i], to), 0, 1, edged, inkOn(t.paint))
		}
		c.disc(dot(t, 2*line+edged), inkOn(t.paint))
	}
	// Paths that make the same move divide its line among them. Each draws from
	// the start of its share to the end of the line, over those before it.
	shared := sharedEdges(trails)
	for n, t := range trails {
		for i, to := range t.cells[1:] {
			e := edgeOf(t.cells[i], to)
			share, _ := slices.BinarySearch(shared[e], n)
			p.drawMove(c, l, e, share, max(len(shared[e]), 1), line, t.paint)
		}
	}
	for _, t := range trails {
		c.disc(dot(t, 3*line), t.paint)
	}
}

// drawMove draws a move from the start of one of its shares to its end. A step is a line.
// A longer move is a jump: a row of dots, which between its ends lie on the borders of cells.
func (p Picture) drawMove(c canvas, l layout, e edge, share, shares, thickness int, paint color.RGBA) {
	start, end := middle(l.cell(e.first)), middle(l.cell(e.last))
	length := e.first.Chebyshev(e.last)
	if length <= 1 {
		c.line(along(start, end, share, shares), end, thickness, paint)
		return
	}
	// Where cells are small, not every border gets a dot, or the dots would run together.
	_, edged := p.pathWidths(l.cellSize)
	stride := 1 + 3*edged/l.cellSize
	for i := stride / 2; i < length; i += stride {
		if (i+1)*shares > share*length {
			c.disc(square(along(start, end, 2*i+1, 2*length), thickness), paint)
		}
	}
	c.disc(square(start, thickness), paint)
	c.disc(square(end, thickness), paint)
}

// An edge is a move in either direction: its ends are in reading order.
type edge struct{ first, last grid.Point }

func edgeOf(p, q grid.Point) edge {
	if p.Compare(q) > 0 {
		return edge{q, p}
	}
	return edge{p, q}
}

// sharedEdges returns the indexes of the trails that use each edge, in order. It
// returns nil for a single trail, which shares nothing.
func sharedEdges(trails []trail) map[edge][]int {
	if len(trails) < 2 {
		return nil
	}
	users := map[edge][]int{}
	for n, t := range trails {
		for i, to := range t.cells[1:] {
			e := edgeOf(t.cells[i], to)
			if list := users[e]; len(list) == 0 || list[len(list)-1] != n {
				users[e] = append(list, n)
			}
		}
	}
	return users
}
