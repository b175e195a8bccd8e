package bfs

import (
	"math"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
)

// A cellSource tells a cellExpander which cells are open.
type cellSource interface {
	requireShapeOf(*borderedGrid)
	isOpen(grid.Point) bool
	// keepOpen moves the open cells among places to its front, and returns their number.
	keepOpen(b *borderedGrid, places []int32) int
}

// A cornerRule expands cells in place of a cellExpander, so as to cut no corner.
type cornerRule interface {
	// expand is as for cellExpander.spread.
	expand(out, from []int32) int
	// allows reports whether a move from a cell that was expanded cuts no corner.
	allows(from int32, move grid.Point) bool
	forget()
}

const borderMark = math.MaxUint32

// A cellExpander serves OnGrid, and OnMask with long moves. It marks each cell with its
// level, and needs no parents: a path runs back through cells of falling level.
type cellExpander struct {
	unitEngine[grid.Point]
	borderedGrid
	cells   cellSource
	corners cornerRule // nil if corners may be cut
	queue   container.LayerQueue[int32]
	late    map[int32]bool // the places of the starts that entered after level 0

	// A mark is below closed until the run meets its place.
	// Then it is closed, or closed+1+level.
	marks  []container.Epoch
	closed container.Epoch
	newest container.Epoch // the mark of the new layer
	rough  bool            // the last batch met many closed cells
}

func newCellSearch(b borderedGrid, cells cellSource) *Search[grid.Point] {
	e := &cellExpander{borderedGrid: b, cells: cells, marks: make([]container.Epoch, b.Size)}
	e.expander = e
	border.Fill(&e.Layout, e.marks, borderMark)
	for len(e.offsets)%4 != 0 {
		e.offsets = append(e.offsets, 0) // a null move, since they are taken four at a time
	}
	e.queue.Nodes = make([]int32, 0, min(2*b.Size, 512))
	return newSearch(space[grid.Point]{engine: e, skipper: e, freePaths: true})
}

func (e *cellExpander) reset(starts []start[grid.Point], _ bool) {
	e.cells.requireShapeOf(&e.borderedGrid)
	e.requireStarts(starts)
	if e.closed.Renew(int(e.newest - e.closed)) {
		clear(e.marks)
		border.Fill(&e.Layout, e.marks, borderMark)
		if e.corners != nil {
			e.corners.forget()
		}
	}
	e.newest = e.closed
	clear(e.late)
	e.queue.Reset(false)
	e.restart(starts)
}

func (e *cellExpander) beginLayer() int {
	e.newest++
	return e.queue.Turn()
}

func (e *cellExpander) expand(lo, hi int) int {
	q := &e.queue
	container.Reserve(&q.Nodes, len(e.offsets)*(hi-lo))
	out, from := q.Nodes[len(q.Nodes):cap(q.Nodes)], q.OldLayer()[lo:hi]
	var reached int
	if e.corners != nil {
		reached = e.corners.expand(out, from)
	} else {
		reached = e.spread(out, from)
	}
	q.Nodes = q.Nodes[:len(q.Nodes)+reached]
	return len(q.NewLayer())
}

// spread marks the cells that the run first reaches from some others, puts them at the
// front of out, and returns their number.
func (e *cellExpander) spread(out, from []int32) int {
	// In the open, branches on the marks are well predicted. On a rough map they are not.
	var met int
	if e.rough {
		met = claimWithoutBranches(out, from, e.offsets, e.marks, e.closed)
	} else {
		met = claim(out, from, e.offsets, e.marks, e.closed)
	}
	reached := e.cells.keepOpen(&e.borderedGrid, out[:met])
	marks, newest := e.marks, e.newest
	for _, place := range out[:reached] {
		marks[place] = newest
	}
	e.rough = met-reached > met/8
	return reached
}

// claim marks as closed the cells one move from some others that the run has not met,
// puts them at the front of out, and returns their number.
func claim(out, from, offsets []int32, marks []container.Epoch, closed container.Epoch) (n int) {
	try := func(place int32) {
		if marks[place] < closed {
			marks[place] = closed
			out[n] = place
			n++
		}
	}
	for _, place := range from {
		// Each move has a branch of its own, which predicts better than a loop.
		for four := offsets; len(four) >= 4; four = four[4:] {
			try(place + four[0])
			try(place + four[1])
			try(place + four[2])
			try(place + four[3])
		}
	}
	return n
}

// claimWithoutBranches does the same as claim.
func claimWithoutBranches(out, from, offsets []int32, marks []container.Epoch, closed container.Epoch) (n int) {
	try := func(place int32) {
		mark := marks[place]
		marks[place] = max(mark, closed)
		out[n] = place
		n += oneIf(mark < closed)
	}
	for _, place := range from {
		for four := offsets; len(four) >= 4; four = four[4:] {
			try(place + four[0])
			try(place + four[1])
			try(place + four[2])
			try(place + four[3])
		}
	}
	return n
}

func (e *cellExpander) seed(p grid.Point) int {
	if place := e.place(p); e.marks[place] <= e.closed {
		e.marks[place] = e.newest
		e.queue.Nodes = append(e.queue.Nodes, place)
		if e.levels > 0 {
			e.late = withKey(e.late, place)
		}
	}
	return len(e.queue.NewLayer())
}

// withKey adds a key to a set, which may be nil.
func withKey(set map[int32]bool, key int32) map[int32]bool {
	if set == nil {
		set = map[int32]bool{}
	}
	set[key] = true
	return set
}

func (e *cellExpander) endLayer() int { return len(e.queue.NewLayer()) }

func (e *cellExpander) skip(l *limiter, goal grid.Point, toGoal bool) (layers, states int) {
	goalMark := new(container.Epoch)
	if toGoal && e.In(goal) {
		goalMark = &e.marks[e.place(goal)]
	}
	for most := e.skippable(l, e.Size); layers < most && *goalMark <= e.closed; layers++ {
		old, size := e.beginLayer(), 0
		for lo := 0; lo < old; lo += batchSize {
			size = e.expand(lo, min(lo+batchSize, old))
		}
		if size == 0 {
			break
		}
		states += size
	}
	e.skipped(layers)
	return layers, states
}

func (e *cellExpander) appendLayer(layer []grid.Point) []grid.Point {
	return e.appendPoints(layer, e.queue.NewLayer())
}

func (e *cellExpander) dist(p grid.Point) (int, bool) {
	if !e.In(p) || e.marks[e.place(p)] <= e.closed {
		return 0, false
	}
	return e.distOf(int(e.marks[e.place(p)] - e.closed - 1))
}

func (e *cellExpander) parent(node int) int {
	place := int32(node)
	before := e.marks[place] - 1
	if before == e.closed || e.late[place] {
		return noParent
	}
	for i, move := range e.moves {
		from := place - e.offsets[i]
		if e.marks[from] == before && (e.corners == nil || e.corners.allows(from, move)) {
			return int(from)
		}
	}
	return noParent
}

func (e *cellExpander) edges(p grid.Point, _ int, visit func(grid.Point, int)) {
	e.openEdges(p, e.cells.isOpen, e.corners != nil, visit)
}
