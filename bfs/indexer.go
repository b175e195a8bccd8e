package bfs

import (
	"fmt"
	"math"
)

// An indexer is what the user told Indexed.
type indexer[S any] struct {
	size  int
	index func(S) int
}

func newIndexer[S any](size int, index func(S) int) *indexer[S] {
	require(index != nil, "index")
	if size < 0 || size > math.MaxInt32 {
		panic(fmt.Sprintf("bfs: Indexed with size %d, which is negative or does not fit 31 bits", size))
	}
	return &indexer[S]{size, index}
}

// of returns the index of s. Inner loops spell it out, since it is too big to inline.
func (x *indexer[S]) of(s S) int {
	i := x.index(s)
	if uint(i) >= uint(x.size) {
		panic(x.outOfRange(s, i))
	}
	return i
}

func (x *indexer[S]) outOfRange(s S, i int) string {
	return fmt.Sprintf("bfs: index %d of state %v is outside [0, %d)", i, s, x.size)
}
