package bfs

// This file is the fast path of Terrain, for up to four moves whose cost depends on the cell
// alone. The first offer to a cell is then its best, so nothing is compared or goes stale.

// maxEntryCost is the dearest move that enterAll takes.
const maxEntryCost = 1 << 24

// relaxFirst is relax for at most 63 cells. If it meets a kind whose cost depends on the
// move, which turns firstIsBest off, it leaves the remaining cells open and reports false.
func (e *tableTerrain[T]) relaxFirst(cells []int32, here closeness) bool {
	var offsets [4]int32
	copy(offsets[:], e.offsets)
	n := claimByFour(&e.claimed, cells, e.marks, e.base, offsets[0], offsets[1], offsets[2], offsets[3])
	for rest := e.enterAll(e.claimed[:n], here); len(rest) > 0; rest = e.enterAll(rest[1:], here) {
		place := rest[0]
		cost := e.entry(e.at(e.Point(place)), 0).cost
		switch {
		case !e.firstIsBest:
			for _, place := range rest {
				e.marks[place] = 0
			}
			return false
		case cost == forbidden:
			e.marks[place] = e.base + blockedMark
		default:
			near := here.after(cost)
			e.best.set(place, near)
			e.queue.Push(place, near.dist())
		}
	}
	return true
}

// claimByFour closes the unmet cells that four moves lead to from some others, puts them at
// the front of out, and returns their number. It has no branch on the marks to mispredict.
// Out of line, it keeps everything in registers.
//
//go:noinline
func claimByFour(out *[256]int32, cells []int32, marks []terrainMark, base terrainMark, a, b, c, d int32) (n uint8) {
	try := func(place int32, move uint32) {
		mark := uint32(marks[uint32(place)])
		isNew := mark < uint32(base)
		if isNew {
			mark = uint32(base) + uint32(enteredMark) + move
		}
		marks[uint32(place)] = terrainMark(mark)
		out[n] = place
		n += uint8(oneIf(isNew))
	}
	for _, from := range cells {
		try(from+a, 0)
		try(from+b, 1)
		try(from+c, 2)
		try(from+d, 3)
	}
	return n
}

// enterAll queues claimed cells until one needs more care, and returns the rest from there.
// It leaves the rare cases out because a call would cost its loop the registers.
func (e *tableTerrain[T]) enterAll(places []int32, here closeness) []int32 {
	for i, place := range places {
		entryCost := e.entryCosts[e.kinds.guess(e.at(e.Point(place)))%kindCount]
		dist := here.dist() + int(entryCost) - 1
		if entryCost == 0 || !e.queue.TryPush(place, dist) {
			return places[i:]
		}
		e.best.narrow[place] = int32(dist)
	}
	return nil
}
