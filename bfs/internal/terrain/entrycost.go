package terrain

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// This file is the fast path of Terrain, for up to four moves of one length whose cost depends
// only on the cell that they enter. That is the cell's entry cost. The first path found to a cell
// is then a shortest one, so no distances need to be compared.

// An element of tableEngine.entry is the entry cost plus one, or one of these.
const (
	unknownEntry = 0 // the fast path cannot handle this kind, or has not met it yet
	blockedEntry = -1
)

// maxEntryCost is the greatest cost that the fast path handles.
const maxEntryCost = 1 << 24

// maxClaimBatch is the most cells whose neighbours fit in the array of claim.
const maxClaimBatch = 63

func entryCostOf(cost uint) int32 {
	switch {
	case cost == board.Forbidden:
		return blockedEntry
	case cost > maxEntryCost:
		return unknownEntry
	}
	return int32(cost) + 1
}

// relaxByEntryCost relaxes the moves from some cells. It never calls the user's callback.
// If it meets a cell that it cannot handle, it reports false, and leaves that move and the
// later ones to the general path.
func (e *tableEngine[T]) relaxByEntryCost(cells []int32, dist int) bool {
	if dist+maxEntryCost < dist || e.labels.at(dist+maxEntryCost) >= e.labels.far {
		return false
	}
	var offsets [4]int32
	copy(offsets[:], e.Offsets)
	claimed := e.ends[:claim(&e.ends, cells, e.labels.of, offsets[0], offsets[1], offsets[2], offsets[3])]
	e.Dirty.AddAll(claimed, e.Size)
	for rest := e.enterAll(claimed, dist); len(rest) > 0; rest = e.enterAll(rest[1:], dist) {
		cell := rest[0]
		entry := e.entry[e.KindAt(cell)] // Guess may fail by chance, which must not change the order
		if entry == blockedEntry {
			e.labels.of[cell] = blocked
			continue
		}
		if entry == unknownEntry {
			for _, cell := range rest {
				e.labels.of[cell] = unvisited
			}
			return false
		}
		e.labels.of[cell] += e.labels.at(dist + int(entry) - 1)
		e.queue.Push(cell, dist+int(entry)-1)
	}
	return true
}

// claim finds the unvisited cells that the moves with offsets a to d reach from some others, and
// labels each with only the number of its move. It puts them at the front of out, and returns
// their number.
//
//go:noinline
func claim(out *[256]int32, cells []int32, labels []label, a, b, c, d int32) (n uint8) {
	try := func(cell int32, move label) {
		l := labels[uint32(cell)]
		isNew := l == unvisited
		if isNew {
			l = move
		}
		labels[uint32(cell)] = l
		out[n] = cell
		n += uint8(engine.OneIf(isNew))
	}
	for _, from := range cells {
		try(from+a, 1)
		try(from+b, 2)
		try(from+c, 3)
		try(from+d, 4)
	}
	return n
}

// enterAll gives the claimed cells their distances, and queues them. It stops at the first
// cell that would need a function call, and returns the cells from there on.
func (e *tableEngine[T]) enterAll(cells []int32, dist int) []int32 {
	base, shift := e.labels.at(dist), e.labels.shift&31
	for i, cell := range cells {
		kind := e.Values.Guess(e.At(e.Point(cell)))
		e.ByCell[cell] = kind
		switch entry := e.entry[kind%board.KindCount]; {
		case entry == blockedEntry:
			e.labels.of[cell] = blocked
		case entry != unknownEntry && e.queue.TryPush(cell, dist+int(entry)-1):
			e.labels.of[cell] += base + label(entry-1)<<shift
		default:
			return cells[i:]
		}
	}
	return nil
}
