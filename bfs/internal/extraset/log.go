package extraset

import (
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// A Log lists the arrivals of a run in order, so that an arrival's position tells its
// level. Each entry leads back to the one before it at the same site.
//
// A short entry is one word: a distance back, and below it the bit of a single extra.
// A long entry is two: long plus the distance back, and then a set of bits.
type Log struct{ words container.PagedList[uint32] }

const (
	long      = 1 << 31
	shortBack = long / 32
)

// Reset empties the log. Position 0 stands for no entry.
func (l *Log) Reset() {
	l.words.Len = 0
	l.words.Add(0)
	l.words.Add(0)
}

// Len returns the position of the next entry.
func (l *Log) Len() int { return l.words.Len }

// Add notes that some extras have arrived at the site of r.
func (l *Log) Add(r *Record, extras uint32, alwaysLong bool) {
	position := l.words.Len
	back := uint32(position) - uint32(r.Latest)
	r.Latest = int32(position)
	word := back*32 + uint32(bits.TrailingZeros32(extras))
	if alwaysLong || extras&(extras-1) != 0 || back >= shortBack {
		l.words.Add(long + back)
		word = extras
	}
	l.words.Add(word)
}

// Find returns the position at which an extra, given as its bit, arrived at the site of r.
// It returns 0 if that is not in the log. It looks at 32 entries at most.
func (l *Log) Find(r Record, extra uint32) int {
	if r.Seen&extra == 0 {
		return 0
	}
	position := int(r.Latest)
	for position != 0 {
		word := *l.words.At(position)
		extras, back := uint32(1)<<(word%32), word/32
		if word >= long {
			extras = *l.words.At(position + 1)
			back = word - long
		}
		if extras&extra != 0 {
			break
		}
		position -= int(back)
	}
	return position
}
