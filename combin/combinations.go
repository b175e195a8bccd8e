package combin

import "iter"

// unrolled is the number of elements that Combinations restores without a loop.
const unrolled = 4

// Combinations returns an iterator over the ways to choose k of the numbers 0
// to n-1. Each combination is increasing, and they come in lexicographic order.
// k = 0 yields one empty combination, and k > n yields none. It panics if n or
// k is negative.
//
// The slice is reused: clone it to keep it. When the loop has run to its end, it holds -1.
// Each step takes O(k) time and allocates nothing.
func Combinations(n, k int) iter.Seq[[]int] {
	// This function is small enough to be inlined, and yield is called in
	// one place only, so that the caller's loop body is inlined in turn.
	checkSizes("Combinations", n, k)
	return func(yield func([]int) bool) {
		if k > n {
			return
		}
		state := ascending(max(k, unrolled))
		buf := make([]int, len(state))
		last, end := k-1, n
		if k == 0 {
			last, end = 0, 1 // one pass, which yields the empty combination
		}
		out := buf[:k:k]
		front, back := (*[unrolled]int)(buf), &buf[last]
		// All but the last element are a combination of n-1. For each of those,
		// the last element runs through the numbers that remain.
		for more := true; more; more = nextCombination(state[:last], n-1) {
			v := 0
			if last > 0 {
				v = state[last-1] + 1
			}
			a, b, c, d := state[0], state[1], state[2], state[3]
			for ; v < end; v++ {
				// The caller may have changed any element, so all are written.
				front[0], front[1], front[2], front[3] = a, b, c, d
				for i := unrolled; i < last; i++ {
					buf[i] = state[i]
				}
				*back = v
				if !yield(out) {
					return
				}
			}
		}
		retire(out)
	}
}

// retire fills a reused slice with -1 after its last use. A caller that kept the slice
// then fails at once when it indexes with it, and does not go on with the last values.
func retire(indexes []int) {
	for i := range indexes {
		indexes[i] = -1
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
