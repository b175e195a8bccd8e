package extraset

// An Image is what a step makes of a set of extras. Sets without bits are left over.
type Image [2]Set

// Add puts more extras in the image. It reports false if they would need a third set.
func (m *Image) Add(s Set) bool {
	for i := range m {
		if m[i].Bits == 0 || m[i].Group == s.Group {
			m[i] = Set{m[i].Bits | s.Bits, s.Group}
			return true
		}
	}
	return false
}

// A Memo is a direct-mapped cache of images, by set and step. It grows while it misses.
type Memo struct {
	entries []memoEntry
	misses  int // since it last grew
}

type memoEntry struct {
	from  Set
	step  uint32
	image Image
}

const (
	minMemo = 64
	maxMemo = 1 << 14
)

// Reset empties the memo, in constant time.
func (m *Memo) Reset() { m.resize(minMemo) }

func (m *Memo) resize(size int) {
	if cap(m.entries) < size {
		m.entries = make([]memoEntry, size)
	}
	m.entries = m.entries[:size]
	clear(m.entries)
	m.misses = 0
}

// entry keeps the steps of one set together, for the sake of the processor's cache.
func (m *Memo) entry(from Set, step uint32) *memoEntry {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash := uint32((uint64(from.Group)<<32 | uint64(from.Bits)) * goldenRatio >> 46)
	return &m.entries[(hash+step)&uint32(len(m.entries)-1)]
}

// Find returns the image of a set under a step, or nil.
func (m *Memo) Find(from Set, step uint32) *Image {
	if e := m.entry(from, step); e.from == from && e.step == step {
		return &e.image
	}
	return nil
}

// Add keeps the image of a set under a step.
func (m *Memo) Add(from Set, step uint32, image Image) {
	m.misses++
	if m.misses > len(m.entries) && len(m.entries) < maxMemo {
		m.resize(4 * len(m.entries))
	}
	*m.entry(from, step) = memoEntry{from, step, image}
}
