package jps

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
)

// A search is A* on a Map. Its user calls begin, and then pop and expand in turn.
type search struct {
	m        *Map
	visited  []visit
	indexes  []int32               // each cell's index in visited; the two are a sparse set, which needs no clearing
	frontier container.Heap[int32] // indexes in visited, by bound
	found    []arrival
	path     []grid.Point // the result of trace
}

// A visit holds a visited cell, and the last leg of the shortest known path to it.
type visit struct {
	dist     length
	row, col int32
	parent   int32 // an index in visited, or noParent
	heading  heading
	expanded bool
}

const noParent = -1

func (v *visit) cell() grid.Point { return grid.Pt(int(v.row), int(v.col)) }

// begin forgets the last search. If goal is outside the map, the closest cell replaces it.
func (s *search) begin(starts []grid.Point, goal grid.Point) {
	s.m.setGoal(s.m.clamp(goal))
	s.visited = s.visited[:0]
	s.frontier = s.frontier[:0]
	for _, start := range starts {
		s.relax(arrival{start, noHeading}, noParent, 0)
	}
}

// pop removes from the frontier the cell to expand next, if there is one. No route
// through that cell is shorter than bound.
func (s *search) pop() (index int32, bound length, ok bool) {
	for len(s.frontier) > 0 {
		index, key := s.frontier.Pop()
		if v := &s.visited[index]; !v.expanded {
			v.expanded = true
			return index, length(key), true
		}
	}
	return 0, 0, false
}

// expand relaxes the legs that begin at a visited cell.
func (s *search) expand(index int32) {
	from := s.visited[index]
	s.found = s.m.appendLegs(s.found[:0], arrival{from.cell(), from.heading})
	for _, a := range s.found {
		s.relax(a, index, from.dist+s.m.dist(from.cell(), a.cell))
	}
}

// expandNeighbors relaxes the single moves from a visited cell, as a plain A* does, if
// they end within maxDist of a start.
func (s *search) expandNeighbors(index int32, maxDist int) {
	from := s.visited[index]
	for h := range noHeading {
		to := from.cell().Add(h.move())
		if dist := from.dist + s.m.dist(from.cell(), to); s.m.canMove(from.cell(), h) && dist.ceil() <= maxDist {
			s.relax(arrival{to, h}, index, dist)
		}
	}
}

// relax stores a path and adds its end to the frontier, unless an equal or shorter one is known.
func (s *search) relax(a arrival, parent int32, dist length) {
	v := visit{dist: dist, row: int32(a.cell.Row), col: int32(a.cell.Col), parent: parent, heading: a.heading}
	index := &s.indexes[s.m.index(a.cell)]
	switch {
	case int(*index) >= len(s.visited) || s.visited[*index].cell() != a.cell:
		*index = int32(len(s.visited))
		s.visited = append(s.visited, v)
	case dist < s.visited[*index].dist:
		s.visited[*index] = v
	default:
		return
	}
	s.frontier.Push(*index, int64(dist+s.m.dist(a.cell, s.m.goal)))
}

// trace puts in s.path every cell from a start to a visited cell, and returns the length.
func (s *search) trace(index int32) float64 {
	cell, diagonals := s.visited[index].cell(), 0
	path := append(s.path[:0], cell)
	for v := s.visited[index]; v.parent != noParent; v = s.visited[v.parent] {
		// Walk the leg backwards: first its run, then its sweep.
		d := cell.Sub(s.visited[v.parent].cell())
		rows, cols := max(d.Row, -d.Row), max(d.Col, -d.Col)
		sweep, run := rows, cols
		sweepMove := grid.Pt(cmp.Compare(d.Row, 0), 0)
		if s.m.diagonals {
			sweep, run = min(rows, cols), max(rows-cols, cols-rows)
			sweepMove.Col = cmp.Compare(d.Col, 0)
			diagonals += sweep
		}
		for range run {
			cell = cell.Sub(v.heading.move())
			path = append(path, cell)
		}
		for range sweep {
			cell = cell.Sub(sweepMove)
			path = append(path, cell)
		}
	}
	slices.Reverse(path)
	s.path = path
	// The conversion forbids a fused multiply-add, which would round differently.
	return float64(len(path)-1-diagonals) + float64(float64(diagonals)*math.Sqrt2)
}
