package sim

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// A Region is a connected set of cells.
type Region struct {
	// Cells are in reading order. Their number is the region's area.
	Cells []grid.Point
	// First is the first of them that is no wildcard.
	First grid.Point
	// Perimeter counts the sides of cells that face out of the region, those
	// on holes and on the grid's edge included.
	Perimeter int
	// TopLeft, Rows and Cols are the smallest window that holds the region.
	TopLeft    grid.Point
	Rows, Cols int
}

// Regions divides g into its connected regions of equal cells, in the reading
// order of their first cells. A move connects in both directions.
//
// The result is the caller's. Like its variants, Regions leaves g unchanged and
// takes about linear time.
func Regions[T comparable](g *grid.Grid[T], moves []grid.Point) []Region {
	return RegionsFunc(g, moves, func(a, b T) bool { return a == b })
}

// RegionsOf is like [Regions] for the islands of cells that satisfy keep, whatever
// their values. The other cells are in no region.
func RegionsOf[T any](g *grid.Grid[T], moves []grid.Point, keep func(T) bool) []Region {
	return describe(&labeller[T]{g: g, moves: moves, begins: keep, joins: func(_, _, to T) bool { return keep(to) }})
}

// RegionsFunc is like [Regions], but two neighbours are connected if join is true
// of them, which must not depend on their order. Every cell is in one region, if
// only by itself.
func RegionsFunc[T any](g *grid.Grid[T], moves []grid.Point, join func(a, b T) bool) []Region {
	return describe(&labeller[T]{
		g:      g,
		moves:  moves,
		begins: func(T) bool { return true },
		joins:  func(_, from, to T) bool { return join(from, to) },
	})
}

// RegionsWild is like [Regions], but a cell equal to wild counts as any value: it
// belongs to each region that reaches it, and carries that region on. Wildcards
// alone make no region. The time is in proportion to the cells returned.
func RegionsWild[T comparable](g *grid.Grid[T], moves []grid.Point, wild T) []Region {
	return describe(&labeller[T]{
		g:      g,
		moves:  moves,
		begins: func(v T) bool { return v != wild },
		joins:  func(first, _, to T) bool { return to == first || to == wild },
		shared: func(v T) bool { return v == wild },
	})
}

func describe[T any](l *labeller[T]) []Region {
	var regions []Region
	l.each(func(cells []grid.Point) {
		r := Region{First: cells[0]}
		r.TopLeft, r.Rows, r.Cols = grid.Bounds(cells)
		for _, p := range cells {
			// As many sides face down as up, and as many right as left.
			for _, side := range [...]grid.Point{{Row: -1}, {Col: -1}} {
				if !l.holds(p.Add(side)) {
					r.Perimeter += 2
				}
			}
		}
		r.Cells = inReadingOrder(l, cells, &r)
		regions = append(regions, r)
	})
	return regions
}

// inReadingOrder returns a sorted copy of the cells of r. Where they fill much of
// their window, scanning it beats sorting.
func inReadingOrder[T any](l *labeller[T], cells []grid.Point, r *Region) []grid.Point {
	if r.Rows*r.Cols/16 > len(cells) {
		return slices.SortedFunc(slices.Values(cells), grid.Point.Compare)
	}
	sorted := make([]grid.Point, 0, len(cells))
	for row := range r.Rows {
		for col := range r.Cols {
			if p := r.TopLeft.Add(grid.Pt(row, col)); l.holds(p) {
				sorted = append(sorted, p)
			}
		}
	}
	return sorted
}

// Labels returns a new grid of the shape of g that holds, for each cell, the index
// of its region in regions, or none if it has no region. A cell in several gets the
// last. Labels takes linear time, and panics if a region lies outside g.
func Labels[T any](regions []Region, g *grid.Grid[T], none int) *grid.Grid[int] {
	labels := grid.New[int](g.Rows(), g.Cols())
	labels.Fill(none)
	for i, r := range regions {
		for _, p := range r.Cells {
			labels.Set(p, i)
		}
	}
	return labels
}
