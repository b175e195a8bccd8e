package bfs

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/bfs/internal/jps"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
)

// A JumpPointSearch finds one shortest route at a time over a map of open and closed
// cells. Make one with [JumpPoint]. A route allocates only its path.
type JumpPointSearch struct {
	router router[grid.Point]
	finder jps.Finder
}

// JumpPoint returns a jump point search of a copy of open. This is an A* that crosses open
// ground many cells at a time, and stores little more than the cells where a path may turn.
//
// moves is [grid.Orthogonal] or [grid.King], in any order. A diagonal move has length √2,
// and both cells beside it must be open. JumpPoint panics on other moves, or if open and
// a border around it have 2^31 cells or more (2^29 on a 32-bit machine).
func JumpPoint(open *grid.Mask, moves []grid.Point) *JumpPointSearch {
	require(open != nil, "the mask")
	diagonals := isPermutation(moves, moveset.King)
	if !diagonals && !isPermutation(moves, moveset.Orthogonal) {
		panic(fmt.Sprintf("bfs: JumpPoint with the moves %v, want grid.Orthogonal or grid.King", moves))
	}
	if !jps.Fits(open.Rows(), open.Cols()) {
		panic(fmt.Sprintf("bfs: a %dx%d mask is too large for JumpPoint", open.Rows(), open.Cols()))
	}
	j := &JumpPointSearch{router: router[grid.Point]{limits: engine.NoLimits()}}
	j.finder = jps.NewFinder(jps.NewMap(open, diagonals), &j.router.limits)
	return j
}

// isPermutation reports whether moves holds those of sorted, in any order.
func isPermutation(moves, sorted []grid.Point) bool {
	return slices.Equal(slices.SortedFunc(slices.Values(moves), grid.Point.Compare), sorted)
}

// MaxDist stops a route that would be longer than d. A negative d removes the limit.
func (j *JumpPointSearch) MaxDist(d int) *JumpPointSearch {
	j.router.limits.SetMaxDist(d)
	return j
}

// MaxStates stops a route when it has stored more than n cells. The cells that it jumps
// over do not count. A negative n removes the limit.
func (j *JumpPointSearch) MaxStates(n int) *JumpPointSearch {
	j.router.limits.SetMaxStates(n)
	return j
}

// Context stops a route when ctx is done.
func (j *JumpPointSearch) Context(ctx context.Context) *JumpPointSearch {
	j.router.limits.Context = ctx
	return j
}

// Set opens or closes a cell, in constant time on average. The next route sees the change,
// with no need for From. Set panics if p is outside the map.
func (j *JumpPointSearch) Set(p grid.Point, open bool) {
	j.requireCell("cell", p)
	requireIdle(j.router.busy)
	j.finder.Set(p, open)
}

// From copies the starts for the routes that follow, and returns j. A start may be
// closed, and a repeated start counts once. From panics if a start is outside the map.
func (j *JumpPointSearch) From(starts ...grid.Point) *JumpPointSearch {
	requireConstructed(j.finder.Map != nil)
	for _, p := range starts {
		j.requireCell("start", p)
	}
	j.router.from(nil) // the finder keeps the starts
	j.finder.From(starts)
	return j
}

func (j *JumpPointSearch) requireCell(name string, p grid.Point) {
	requireConstructed(j.finder.Map != nil)
	if m := j.finder.Map; !m.In(p) {
		panic(fmt.Sprintf("bfs: %s %v is outside the %dx%d grid", name, p, m.Rows, m.Cols))
	}
}

// Err returns the error of the limit that stopped the last route, or nil.
func (j *JumpPointSearch) Err() error { return j.finder.Err }

// Route returns a shortest path from a start to a cell, with every cell on the way, and
// its length. It returns nil, 0 and false if there is none or a limit stops it. The caller
// owns the path. Over open ground the path stays inside the rectangle between its ends.
//
// An unreachable goal costs a full search, and a pass over the map that learns its regions. After
// that, a goal in another region is refused at once, whatever the limits. A goal behind a wall that
// was set since then may cost both again.
func (j *JumpPointSearch) Route(to grid.Point) (path []grid.Point, length float64, ok bool) {
	j.router.enter()
	defer j.router.leave()
	return j.finder.Route(to)
}

// RouteClosest is like [JumpPointSearch.Route], but if it cannot reach to, it returns a
// shortest path to the reachable cell that is closest to it in a straight line. If several
// are equally close, it takes the one with the shortest path. to may be closed, or outside
// the map. The path is nil only if there is no start.
//
// If MaxDist stops it, it examines every cell within that distance, and takes the closest.
// If another limit stops it, it takes the closest cell that it has stored.
func (j *JumpPointSearch) RouteClosest(to grid.Point) (path []grid.Point, length float64, reached bool) {
	j.router.enter()
	defer j.router.leave()
	return j.finder.RouteClosest(to)
}
