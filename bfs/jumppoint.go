package bfs

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/jps"
	"github.com/gridkit/gridkit/grid"
)

// A JumpPointSearch finds one shortest route at a time over a map of open and closed
// cells. Make one with [JumpPoint].
//
// As for a [Search], options take effect at the next From. Each route is a fresh search
// from the starts that reuses the memory of the last, so that it allocates only its
// path. A route before the first From panics.
type JumpPointSearch struct {
	router  router[grid.Point]
	cells   *jps.Map
	search  *jps.Search
	regions *jps.Regions
	path    []grid.Point // RouteClosest's best so far
}

// JumpPoint returns a jump point search of a copy of open: an A* that crosses open
// ground many cells at a time, and stores only the cells where a path may turn round a
// wall. It takes about 5 bytes a cell, and 4 more once a goal was not reached.
//
// moves is [grid.Orthogonal] or [grid.King], in any order. A diagonal move has
// length √2, and needs both cells beside it open. JumpPoint panics on other moves, or
// if open, with a border, spans 2^31 cells (2^29 on a 32-bit machine).
func JumpPoint(open *grid.Mask, moves []grid.Point) *JumpPointSearch {
	require(open != nil, "the mask")
	diagonals := isPermutation(moves, grid.King)
	if !diagonals && !isPermutation(moves, grid.Orthogonal) {
		panic(fmt.Sprintf("bfs: JumpPoint with the moves %v, want grid.Orthogonal or grid.King", moves))
	}
	if !jps.Fits(open.Rows(), open.Cols()) {
		panic(fmt.Sprintf("bfs: a %dx%d mask is too large for JumpPoint", open.Rows(), open.Cols()))
	}
	cells := jps.NewMap(open, diagonals)
	return &JumpPointSearch{
		router:  router[grid.Point]{options: noLimits()},
		cells:   cells,
		search:  jps.NewSearch(cells),
		regions: jps.NewRegions(cells),
	}
}

// isPermutation reports whether moves holds those of sorted, in any order.
func isPermutation(moves, sorted []grid.Point) bool {
	return slices.Equal(slices.SortedFunc(slices.Values(moves), grid.Point.Compare), sorted)
}

// MaxDist gives up once a route would be longer than d. Set it before From. A negative d
// removes the limit.
func (j *JumpPointSearch) MaxDist(d int) *JumpPointSearch {
	j.router.options.setMaxDist(d)
	return j
}

// MaxStates gives up on a route once more than n cells are stored, expanded or not. Set it
// before From. The cells that it jumps over do not count. A negative n removes the limit.
func (j *JumpPointSearch) MaxStates(n int) *JumpPointSearch {
	j.router.options.setMaxStates(n)
	return j
}

// Context gives up once ctx is done. Set it before From.
func (j *JumpPointSearch) Context(ctx context.Context) *JumpPointSearch {
	j.router.options.ctx = ctx
	return j
}

// Set opens or closes a cell, in constant time. The next route sees the change, with
// no need for From. Set panics if p is outside the map.
func (j *JumpPointSearch) Set(p grid.Point, open bool) {
	j.requireCell("cell", p)
	j.router.requireIdle()
	if j.cells.Open(p) != open {
		j.cells.Set(p, open)
		j.regions.Changed(p, open)
	}
}

// From copies the starts for the routes that follow, and returns j. A start need not
// be open. From panics if one is outside the map.
func (j *JumpPointSearch) From(starts ...grid.Point) *JumpPointSearch {
	requireConstructed(j.cells != nil)
	for _, p := range starts {
		j.requireCell("start", p)
	}
	j.router.from(starts)
	return j
}

func (j *JumpPointSearch) requireCell(name string, p grid.Point) {
	requireConstructed(j.cells != nil)
	if !j.cells.In(p) {
		panic(fmt.Sprintf("bfs: %s %v is outside the %dx%d grid", name, p, j.cells.Rows, j.cells.Cols))
	}
}

// Err returns the error of the limit that stopped the last route, or nil.
func (j *JumpPointSearch) Err() error { return j.router.err }

// Route returns a shortest path from a start to a cell, with every cell on the way, and
// its length. It returns nil, 0 and false if there is none or a limit stops it. The
// path is the caller's. Over open ground it keeps within the rectangle of its ends.
//
// The first goal that turns out to be cut off costs a full search, and a pass over the
// map to learn its regions. From then on a goal in another region is refused at once,
// whatever the limits, and Set keeps what was learnt.
func (j *JumpPointSearch) Route(to grid.Point) (path []grid.Point, length float64, ok bool) {
	j.router.enter()
	defer j.router.leave()
	end, ok := j.find(to, math.MaxInt64)
	if !ok {
		return nil, 0, false
	}
	path, length = j.search.Path(end, nil)
	return path, length, true
}

// pocketSize is how many cells round one end of a route are first flooded, to see if
// new walls have shut it in.
const pocketSize = 256

// find searches for a path to goal that is shorter than cutoff.
func (j *JumpPointSearch) find(goal grid.Point, cutoff jps.Length) (end jps.Node, ok bool) {
	starts, s := j.router.starts, j.search
	j.router.err = nil
	if len(starts) == 0 || j.regions.Apart(starts, goal) {
		return 0, false
	}
	limiter, pocket := newLimiter(j.router.limits), pocketSize
	s.Begin(starts, goal)
	for {
		n, bound, more := s.Next()
		if !more {
			j.learnApart(goal)
			return 0, false
		}
		if bound >= cutoff {
			return 0, false
		}
		if least := bound.Ceil(); !limiter.admits(least, s.Len()) || !limiter.proceeds(least) {
			j.stop(limiter.err)
			return 0, false
		}
		if s.Cell(n) == goal {
			return n, true
		}
		s.Expand(n)
		// The flood keeps pace with the search, so it adds only a share to its cost.
		if s.Len()/2 > pocket {
			j.regions.Isolate(goal, pocket)
			if j.regions.Apart(starts, goal) {
				return 0, false
			}
			pocket *= 2
		}
	}
}

// learnApart tells the regions that no path leads to goal, as cheaply as it can.
func (j *JumpPointSearch) learnApart(goal grid.Point) {
	j.regions.Isolate(goal, pocketSize)
	j.regions.Isolate(j.router.starts[0], pocketSize)
	if !j.regions.Apart(j.router.starts, goal) {
		j.regions.Label()
	}
}

// stop records that a limit ended a search. A generous MaxDist ends the search for a
// goal that is cut off just before it fails, and must not hide the regions for ever.
func (j *JumpPointSearch) stop(err error) {
	const cellsPerNode = 256 // about what Label gets through in the time of a node
	j.router.err = err
	if errors.Is(err, ErrMaxDist) && !j.regions.Exact() && j.search.Len() > max(pocketSize, j.cells.Rows*j.cells.Cols/cellsPerNode) {
		j.regions.Label()
	}
}
