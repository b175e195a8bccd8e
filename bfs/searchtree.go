package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// A searchTree knows the level and, if asked, the parent of each state. Its nodes are
// numbered in the order in which they were reached.
type searchTree struct {
	firsts  []int32 // the first node of each level
	parents []int32
	paths   bool
}

func (t *searchTree) resetTree(paths bool) { *t = searchTree{t.firsts[:0], t.parents[:0], paths} }

// beginLevel starts a level at the given node.
func (t *searchTree) beginLevel(first int) { container.Push(&t.firsts, int32(first)) }

// record notes the parent of the next node.
func (t *searchTree) record(parent int) {
	if t.paths {
		container.Push(&t.parents, int32(parent))
	}
}

func (t *searchTree) parent(node int) int { return int(t.parents[node]) }

func (t *searchTree) levelOf(node int) int {
	// Callbacks ask about the neighbours of a state, which are in the last three levels.
	if n := len(t.firsts); n >= 3 && node >= int(t.firsts[n-3]) {
		return n - 3 + oneIf(node >= int(t.firsts[n-2])) + oneIf(node >= int(t.firsts[n-1]))
	}
	after, _ := slices.BinarySearch(t.firsts, int32(node)+1)
	return after - 1
}
