package combin

import "iter"

// block is the number of elements that Combinations restores in one move.
const block = 8

// Combinations returns an iterator over the ways to choose k of the numbers 0
// to n-1. Each combination is increasing, and they come in lexicographic order.
// k = 0 yields one empty combination, and k > n yields none. It panics if n or
// k is negative.
//
// The slice is reused: it is the caller's to read or change until the next
// iteration. Each step takes O(k) time and allocates nothing.
func Combinations(n, k int) iter.Seq[[]int] {
	// This function is small enough to be inlined, and yield is called in
	// one place only, so that the caller's loop body is inlined in turn.
	checkSizes("Combinations", n, k)
	return func(yield func([]int) bool) {
		if k > n {
			return
		}
		state, buf := ascending(max(k, block)), make([]int, max(k, block))
		last, end := k-1, n
		if k == 0 {
			last, end = 0, 1 // one pass, which writes beyond what is yielded
		}
		for more := true; more; more = nextCombination(state[:k], n) {
			head := [block]int(state)
			for v := state[last]; v < end; v++ {
				// The caller may have changed any element.
				*(*[block]int)(buf) = head
				for i := block; i < last; i++ {
					buf[i] = state[i]
				}
				buf[last] = v
				if !yield(buf[:k:k]) {
					return
				}
			}
			state[last] = end - 1
		}
	}
}

// ascending returns the numbers 0 to k-1, which are the first combination.
func ascending(k int) []int {
	c := make([]int, k)
	for i := range c {
		c[i] = i
	}
	return c
}

// nextCombination turns c into its successor among the combinations of n, and
// reports whether there was one.
func nextCombination(c []int, n int) bool {
	for i := len(c) - 1; i >= 0; i-- {
		if v := c[i]; v < n-len(c)+i {
			for ; i < len(c); i++ {
				v++
				c[i] = v
			}
			return true
		}
	}
	return false
}
