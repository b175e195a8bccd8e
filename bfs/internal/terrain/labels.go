package terrain

import (
	"math"
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/internal/border"
)

// A label describes the best path to a cell in one word, so that one comparison tells whether
// another path is better. A lower label is better. From its highest bits to its lowest it has:
//
//   - a level, which is 1 for the distance of the first layer, and grows with the distance;
//   - a bit that is set until the cell is settled;
//   - the number of the last move, counted from 1, or 0 for a start. Moves are sorted by their
//     length, so of two equally cheap paths the one with the shorter last move wins.
type label = uint32

// These labels describe no path.
const (
	outside   label = 0              // the cell is in the border
	blocked   label = 1              // no move may end on the cell
	unvisited label = math.MaxUint32 // no path is known
)

// labels holds the label of each cell.
type labels struct {
	of     []label // by cell
	first  int     // the distance of the first layer
	shift  uint8   // of the level
	queued label   // the bit that is set until a cell is settled
	// All distances too great for a level share the last one, whose least label is far.
	// Those distances are in wide, which is nil until it is needed.
	far  label
	wide []int
}

func newLabels(b *board.Board) labels {
	if len(b.Moves) > math.MaxUint16 {
		panic("bfs: a terrain may have 65,535 moves at most")
	}
	moveBits := bits.Len(uint(len(b.Moves)))
	l := labels{of: make([]label, b.Size), shift: uint8(moveBits + 1), queued: 1 << moveBits}
	l.far = (unvisited>>l.shift - 1) << l.shift
	l.clearAll(b)
	return l
}

func (l *labels) clearAll(b *board.Board) {
	for i := range l.of {
		l.of[i] = unvisited
	}
	border.Fill(&b.Layout, l.of, outside)
}

// at returns the least label for a distance.
func (l *labels) at(dist int) label {
	return label(min(uint(dist-l.first), uint(l.far>>l.shift-1))+1) << (l.shift & 31)
}

// hasPath reports whether a path to a cell is known.
func (l *labels) hasPath(cell int32) bool { return blocked < l.of[cell] && l.of[cell] < unvisited }

// dist returns the distance of a cell that has a path.
func (l *labels) dist(cell int32) int {
	if l.of[cell] >= l.far {
		return l.wide[cell]
	}
	return l.first + int(l.of[cell]>>(l.shift&31)) - 1
}

// move returns the number of the last move to a cell that has a path.
func (l *labels) move(cell int32) int { return int(l.of[cell] & (l.queued - 1)) }

// labelOf returns the label of a path that is not settled.
func (l *labels) labelOf(dist, move int) label { return l.at(dist) | l.queued | label(move) }

// improveNear takes a label that is not far, if it is better than the one that a cell has.
// It reports whether its path is also shorter.
func (l *labels) improveNear(cell int32, next label) (shorter bool) {
	old := l.of[cell]
	l.of[cell] = min(old, next)
	return l.isShorter(next, old)
}

// isShorter reports whether a label has a lower level than another.
func (l *labels) isShorter(next, old label) bool { return next < old&^(2*l.queued-1) }

// improveFar is improveNear for a label that is far.
func (l *labels) improveFar(cell int32, dist int, next label) (shorter bool) {
	if l.of[cell] < l.far {
		return false
	}
	if l.wide == nil {
		l.wide = make([]int, len(l.of))
	}
	shorter = l.of[cell] == unvisited || dist < l.wide[cell]
	if shorter || dist == l.wide[cell] && next < l.of[cell] {
		l.of[cell] = next
		l.wide[cell] = dist
	}
	return shorter
}
