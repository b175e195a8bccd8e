package grid

import (
	"cmp"
	"iter"
)

// Line yields the cells of a straight line, both ends included, each a [King] move from
// the last. Backwards it has the same cells: where the true line passes midway between
// two, it takes the first in reading order. Each cell takes constant time.
func Line(from, to Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		// This is Bresenham's algorithm: every step goes along the longer side, and
		// some go across as well.
		along, across := Pt(0, cmp.Compare(to.Col, from.Col)), Pt(cmp.Compare(to.Row, from.Row), 0)
		long, short := gap(from.Col, to.Col), gap(from.Row, to.Row)
		if short > long {
			along, across = across, along
			long, short = short, long
		}
		// A step goes across when it would bring drift up to long. Where drift begins
		// settles which way a tie goes.
		drift := long / 2
		if across.Row+across.Col > 0 {
			drift = (long - 1) / 2
		}
		for p := from; yield(p) && p != to; p = p.Add(along) {
			if drift >= long-short {
				drift -= long
				p = p.Add(across)
			}
			drift += short
		}
	}
}

// gap returns the distance between a and b, which may not fit an int.
func gap(a, b int) uint { return uint(max(a, b) - min(a, b)) }
