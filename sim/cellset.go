package sim

import "sync"

// A cellSet is a bitset that is used again. It lists the words that it has touched, so
// that the cost of clearing it depends on its members and not on the size of the grid.
type cellSet struct {
	bitset
	touched []int
}

var cellSets = sync.Pool{New: func() any { return new(cellSet) }}

// borrowCellSet returns an empty set for so many cells.
func borrowCellSet(cells int) *cellSet {
	s := cellSets.Get().(*cellSet)
	if len(s.bitset) < bitsetWords(cells) {
		s.bitset = make(bitset, bitsetWords(cells))
	}
	return s
}

// release clears s, and gives it back.
func (s *cellSet) release() {
	for _, word := range s.touched {
		s.bitset[word] = 0
	}
	s.touched = s.touched[:0]
	cellSets.Put(s)
}

func (s *cellSet) add(i int) {
	if s.bitset[i>>6] == 0 {
		s.touched = append(s.touched, i>>6)
	}
	s.bitset[i>>6] |= 1 << (i & 63)
}

// addRange adds the indexes from one up to, but not including, another.
func (s *cellSet) addRange(from, to int) {
	for i := from; i < to; i++ {
		s.add(i)
	}
}
