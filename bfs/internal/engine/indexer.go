package engine

import (
	"fmt"
	"math"
)

// An Indexer maps states to the indexes below Size. States with the same index count as one.
type Indexer[S any] struct {
	Size  int
	Index func(S) int
}

// NewIndexer checks the arguments of the option Indexed.
func NewIndexer[S any](size int, index func(S) int) *Indexer[S] {
	if index == nil {
		panic("bfs: index is nil")
	}
	if size < 0 || size > math.MaxInt32 {
		panic(fmt.Sprintf("bfs: Indexed with size %d, which is negative or does not fit 31 bits", size))
	}
	return &Indexer[S]{size, index}
}

// Of returns the index of s, and panics if that is out of range.
func (x *Indexer[S]) Of(s S) int { return x.Check(s, x.Index(s)) }

// Check returns i, the index of s, and panics if that is out of range. Unlike Of, it is small
// enough to inline.
func (x *Indexer[S]) Check(s S, i int) int {
	if uint(i) >= uint(x.Size) {
		panic(indexError[S]{s, i, x.Size})
	}
	return i
}

type indexError[S any] struct {
	state       S
	index, size int
}

func (e indexError[S]) Error() string {
	return fmt.Sprintf("bfs: index %d of state %v is outside [0, %d)", e.index, e.state, e.size)
}

// Representatives returns a function that replaces a state with the first one of the same
// index that it was given. Its results can be compared with ==, and it needs no array of
// Size elements. If x is nil, the function returns each state as it is.
func (x *Indexer[S]) Representatives() func(S) S {
	if x == nil {
		return func(s S) S { return s }
	}
	first := map[int]S{}
	return func(s S) S {
		i := x.Of(s)
		if _, ok := first[i]; !ok {
			first[i] = s
		}
		return first[i]
	}
}
