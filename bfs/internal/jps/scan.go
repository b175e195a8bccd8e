package jps

import "github.com/gridkit/gridkit/grid"

// sweepRows divides the map into bands of rows. A sweep ends at the first row of a band,
// and continues only if the search expands that cell. So a short route does not scan
// the whole map, and sweeps along the same line merge instead of repeating each other.
const sweepRows = 32

// An arrival is the end of a leg, and the heading of its last move.
type arrival struct {
	cell    grid.Point
	heading heading
}

// appendLegs appends the ends of the legs that may follow an arrival.
func (m *Map) appendLegs(found []arrival, from arrival) []arrival {
	h := from.heading
	switch {
	case h == noHeading && m.diagonals:
		for h := east; h <= north; h += 2 {
			found = m.run(found, from.cell, h)
			found = m.sweep(found, from.cell, h+1)
		}
	case h == noHeading:
		found = m.run(found, from.cell, east)
		found = m.run(found, from.cell, west)
		found = m.sweep(found, from.cell, south)
		found = m.sweep(found, from.cell, north)
	case m.isSweep(h):
		left, right := m.sides(h)
		found = m.run(found, from.cell, left)
		found = m.run(found, from.cell, right)
		found = m.sweep(found, from.cell, h)
	default:
		p := m.plane(h)
		for side := -1; side <= 1; side += 2 {
			aside := h.turn(2 * side)
			if beside := p.index(from.cell.Add(aside.move())); !m.open.has(beside) || m.open.has(beside-1) {
				continue // no wall ends on this side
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

// isSweep reports whether h is the heading of a sweep, and not of a run.
func (m *Map) isSweep(h heading) bool {
	if m.diagonals {
		return h.diagonal()
	}
	return h == south || h == north
}

// sides returns the headings of the runs that begin on a sweep.
func (m *Map) sides(h heading) (left, right heading) {
	if m.diagonals {
		return h.turn(-1), h.turn(1)
	}
	return west, east
}

// run appends the jump point that lies straight ahead, unless a wall comes first.
func (m *Map) run(found []arrival, from grid.Point, h heading) []arrival {
	index := m.plane(h).index(from)
	if stop := m.stops.next(index + 1); m.open.has(stop) {
		return append(found, arrival{from.Add(h.move().Mul(stop - index)), h})
	}
	return found
}

// sweep moves along h, and appends the jump points of the runs to both sides.
func (m *Map) sweep(found []arrival, from grid.Point, h heading) []arrival {
	move := h.move()
	left, right := m.sides(h)
	// a and b are the indexes of the current cell in the planes of the two runs.
	a, stepA := m.plane(left).index(from), m.plane(left).offset(move)
	b, stepB := m.plane(right).index(from), m.plane(right).offset(move)
	var corner uint64 // in a window of either plane, the cell that the next move must not cut
	if m.diagonals {
		corner = 0b10
	}
	open, stops := m.open, m.stops.bits[:len(m.open)]
	goal := m.plane(left).index(m.goal)
	toBand := 1 + (-move.Row*from.Row-1)&(sweepRows-1) // the moves to the next row that begins a band
	openA, openB := open.window(a), open.window(b)
	for moves := 1; openA&openB&corner == corner; moves++ {
		a += stepA
		b += stepB
		openA, openB = open.window(a), open.window(b)
		if openA&1 == 0 {
			break
		}
		if a == goal || moves == toBand {
			return append(found, arrival{from.Add(move.Mul(moves)), h})
		}
		if !endsAtWall(openA, stops.window(a)) {
			found = m.run(found, from.Add(move.Mul(moves)), left)
		}
		if !endsAtWall(openB, stops.window(b)) {
			found = m.run(found, from.Add(move.Mul(moves)), right)
		}
	}
	return found
}

// endsAtWall reports whether the run from the first cell of a window ends at a wall within that
// window, as most do.
func endsAtWall(open, stops uint64) bool {
	stops &^= 1
	return stops&-stops&^open != 0
}

// canMove reports whether one move along h is allowed from a cell.
func (m *Map) canMove(from grid.Point, h heading) bool {
	open := func(h heading) bool { return m.isOpen(from.Add(h.move())) }
	return open(h) && (!h.diagonal() || m.diagonals && open(h.turn(-1)) && open(h.turn(1)))
}
