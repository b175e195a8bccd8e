package combin

import (
	"fmt"
	"iter"
	"slices"

	"github.com/gridkit/gridkit/internal/misuse"
)

// Choose returns an iterator over the ways to choose k of the items, in the
// order of [Combinations]. Items are told apart by position, so equal items
// give equal choices. k = 0 yields one empty choice, and k > len(items) yields
// none. It panics if k is negative.
//
// Each slice is new, and the caller's to keep. It shares no memory with items, which is
// read again at each step. A step takes O(k) time.
func Choose[T any](items []T, k int) iter.Seq[[]T] {
	checkSizes("Choose", len(items), k)
	// Pick could do this, but then Combinations would not be inlined.
	return func(yield func([]T) bool) {
		free := slab[T]{}
		for c := range Combinations(len(items), k) {
			out := free.cut(k)
			for i, at := range c {
				out[i] = items[at]
			}
			if !yield(out) {
				return
			}
		}
	}
}

// Pick returns an iterator that replaces each number yielded by indexes with
// the item at that index. With [Permutations], for example, it yields orderings
// of the items. The iterator panics on reaching an index that is out of range.
//
// As in [Choose], each slice is the caller's to keep. A step takes time in proportion
// to the slice's length.
func Pick[T any](items []T, indexes iter.Seq[[]int]) iter.Seq[[]T] {
	misuse.CheckFunc("combin.Pick", indexes == nil)
	return func(yield func([]T) bool) {
		free := slab[T]{}
		for list := range indexes {
			out := free.cut(len(list))
			for i, at := range list {
				if at < 0 || at >= len(items) {
					panic(fmt.Sprintf("combin.Pick: index %d is outside %d items", at, len(items)))
				}
				out[i] = items[at]
			}
			if !yield(out) {
				return
			}
		}
	}
}

// A slab is memory from which small slices are cut. To allocate each one would cost
// more than a step of an iterator.
type slab[T any] []T

func (s *slab[T]) cut(n int) []T {
	if len(*s) < n {
		*s = make([]T, max(n, 128))
	}
	piece := (*s)[:n:n]
	*s = (*s)[n:]
	return piece
}

// Collect returns a copy of each slice that seq yields, or nil if it yields none. The
// copies are the caller's to keep, and are independent of each other. Time and memory
// are in proportion to their total length.
//
// Use it in place of [slices.Collect] for the iterators of numbers, which reuse their slice.
func Collect[T any](seq iter.Seq[[]T]) [][]T {
	misuse.CheckFunc("combin.Collect", seq == nil)
	var all [][]T
	for s := range seq {
		all = append(all, slices.Clone(s))
	}
	return all
}
