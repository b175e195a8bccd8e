package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
)

// This file is the fast path of Terrain for the moves of a king. It prunes moves as jump point
// search does. On even ground, a cell that was entered straight need only go on straight, and
// one entered diagonally along that diagonal and its two sides. Any other move loses to a way
// from the cell's parent, or ties with one that ends in a shorter move.
//
// Most cells then lie on rays, and of a beam of rays only the first head is queued. A head's
// mark holds the move there, so the via of that first head is free to hold the beam's number.

// A king's moves, in the order of a borderedGrid, are the straight ones and then the diagonals.
const (
	straightMoves = 4
	kingMoves     = 8
)

// evenGround is what that path adds to a tableTerrain.
type evenGround[T comparable] struct {
	*tableTerrain[T]
	beamSet[T]
	headings [straightMoves]heading
	ahead    [straightMoves][3]step // by straight move: itself, and the diagonals beside it
	sides    [kingMoves][2]int      // by diagonal: the straight moves beside it
	paces    [kindCount]uint        // by kind: the cost of a straight move if it is even, or else one of those below
	loose    []int32                // the cells of the batch under way that need every move tried
}

const (
	wallPace   = 0
	unevenPace = forbidden
)

// newEvenGround returns nil unless the moves of t are those of a king.
func newEvenGround[T comparable](t *tableTerrain[T]) *evenGround[T] {
	if len(t.moves) != kingMoves || squaredLength(t.moves[0]) != 1 || !isDiagonal(t.moves[kingMoves-1]) {
		return nil
	}
	g := &evenGround[T]{tableTerrain: t}
	g.paces[unreadKind] = unevenPace
	for i, move := range t.moves[:straightMoves] {
		g.headings[i] = heading{uint8(i), t.steps[i].offset, t.steps[i].forward, int32(t.index(move.TurnRight()))}
		for j, m := range [3]grid.Point{move, move.Add(move.TurnLeft()), move.Add(move.TurnRight())} {
			g.ahead[i][j] = t.steps[slices.Index(t.moves, m)]
		}
	}
	for i := straightMoves; i < kingMoves; i++ {
		for j, side := range sidesOf(t.moves[i]) {
			g.sides[i][j] = slices.Index(t.moves, side)
		}
	}
	return g
}

// paceOf returns the pace of a kind from its row of the table. A kind is even if all straight moves
// onto it cost the same, and so do all diagonals, which cost as much or more but under twice as much.
func paceOf(row []tableCost) uint {
	straight, diagonal := row[0].cost, row[straightMoves].cost
	for i := range straightMoves {
		if row[i].cost != straight || row[straightMoves+i].cost != diagonal {
			return unevenPace
		}
	}
	switch {
	case straight == forbidden && diagonal == forbidden:
		return wallPace
	case diagonal == forbidden || diagonal < straight || diagonal-straight >= straight:
		return unevenPace
	}
	return straight
}

// relax is that of a costRule for the cells on even ground. It returns the others.
func (g *evenGround[T]) relax(cells []int32, here closeness) []int32 {
	g.due = g.due[:0]
	g.loose = g.loose[:0]
	entered := g.base + enteredMark
	for _, place := range cells {
		if g.marks[place] >= entered {
			g.settle(g.via[place])
		}
	}
	for _, place := range cells {
		if g.marks[place] < entered && !g.cast(place, here) {
			g.loose = append(g.loose, place)
		}
	}
	for _, number := range g.due {
		b := &g.beams[number]
		g.extend(b, here)
		if len(b.rays) == 0 {
			g.unused = append(g.unused, number)
			continue
		}
		first := b.rays[0].place
		g.via[first] = number
		g.queue.Push(first, g.best.at(first).dist())
	}
	return g.loose
}

// settle makes a beam due, and adds to the layer the heads that were not queued.
func (g *evenGround[T]) settle(number uint16) {
	g.due = append(g.due, number)
	rays := g.beams[number].rays[1:]
	container.Reserve(&g.layer, len(rays))
	heads := g.layer[len(g.layer):][:len(rays)]
	for i := range rays {
		heads[i] = rays[i].place
	}
	g.layer = g.layer[:len(g.layer)+len(rays)]
}

