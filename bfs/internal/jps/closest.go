package jps

import (
	"math"

	"github.com/gridkit/gridkit/grid"
)

// A target ranks the cells of a map by their straight-line distance to a point,
// which may lie far outside.
type target struct {
	center             grid.Point // the closest cell
	rowsAway, colsAway float64    // from there to the point
}

func (m *Map) target(p grid.Point) target {
	center := m.clamp(p)
	return target{center, math.Abs(float64(p.Row - center.Row)), math.Abs(float64(p.Col - center.Col))}
}

// excess returns the squared distance of cell less that of the center. Leaving that
// out keeps the figures small, and so exact.
func (t target) excess(cell grid.Point) float64 {
	d := cell.Sub(t.center)
	rows, cols := math.Abs(float64(d.Row)), math.Abs(float64(d.Col))
	// The conversions forbid a fused multiply-add, which would round differently.
	return float64(rows*(rows+2*t.rowsAway)) + float64(cols*(cols+2*t.colsAway))
}

// Closest returns the cells closest to goal among the starts and their regions.
// There must be a start. The slice is valid until the next Closest.
func (r *Regions) Closest(starts []grid.Point, goal grid.Point) []grid.Point {
	r.findHomes(starts)
	t, least := r.m.target(goal), math.Inf(1)
	consider := func(cell grid.Point) {
		switch excess := t.excess(cell); {
		case excess < least:
			least = excess
			r.closest = append(r.closest[:0], cell)
		case excess == least:
			r.closest = append(r.closest, cell)
		}
	}
	// scan reports whether a row is near enough to matter, and considers it if so.
	scan := func(row int) bool {
		if row < 0 || row >= r.m.Rows || t.excess(grid.Pt(row, t.center.Col)) > least {
			return false
		}
		reach := int(min(math.Sqrt(least)+1, float64(r.m.Cols)))
		for first, end := range r.m.spans(row, max(t.center.Col-reach, 0), min(t.center.Col+reach+1, r.m.Cols)) {
			if r.atHome(grid.Pt(row, first)) {
				consider(grid.Pt(row, min(max(t.center.Col, first), end-1)))
			}
		}
		return true
	}
	for _, start := range starts {
		consider(start)
	}
	for away, more := 1, scan(t.center.Row); more; away++ {
		above := scan(t.center.Row - away)
		below := scan(t.center.Row + away)
		more = above || below
	}
	return r.closest
}

// Closest returns the node closest to goal among those within maxDist straight
// steps of a start, and of several the one with the shortest path. There must be a
// start.
func (s *Search) Closest(goal grid.Point, maxDist int) Node {
	t, least := s.m.target(goal), math.Inf(1)
	var best Node
	for i := range s.nodes {
		n := &s.nodes[i]
		if n.dist.Ceil() > maxDist {
			continue
		}
		if excess := t.excess(n.cell()); excess < least || excess == least && n.dist < s.Dist(best) {
			least = excess
			best = Node(i)
		}
	}
	return best
}
