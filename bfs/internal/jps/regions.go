package jps

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// Regions divides the open cells of a Map so that no path leaves a region. As no
// move cuts a corner, the same regions serve four moves and eight.
//
// A region may hold cells that no path joins: until Label, the whole map is one,
// and a new wall never splits one.
type Regions struct {
	m       *Map
	labels  []int32      // of the open cells
	sets    disjointSets // of labels, a set to a region; empty while the map is one
	opened  []grid.Point // cells that have yet to join their neighbours
	walled  bool         // whether a wall has gone up since Label
	homes   []int32      // the regions of the starts, sorted
	queue   []grid.Point // for Isolate
	closest []grid.Point
}

// NewRegions returns one region that holds all of m.
func NewRegions(m *Map) *Regions { return &Regions{m: m} }

// Labelled reports whether the map has been divided.
func (r *Regions) Labelled() bool { return len(r.sets) > 0 }

// Exact reports whether a path is sure to join any two cells of a region.
func (r *Regions) Exact() bool { return r.Labelled() && !r.walled }

// Changed notes that a cell of the map has been opened or closed.
func (r *Regions) Changed(cell grid.Point, open bool) {
	switch {
	case !r.Labelled():
	case !open:
		r.walled = true
	case len(r.sets)+len(r.opened) > len(r.labels):
		r.forget() // to label afresh now costs less than these changes have
	default:
		r.opened = append(r.opened, cell)
	}
}

func (r *Regions) forget() {
	r.sets = r.sets[:0]
	r.opened = r.opened[:0]
}

// Label makes the regions exact, in one pass over the map.
func (r *Regions) Label() {
	r.forget()
	r.walled = false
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

// joinAbove unites the regions that touch a span from above, and returns a label
// for the span.
func (r *Regions) joinAbove(row, first, end int) int32 {
	label := int32(-1)
	for col := range r.m.spans(row-1, first, end) {
		above := r.labels[r.m.index(grid.Pt(row-1, col))]
		if label < 0 {
			label = above
		}
		label = r.sets.union(label, above)
	}
	if label < 0 {
		return r.sets.add()
	}
	return label
}

// catchUp takes in the cells that were opened. It waits for a question, since a
// door that was shut again by then joins nothing.
func (r *Regions) catchUp() {
	r.opened = slices.DeleteFunc(r.opened, func(cell grid.Point) bool { return !r.m.Open(cell) })
	for _, cell := range r.opened {
		r.labels[r.m.index(cell)] = r.sets.add()
	}
	for _, cell := range r.opened {
		for _, move := range grid.Orthogonal {
			if next := cell.Add(move); r.m.Open(next) {
				r.sets.union(r.of(cell), r.of(next))
			}
		}
	}
	r.opened = r.opened[:0]
}

// of returns the region of an open cell.
func (r *Regions) of(cell grid.Point) int32 { return r.sets.find(r.labels[r.m.index(cell)]) }

// findHomes prepares atHome. A start that is closed leads into the regions beside it.
func (r *Regions) findHomes(starts []grid.Point) {
	if !r.Labelled() {
		return
	}
	r.catchUp()
	r.homes = r.homes[:0]
	for _, start := range starts {
		for _, move := range [...]grid.Point{{}, grid.Up, grid.Left, grid.Right, grid.Down} {
			if cell := start.Add(move); r.m.Open(cell) {
				r.homes = append(r.homes, r.of(cell))
			}
		}
	}
	slices.Sort(r.homes)
}

// atHome reports whether an open cell is in a region of the starts.
func (r *Regions) atHome(cell grid.Point) bool {
	if !r.Labelled() {
		return true
	}
	_, found := slices.BinarySearch(r.homes, r.of(cell))
	return found
}

// Apart reports whether it is known that no path leads from a start to goal, which
// may be any point.
func (r *Regions) Apart(starts []grid.Point, goal grid.Point) bool {
	if !r.m.Open(goal) {
		return !slices.Contains(starts, goal)
	}
	r.findHomes(starts)
	return !r.atHome(goal)
}

// Isolate floods from an open cell. If new walls have shut it in with at most limit
// cells, those become a region of their own, at far less cost than Label.
func (r *Regions) Isolate(cell grid.Point, limit int) {
	if len(r.sets) > len(r.labels) {
		r.forget()
	}
	if !r.Labelled() || !r.walled || !r.m.Open(cell) {
		return
	}
	r.catchUp()
	region, pocket := r.of(cell), r.sets.add()
	r.labels[r.m.index(cell)] = pocket
	r.queue = append(r.queue[:0], cell)
	for i := 0; i < len(r.queue); i++ {
		if len(r.queue) > limit {
			r.sets.union(region, pocket)
			return
		}
		for _, move := range grid.Orthogonal {
			if next := r.queue[i].Add(move); r.m.Open(next) && r.labels[r.m.index(next)] != pocket {
				r.labels[r.m.index(next)] = pocket
				r.queue = append(r.queue, next)
			}
		}
	}
}
