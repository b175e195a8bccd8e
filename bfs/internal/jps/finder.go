package jps

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// A Finder finds routes on a map that may change between them. It runs a search for each
// route, and uses the regions to avoid searches that cannot succeed.
type Finder struct {
	Map *Map
	Err error // the error of the limit that stopped the last route, or nil

	search  search
	regions regions
	starts  []grid.Point
	limits  *engine.Limits
}

// NewFinder returns a Finder for m. Each route reads the limits anew.
func NewFinder(m *Map, limits *engine.Limits) Finder {
	return Finder{Map: m, search: search{m: m, indexes: make([]int32, m.Rows*m.Cols)}, regions: regions{m: m}, limits: limits}
}

// From sets the starts, which must be in the map.
func (f *Finder) From(starts []grid.Point) {
	f.starts = append(f.starts[:0], starts...)
	slices.SortFunc(f.starts, grid.Point.Compare)
	f.starts = slices.Compact(f.starts)
	f.Err = nil
}

// Set opens or closes a cell of the map.
func (f *Finder) Set(cell grid.Point, open bool) {
	if f.Map.isOpen(cell) != open {
		f.Map.flip(cell)
		f.regions.changed(cell, open)
	}
}

// Route returns a shortest path from a start to goal, if it finds one.
func (f *Finder) Route(goal grid.Point) (path []grid.Point, length float64, ok bool) {
	end, ok := f.find(goal, math.MaxInt64)
	if !ok {
		return nil, 0, false
	}
	length = f.search.trace(end)
	return slices.Clone(f.search.path), length, true
}

// find searches for a path to goal that is shorter than cutoff. It returns the index of
// goal among the visited cells.
func (f *Finder) find(goal grid.Point, cutoff length) (index int32, ok bool) {
	f.Err = nil
	if len(f.starts) == 0 || f.regions.apart(f.starts, goal) {
		return 0, false
	}
	s := &f.search
	s.begin(f.starts, goal)
	for next, bound, more := s.pop(); more; next, bound, more = s.pop() {
		if bound >= cutoff {
			return 0, false
		}
		if dist := bound.ceil(); !f.allows(dist) {
			// A large MaxDist may stop every search for an unreachable goal just before it
			// fails. So learn the regions now, if that costs no more than the search did.
			const cellsPerVisit = 256 // cells that are labelled in the time of one visit
			const minVisits = 256     // a shorter search is cheap to repeat
			if errors.Is(f.Err, engine.ErrMaxDist) && !f.regions.exact() && len(s.visited) > max(minVisits, f.Map.Rows*f.Map.Cols/cellsPerVisit) {
				f.regions.label()
			}
			return 0, false
		}
		if s.visited[next].cell() == goal {
			return next, true
		}
		s.expand(next)
	}
	f.regions.label() // so that the next route to there fails at once
	return 0, false
}

// allows reports whether the limits let the search continue at dist.
func (f *Finder) allows(dist int) bool {
	l := engine.Limiter{Limits: *f.limits}
	allowed := l.Admits(dist, len(f.search.visited)) && l.Proceeds()
	f.Err = l.Err
	return allowed
}

// RouteClosest is like Route, but if it does not reach goal it returns a shortest path
// to the closest cell that it can reach.
func (f *Finder) RouteClosest(goal grid.Point) (path []grid.Point, length float64, reached bool) {
	if path, length, reached = f.Route(goal); reached || len(f.starts) == 0 {
		return path, length, reached
	}
	for f.Err == nil {
		if length, ok := f.traceToAny(f.regions.closestCells(f.starts, goal)); ok {
			return slices.Clone(f.search.path), length, false
		}
		if f.Err == nil && !f.regions.exact() {
			f.regions.label() // new walls had made those cells unreachable
		}
	}
	if errors.Is(f.Err, engine.ErrMaxDist) {
		f.visitAllInRange(goal)
	}
	length = f.search.trace(f.search.closestVisited(goal, f.limits.MaxDist))
	return slices.Clone(f.search.path), length, false
}

// traceToAny traces a shortest path to any of the goals, whose order it changes.
// It fails if a limit stops a search.
func (f *Finder) traceToAny(goals []grid.Point) (pathLength float64, ok bool) {
	// If the nearest goal comes first, the searches for the others end early.
	slices.SortFunc(goals, func(p, q grid.Point) int {
		return cmp.Or(cmp.Compare(f.Map.dist(f.starts[0], p), f.Map.dist(f.starts[0], q)), p.Compare(q))
	})
	shortest := length(math.MaxInt64)
	for _, goal := range slices.Compact(goals) {
		end, found := f.find(goal, shortest)
		if f.Err != nil {
			return 0, false
		}
		if found {
			shortest = f.search.visited[end].dist
			pathLength = f.search.trace(end)
			ok = true
		}
	}
	return pathLength, ok
}

// visitAllInRange visits every cell within MaxDist, because the closest of them is seldom
// a jump point. Err stays ErrMaxDist, unless another limit stops this search.
func (f *Finder) visitAllInRange(goal grid.Point) {
	s := &f.search
	s.begin(f.starts, goal)
	for next, _, more := s.pop(); more; next, _, more = s.pop() {
		if !f.allows(0) {
			return
		}
		s.expandNeighbors(next, f.limits.MaxDist)
	}
	f.Err = engine.ErrMaxDist
}
