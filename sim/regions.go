package sim

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/misuse"
	"github.com/gridkit/gridkit/internal/moveset"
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
// order of their first cells. A move connects in both directions. Cells are compared
// with ==, so each NaN is a region by itself.
//
// The result is the caller's. The cells of all the regions are parts of one array, which
// stays in memory while any of them is in use. Appending to the cells of one region does
// not change another.
//
// Like its variants, Regions leaves g unchanged and takes about linear time. Regions and
// [RegionsOf] are fastest with [grid.Orthogonal] or [grid.King].
func Regions[T comparable](g *grid.Grid[T], moves []grid.Point) []Region {
	return describe(labelEqual(g, moves, nil))
}

// RegionsOf is like [Regions] for the islands of cells that satisfy keep, whatever
// their values. The other cells are in no region. If you need only the number of
// islands, or the island of each cell, [Components] is faster.
func RegionsOf[T any](g *grid.Grid[T], moves []grid.Point, keep func(T) bool) []Region {
	misuse.CheckFunc("sim: RegionsOf", keep == nil)
	return describe(labelKept(g, moves, keep))
}

// RegionsFunc is like [Regions], but two neighbours are connected if join is true
// of them. Every cell is in one region, if only by itself. RegionsFunc panics if it meets
// two neighbours that join refuses, but would accept in the other order.
func RegionsFunc[T any](g *grid.Grid[T], moves []grid.Point, join func(a, b T) bool) []Region {
	misuse.CheckFunc("sim: RegionsFunc", join == nil)
	checkedJoin := func(a, b T) bool {
		joined := join(a, b)
		if !joined && join(b, a) {
			panic(fmt.Sprintf("sim: RegionsFunc: join is true of %v and %v, but not the other way round; for one-way moves use a search of package bfs", b, a))
		}
		return joined
	}
	// A search never asks join about two cells that it has connected already. Labelling by
	// runs would, and join may be slow.
	return describe(labelBySearch(g, bothWays(moves), joinRule[T]{join: checkedJoin}))
}

// RegionsWild is like [Regions], but a cell equal to wild counts as any value: it
// belongs to each region that reaches it, and that region may continue through it.
// Wildcards alone make no region. The time is about in proportion to the cells returned.
func RegionsWild[T comparable](g *grid.Grid[T], moves []grid.Point, wild T) []Region {
	regions := describe(labelBySearch(g, bothWays(moves), joinRule[T]{
		keep:   func(v T) bool { return v != wild },
		join:   func(first, v T) bool { return v == first || v == wild },
		isWild: func(v T) bool { return v == wild },
	}))
	for i := range regions {
		r := &regions[i]
		r.First = r.Cells[slices.IndexFunc(r.Cells, func(p grid.Point) bool { return g.At(p) != wild })]
		r.Perimeter = perimeter(r.Cells)
	}
	return regions
}

// describe returns a region for each component. Its Perimeter is right only if no cell is
// in several components.
func describe(l labelling) []Region {
	if l.count == 0 {
		return nil
	}
	sizes := l.sizes()
	total := 0
	for _, size := range sizes {
		total += size
	}
	free := make([]grid.Point, total)
	regions := make([]Region, l.count)
	// below holds, for each column, a code for the row under its latest cell and that
	// cell's label. A run with the same code has a cell of its own region above.
	below := make([]int64, 64) // a constant size stays off the heap
	if l.cols > len(below) {
		below = make([]int64, l.cols)
	}
	count := int64(l.count)
	l.each(func(r run) {
		region := &regions[r.label]
		if size := sizes[r.label]; size > 0 {
			sizes[r.label] = 0 // marks the region as begun
			// A region gets exactly the capacity that it needs, so that a caller's append copies.
			region.Cells = free[:0:size]
			free = free[size:]
			region.First = grid.Pt(r.row, r.from)
			region.TopLeft = region.First
		}
		right := max(region.TopLeft.Col+region.Cols, r.to)
		region.TopLeft.Col = min(region.TopLeft.Col, r.from)
		region.Cols = right - region.TopLeft.Col
		region.Rows = r.row + 1 - region.TopLeft.Row

		start := len(region.Cells)
		region.Cells = region.Cells[:start+r.to-r.from]
		cells, above := region.Cells[start:], below[r.from:r.to]
		code := int64(r.row)*count + int64(r.label) + 1
		// A cell with none of its region above begins a vertical run. Each run has two ends.
		runs := 1
		for i := range cells {
			cells[i] = grid.Pt(r.row, r.from+i)
			runs += int(bit(above[i] != code))
			above[i] = code + count
		}
		region.Perimeter += 2 * runs
	})
	return regions
}

// perimeter counts the sides that face out of a set of cells, which are in reading order.
func perimeter(cells []grid.Point) int {
	horizontalRuns := 1
	for i := 1; i < len(cells); i++ {
		horizontalRuns += int(bit(cells[i-1] != cells[i].Add(moveset.Left)))
	}
	// Each run, in a row or in a column, has two ends.
	return 2 * (horizontalRuns + verticalRuns(cells))
}

// Labels returns a new grid of the shape of g that holds, for each cell, the index
// of its region in regions, or the value none if it has no region. A cell in several gets the
// last. Labels takes linear time. It panics if a region lies outside g, or if a cell
// without a region would look like part of one, as it would with a none of 0.
//
// [Components] labels the parts of a mask directly, without making regions first.
func Labels[T any](regions []Region, g *grid.Grid[T], none int) *grid.Grid[int] {
	labels := grid.New[int](g.Rows(), g.Cols())
	labels.Fill(-1)
	for i, r := range regions {
		for _, p := range r.Cells {
			labels.Set(p, i)
		}
	}
	all := cellsOf(labels).Data
	if none != -1 && slices.Contains(all, -1) {
		checkNone("Labels", none, len(regions))
		for i, label := range all {
			if label == -1 {
				all[i] = none
			}
		}
	}
	return labels
}
