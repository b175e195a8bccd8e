package bfs

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/jps"
	"github.com/gridkit/gridkit/grid"
)

// RouteClosest is like [JumpPointSearch.Route], but if to is not reached it returns a
// shortest path to the cell closest to it in a straight line, of those that can be
// reached. Of several such cells it takes the one with the shortest path. to may be
// closed, or outside the map. The path is nil only if there is no start.
//
// If MaxDist stops it, it takes the closest cell within that distance, and looks at
// each of those. If another limit does, it takes the closest cell stored so far.
func (j *JumpPointSearch) RouteClosest(to grid.Point) (path []grid.Point, length float64, reached bool) {
	j.router.enter()
	defer j.router.leave()
	if len(j.router.starts) == 0 {
		return nil, 0, false
	}
	end, reached := j.find(to, math.MaxInt64)
	if reached {
		path, length = j.search.Path(end, nil)
		return path, length, true
	}
	for j.router.err == nil {
		if length, ok := j.routeToAny(j.regions.Closest(j.router.starts, to)); ok {
			return slices.Clone(j.path), length, false
		}
		if j.router.err == nil && !j.regions.Exact() {
			j.regions.Label() // new walls had cut those cells off
		}
	}
	if errors.Is(j.router.err, ErrMaxDist) {
		j.storeCellsInRange(to)
	}
	path, length = j.search.Path(j.search.Closest(to, j.router.limits.maxDist), nil)
	return path, length, false
}

// routeToAny puts in j.path a shortest path to any of the goals, which it reorders.
// It fails if a limit stops a search.
func (j *JumpPointSearch) routeToAny(goals []grid.Point) (length float64, ok bool) {
	// With the likeliest first, the searches for the others are cut off early.
	start := j.router.starts[0]
	slices.SortStableFunc(goals, func(p, q grid.Point) int {
		return cmp.Compare(j.cells.Distance(start, p), j.cells.Distance(start, q))
	})
	shortest := jps.Length(math.MaxInt64)
	for _, goal := range goals {
		end, found := j.find(goal, shortest)
		if j.router.err != nil {
			return 0, false
		}
		if found {
			shortest = j.search.Dist(end)
			j.path, length = j.search.Path(end, j.path)
			ok = true
		}
	}
	return length, ok
}

// storeCellsInRange searches cell by cell as far as MaxDist allows. The cell at which
// that runs out is seldom a jump point.
func (j *JumpPointSearch) storeCellsInRange(goal grid.Point) {
	s, limiter := j.search, newLimiter(j.router.limits)
	s.Begin(j.router.starts, goal)
	for n, _, more := s.Next(); more; n, _, more = s.Next() {
		if !limiter.admits(0, s.Len()) || !limiter.proceeds(0) {
			j.router.err = limiter.err
			return
		}
		s.ExpandSteps(n, limiter.maxDist)
	}
}
