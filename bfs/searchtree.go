package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// noParent is the parent of a start.
const noParent = -1

// A searchTree knows the level and, if asked, the parent of each numbered state.
type searchTree struct {
	firsts  []int32 // the first number of each level
	parents []int32
	paths   bool
}

func (l *searchTree) reset(paths bool) { *l = searchTree{l.firsts[:0], l.parents[:0], paths} }

// beginLevel starts a level at the given number.
func (l *searchTree) beginLevel(first int) { container.Push(&l.firsts, int32(first)) }

// record notes the parent of the next state.
func (l *searchTree) record(parent int) {
	if l.paths {
		container.Push(&l.parents, int32(parent))
	}
}

func (l *searchTree) levelOf(number int) int {
	after, _ := slices.BinarySearch(l.firsts, int32(number)+1)
	return after - 1
}

// trace returns the path that ends at a state, by the parents of a searchTree.
func trace[S any](parents []int32, last int, state func(number int) S) []S {
	length := 0
	for n := last; n != noParent; n = int(parents[n]) {
		length++
	}
	path := make([]S, length)
	for n := last; n != noParent; n = int(parents[n]) {
		length--
		path[length] = state(n)
	}
	return path
}
