package jps

import "github.com/gridkit/gridkit/grid"

// A Search is A* on a Map, driven by its caller: Begin, and then Next and Expand
// in turn. It keeps its memory from one Begin to the next.
type Search struct {
	m       *Map
	nodes   []node
	numbers []int32 // for each cell, a sparse set's index into nodes, which needs no clearing
	open    priorityQueue
	found   []arrival
}

// A Node is a cell that a Search has stored. They are numbered from 0.
type Node = int32

const noParent Node = -1

type node struct {
	dist     Length
	row, col int32
	parent   Node // one leg back
	heading  heading
	closed   bool
}

func (n *node) cell() grid.Point { return grid.Pt(int(n.row), int(n.col)) }

// NewSearch returns a search of m.
func NewSearch(m *Map) *Search {
	return &Search{m: m, numbers: make([]int32, m.Rows*m.Cols)}
}

// Begin starts over. The starts are inside the map, which must not change until the
// search is done. For a goal outside, it heads for the closest cell.
func (s *Search) Begin(starts []grid.Point, goal grid.Point) {
	s.m.aim(s.m.clamp(goal))
	s.nodes = s.nodes[:0]
	s.open = s.open[:0]
	for _, start := range starts {
		s.relax(arrival{start, atRest}, noParent, 0)
	}
}

// Len returns the number of nodes.
func (s *Search) Len() int { return len(s.nodes) }

// Cell returns where n is.
func (s *Search) Cell(n Node) grid.Point { return s.nodes[n].cell() }

// Dist returns the length of the best path to n so far.
func (s *Search) Dist(n Node) Length { return s.nodes[n].dist }

// Next closes the most promising open node, if there is one. No path to the goal
// is shorter than bound.
func (s *Search) Next() (n Node, bound Length, ok bool) {
	for len(s.open) > 0 {
		e := s.open.pop()
		if top := &s.nodes[e.node]; !top.closed {
			top.closed = true
			return e.node, e.bound, true
		}
	}
	return 0, 0, false
}

// Expand opens the jump points one leg from n.
func (s *Search) Expand(n Node) {
	from := s.nodes[n]
	s.found = s.m.appendJumps(s.found[:0], arrival{from.cell(), from.heading})
	for _, a := range s.found {
		s.relax(a, n, from.dist+s.m.Distance(from.cell(), a.cell))
	}
}

// ExpandSteps opens the cells one move from n, if they are within maxDist straight
// steps of a start. In place of Expand, it makes the search a plain A*.
func (s *Search) ExpandSteps(n Node, maxDist int) {
	from := s.nodes[n]
	s.found = s.m.appendSteps(s.found[:0], from.cell())
	for _, a := range s.found {
		if dist := from.dist + s.m.Distance(from.cell(), a.cell); dist.Ceil() <= maxDist {
			s.relax(a, n, dist)
		}
	}
}

func (s *Search) relax(a arrival, parent Node, dist Length) {
	better := node{dist: dist, row: int32(a.cell.Row), col: int32(a.cell.Col), parent: parent, heading: a.heading}
	number := &s.numbers[s.m.index(a.cell)]
	switch {
	case int(*number) >= len(s.nodes) || s.nodes[*number].cell() != a.cell:
		*number = Node(len(s.nodes))
		s.nodes = append(s.nodes, better)
	case dist < s.nodes[*number].dist:
		s.nodes[*number] = better
	default:
		return
	}
	s.open.push(entry{dist + s.m.Distance(a.cell, s.m.goal), *number})
}
