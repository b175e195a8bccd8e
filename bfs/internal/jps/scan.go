package jps

import (
	"math/bits"

	"github.com/gridkit/gridkit/grid"
)

// maxSweep is the most steps of a sweep. A longer one ends in an arrival of its
// own, and goes on only if the search comes back to it. Otherwise a short route
// over open ground would scan the whole map.
const maxSweep = 32

// An arrival is the end of a leg, and the heading of its last step.
type arrival struct {
	cell    grid.Point
	heading heading
}

// appendJumps appends the ends of the legs that may follow an arrival.
func (m *Map) appendJumps(found []arrival, from arrival) []arrival {
	h := from.heading
	switch {
	case h == atRest && m.diagonals:
		for h := east; h <= north; h += 2 {
			found = m.run(found, from.cell, h)
			found = m.sweep(found, from.cell, h+1)
		}
	case h == atRest:
		found = m.run(found, from.cell, east)
		found = m.run(found, from.cell, west)
		found = m.sweep(found, from.cell, south)
		found = m.sweep(found, from.cell, north)
	case m.sweeps(h):
		left, right := m.flanks(h)
		found = m.run(found, from.cell, left)
		found = m.run(found, from.cell, right)
		found = m.sweep(found, from.cell, h)
	default:
		p := m.plane(h)
		place := p.place(from.cell)
		for side := -1; side <= 1; side += 2 {
			aside := h.turn(2 * side)
			if !m.open.risesAt(place + p.offset(aside.move())) {
				continue
			}
			if m.diagonals {
				found = m.run(found, from.cell, aside)
				found = m.sweep(found, from.cell, h.turn(side))
			} else {
				found = m.sweep(found, from.cell, aside)
			}
		}
		found = m.run(found, from.cell, h)
	}
	return found
}

// sweeps reports whether h is the heading of a sweep, and not of a run.
func (m *Map) sweeps(h heading) bool {
	if m.diagonals {
		return h.diagonal()
	}
	return h == south || h == north
}

// flanks returns the headings of the runs that branch off a sweep.
func (m *Map) flanks(h heading) (left, right heading) {
	if m.diagonals {
		return h.turn(-1), h.turn(1)
	}
	return west, east
}

// run appends the jump point that lies straight ahead, unless a wall comes first.
func (m *Map) run(found []arrival, from grid.Point, h heading) []arrival {
	first := m.plane(h).place(from)
	for place := first + 1; ; place += windowSize {
		open := trailingOnes(m.open.window(place))
		if turns := m.turns.window(place) & open; turns != 0 {
			steps := place + bits.TrailingZeros64(turns) - first
			return append(found, arrival{from.Add(h.move().Mul(steps)), h})
		}
		if open>>windowSize == 0 {
			return found
		}
	}
}

// sweep steps along h, and appends the jump points of the runs to either side.
func (m *Map) sweep(found []arrival, from grid.Point, h heading) []arrival {
	move := h.move()
	left, right := m.flanks(h)
	a, b := m.plane(left), m.plane(right)
	placeA, placeB := a.place(from), b.place(from)
	stepA, stepB := a.offset(move), b.offset(move)
	goal := a.place(m.goal)
	var corners uint64 // in each window, the cell that the next step must not cut
	if m.diagonals {
		corners = 0b10
	}
	open, turns := m.open, m.turns[:len(m.open)]
	openA, openB := open.window(placeA), open.window(placeB)
	for steps := 1; openA&openB&corners == corners; steps++ {
		placeA += stepA
		placeB += stepB
		openA = trailingOnes(open.window(placeA))
		if openA == 0 {
			break
		}
		if placeA == goal || steps == maxSweep {
			return append(found, arrival{from.Add(move.Mul(steps)), h})
		}
		// Most runs meet a wall within a window, and no jump point.
		if openA&(turns.window(placeA)&^1|1<<windowSize) != 0 {
			found = m.run(found, from.Add(move.Mul(steps)), left)
		}
		openB = trailingOnes(open.window(placeB))
		if openB&(turns.window(placeB)&^1|1<<windowSize) != 0 {
			found = m.run(found, from.Add(move.Mul(steps)), right)
		}
	}
	return found
}

// appendSteps appends the cells one move from cell.
func (m *Map) appendSteps(found []arrival, cell grid.Point) []arrival {
	open := func(h heading) bool { return m.Open(cell.Add(h.move())) }
	for h := range atRest {
		if open(h) && (!h.diagonal() || m.diagonals && open(h.turn(-1)) && open(h.turn(1))) {
			found = append(found, arrival{cell.Add(h.move()), h})
		}
	}
	return found
}
