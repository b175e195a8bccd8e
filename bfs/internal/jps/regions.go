package jps

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
	"github.com/gridkit/gridkit/internal/unionfind"
)

// regions divides the open cells of a Map into regions. No move cuts a corner, so the
// regions are the same for four moves and for eight.
//
// Two cells of one region may still have no path between them: the whole map is one
// region until label is called, and closing a cell does not split its region.
type regions struct {
	m        *Map
	labels   []int32        // a label for each open cell
	sets     unionfind.Sets // the labels of each region; empty until label is called
	opened   []grid.Point   // cells that were opened, and are not yet joined to their neighbours
	newWalls bool           // whether a cell was closed after label was called
	ofStarts []int32        // the regions of the starts, sorted
	closest  []grid.Point   // reused by closestCells
}

func (r *regions) labelled() bool { return len(r.sets) > 0 }

// exact reports whether there is sure to be a path between any two cells of a region.
func (r *regions) exact() bool { return r.labelled() && !r.newWalls }

// changed records that a cell of the map has been opened or closed.
func (r *regions) changed(cell grid.Point, open bool) {
	switch {
	case !r.labelled():
	case !open:
		r.newWalls = true
	case len(r.sets)+len(r.opened) > len(r.labels):
		r.label() // this frees the unused labels, and is too rare to add to the average cost
	default:
		r.opened = append(r.opened, cell)
	}
}

// label makes the regions exact, in one pass over the map.
func (r *regions) label() {
	r.sets = r.sets[:0]
	r.opened = r.opened[:0]
	r.newWalls = false
	if r.labels == nil {
		r.labels = make([]int32, r.m.Rows*r.m.Cols)
	}
	cols := r.m.Cols
	for row := range r.m.Rows {
		for first, end := range r.m.spans(row, 0, cols) {
			label := r.joinAbove(row, first, end)
			span := r.labels[row*cols+first : row*cols+end]
			for i := range span {
				span[i] = label
			}
		}
	}
}

// joinAbove joins the regions that touch a span from above, and returns a label for it.
func (r *regions) joinAbove(row, first, end int) int32 {
	label := int32(-1)
	for col := range r.m.spans(row-1, first, end) {
		above := r.labels[r.m.index(grid.Pt(row-1, col))]
		if label < 0 {
			label = above
		}
		label = r.sets.Union(label, above)
	}
	if label < 0 {
		return r.sets.Add()
	}
	return label
}

// joinOpened joins the regions around the cells that were opened. This is delayed until
// a query, so that a door that is closed again before then joins nothing.
func (r *regions) joinOpened() {
	r.opened = slices.DeleteFunc(r.opened, func(cell grid.Point) bool { return !r.m.isOpen(cell) })
	for _, cell := range r.opened {
		r.labels[r.m.index(cell)] = r.sets.Add()
	}
	for _, cell := range r.opened {
		for _, move := range moveset.Orthogonal {
			if next := cell.Add(move); r.m.isOpen(next) {
				r.sets.Union(r.of(cell), r.of(next))
			}
		}
	}
	r.opened = r.opened[:0]
}

// of returns the region of an open cell.
func (r *regions) of(cell grid.Point) int32 { return r.sets.Find(r.labels[r.m.index(cell)]) }

// findStartRegions prepares inStartRegion. A closed start has the regions beside it.
func (r *regions) findStartRegions(starts []grid.Point) {
	if !r.labelled() {
		return
	}
	r.joinOpened()
	r.ofStarts = r.ofStarts[:0]
	for _, start := range starts {
		for _, move := range [...]grid.Point{{}, moveset.Up, moveset.Left, moveset.Right, moveset.Down} {
			if cell := start.Add(move); r.m.isOpen(cell) {
				r.ofStarts = append(r.ofStarts, r.of(cell))
			}
		}
	}
	slices.Sort(r.ofStarts)
}

// inStartRegion reports whether an open cell is in a region of the starts.
func (r *regions) inStartRegion(cell grid.Point) bool {
	if !r.labelled() {
		return true
	}
	_, found := slices.BinarySearch(r.ofStarts, r.of(cell))
	return found
}

// apart reports whether it is known that no path leads from a start to goal, which
// may be any point.
func (r *regions) apart(starts []grid.Point, goal grid.Point) bool {
	if !r.m.isOpen(goal) {
		return !slices.Contains(starts, goal)
	}
	r.findStartRegions(starts)
	return !r.inStartRegion(goal)
}
