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

func (p Picture) drawPaths(c canvas, l layout) {
	trails := p.trails()
	thickness := max(min(l.cellSize, 2), l.cellSize/8)
	center := func(at grid.Point) image.Point { return middle(l.cell(at)) }
	dot := func(t trail, side int) image.Rectangle { return square(center(t.cells[len(t.cells)-1]), side) }

	// A white edge sets the lines off from any ground, also for the colour-blind.
	if l.cellSize >= thickness+2 {
		for _, t := range trails {
			for i, to := range t.cells[1:] {
				c.line(center(t.cells[i]), center(to), thickness+2, paper)
			}
			c.disc(dot(t, 3*thickness+2), paper)
		}
	}
	// Paths that make the same move divide its line among them. Each draws from
	// the start of its share to the end of the line, over those before it.
	shared := sharedEdges(trails)
	for n, t := range trails {
		for i, to := range t.cells[1:] {
			e := edgeOf(t.cells[i], to)
			start, end := center(e.first), center(e.last)
			if users := shared[e]; len(users) > 1 {
				share, _ := slices.BinarySearch(users, n)
				start = along(start, end, share, len(users))
			}
			c.line(start, end, thickness, t.paint)
		}
	}
	for _, t := range trails {
		c.disc(dot(t, 3*thickness), t.paint)
	}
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
