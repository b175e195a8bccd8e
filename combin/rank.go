package combin

import (
	"fmt"
	"iter"
	"sort"
)

// Rank returns the position of c among Combinations(n, len(c)), counting from
// 0. The number of combinations need not fit an int; if the rank itself does
// not, Rank returns 0 and false. It panics if n is negative, or unless c is
// increasing and within 0 to n-1. It takes O(len(c)) time, however large n is.
//
// Ranks are a permanent format: a combination has the same rank on every
// platform and in every version of this package. The rank does depend on n.
func Rank(n int, c []int) (int, bool) {
	checkSizes("Rank", n, len(c))
	var rank uint64
	least := 0
	for i, v := range c {
		if v < least || v >= n {
			panic(fmt.Sprintf("combin.Rank: %v is not an increasing list of numbers from 0 to %d", c, n-1))
		}
		rank = saturatingAdd(rank, startingBelow(n-least, len(c)-i, v-least))
		least = v + 1
	}
	return narrow(rank)
}

// Unrank returns the combination at the given position among Combinations(n, k),
// counting from 0. It is the inverse of [Rank], and its results are permanent too. The
// number of combinations need not fit an int. The slice is the caller's to keep. It
// panics if an argument is negative or there is no such rank. It takes O(k log n) time.
func Unrank(n, k, rank int) []int {
	checkSizes("Unrank", n, k)
	if rank < 0 || uint64(rank) >= binomial(n, k) {
		panic(fmt.Sprintf("combin.Unrank: %d choose %d has no rank %d", n, k, rank))
	}
	c := make([]int, k)
	unrank(c, n, uint64(rank))
	return c
}

// Range returns an iterator over the part of Combinations(n, k) whose ranks are
// at least lo and below hi. Ranks past the last combination yield nothing, so
// work may be cut into equal spans with no special case for the last. The
// number of combinations need not fit an int. It panics if an argument is
// negative or lo exceeds hi.
//
// The slice is reused: clone it to keep it. When the loop has run to its end, it holds -1.
// Starting costs one [Unrank]; then each step takes O(k) time and
// allocates nothing.
func Range(n, k, lo, hi int) iter.Seq[[]int] {
	checkSizes("Range", n, k)
	if lo < 0 || lo > hi {
		panic(fmt.Sprintf("combin.Range: invalid ranks: lo = %d, hi = %d", lo, hi))
	}
	return func(yield func([]int) bool) {
		if lo == hi || uint64(lo) >= binomial(n, k) {
			return
		}
		state, out := make([]int, k), make([]int, k)
		unrank(state, n, uint64(lo))
		for range hi - lo {
			copy(out, state)
			if !yield(out) {
				return
			}
			more := nextCombination(state, n)
			if !more {
				break
			}
		}
		retire(out)
	}
}

// unrank sets c to the combination of n that has the given rank, which must
// exist and be below tooMany.
func unrank(c []int, n int, rank uint64) {
	least := 0
	for i := range c {
		left, k := n-least, len(c)-i
		skip := sort.Search(left-k, func(d int) bool { return startingBelow(left, k, d+1) > rank })
		rank -= startingBelow(left, k, skip)
		c[i] = least + skip
		least = c[i] + 1
	}
}

// startingBelow returns how many combinations of k out of n have a first number
// below d, or tooMany if that is less. d must not exceed n.
func startingBelow(n, k, d int) uint64 {
	if all := binomial(n, k); all < tooMany {
		return all - binomial(n-d, k)
	}
	// The two counts may overflow even if their difference fits. So add up, for each j,
	// the combinations that have j numbers below d. After at most 64 terms, none are
	// left or the sum has reached tooMany.
	var sum uint64
	for j := max(1, k-(n-d)); j <= min(d, k) && sum < tooMany; j++ {
		sum = saturatingAdd(sum, mulDiv(binomial(d, j), binomial(n-d, k-j), 1))
	}
	return sum
}