// cast starts the rays from a cell, and reports whether they spare it the other moves.
func (g *evenGround[T]) cast(place int32, here closeness) bool {
	p, via := g.Point(place), g.via[place]
	if via == viaStart || p.Row == 0 || p.Col == 0 || p.Row == g.Rows-1 || p.Col == g.Cols-1 || g.isFull() {
		return false
	}
	move, index := int(via)-1, g.index(p)
	k := g.kinds.guess(g.cells.Data[index])
	switch pace := g.paces[k]; {
	case pace == wallPace || pace == unevenPace:
		return false
	case move < straightMoves:
		return g.castStraight(place, index, &g.headings[move], pace)
	default:
		return g.castDiagonal(place, index, move, k, here)
	}
}

// castStraight is cast for a cell that was entered straight. A ray may run beside walls, or
// beside even ground that is no dearer than its own.
func (g *evenGround[T]) castStraight(place int32, index int, h *heading, pace uint) bool {
	data, behind, sideways := g.cells.Data, index-int(h.forward), int(h.sideways)
	left, right := data[index-sideways], data[index+sideways]
	if left != data[behind-sideways] || right != data[behind+sideways] ||
		max(g.paces[g.kinds.guess(left)], g.paces[g.kinds.guess(right)]) > pace {
		return false
	}
	b := g.dueAt(pace)
	b.rays = append(b.rays, ray[T]{*h, place, int32(index), left, data[index], right})
	return true
}

// castDiagonal is cast for a cell that was entered diagonally.
func (g *evenGround[T]) castDiagonal(place int32, index, move int, k kind, here closeness) bool {
	data := g.cells.Data
	v := data[index]
	for i := index - g.stride; i <= index+g.stride; i += g.stride {
		if data[i-1] != v || data[i] != v || data[i+1] != v {
			return false
		}
	}
	b := g.dueAt(g.paces[k])
	for _, side := range g.sides[move] {
		b.rays = append(b.rays, ray[T]{g.headings[side], place, int32(index), v, v, v})
	}
	if to := place + g.offsets[move]; g.marks[to] <= g.base+offeredMark {
		near := here.after(g.table[int(k)*kingMoves+move].cost)
		if g.improves(to, near, uint16(move+1)) {
			g.queue.Push(to, near.dist())
		}
		g.marks[to] = g.base + offeredMark
	}
	return true
}

// extend moves the rays of a beam one step. A ray ends where another way is as short, or
// where the ground changes.
func (g *evenGround[T]) extend(b *beam[T], here closeness) {
	t, moved := g.tableTerrain, 0
	if staysNarrow(here, b.cost) { // an overflow is a fault only for a ray that goes on
		moved = moveOntoUnmet(b.rays, t.cells.Data, t.marks, t.best.narrow, t.base, int32(here.after(b.cost).dist()))
	}
	for i := moved; i < len(b.rays); i++ {
		r := &b.rays[i]
		to := r.place + r.offset
		if t.marks[to] == terrainBorder {
			continue
		}
		if !r.fitsAhead(t.cells.Data) {
			t.trySteps(r.place, int(r.index), g.ahead[r.move][:], here)
			continue
		}
		if t.marks[to] <= t.base+offeredMark && t.improves(to, here.after(b.cost), uint16(r.move)+1) {
			t.marks[to] = t.base + enteredMark + r.move
			r.advance()
			b.rays[moved] = *r
			moved++
		}
	}
	b.rays = b.rays[:moved]
}

// moveOntoUnmet is the usual case of extend. It moves each ray that fits ahead, where the run
// has not been, puts those rays first, and returns their number. Out of line, it keeps
// everything in registers.
//
//go:noinline
func moveOntoUnmet[T comparable](rays []ray[T], data []T, marks []terrainMark, best []int32, base terrainMark, dist int32) (moved int) {
	best = best[:len(marks)]
	for uint(moved) < uint(len(rays)) {
		r := &rays[moved]
		to := int(r.place + r.offset)
		if marks[to] >= base || !r.fitsAhead(data) {
			last := &rays[len(rays)-1]
			*r, *last = *last, *r
			rays = rays[:len(rays)-1]
			continue
		}
		marks[to] = base + enteredMark + r.move
		best[to] = dist
		r.advance()
		moved++
	}
	return moved
}
