package combin

import (
	"fmt"
	"iter"
	"slices"
)

// CombinationsWithRepetition returns an iterator over the ways to choose k of
// the numbers 0 to n-1 when each may be chosen again. No combination decreases,
// and they come in lexicographic order. k = 0 yields one empty combination;
// otherwise there are Count(n+k-1, k), which is none for n = 0. It panics if n
// or k is negative.
//
// The slice is reused: clone it to keep it. When the loop has run to its end, it holds -1.
// Each step takes O(k) time and allocates nothing.
func CombinationsWithRepetition(n, k int) iter.Seq[[]int] {
	checkSizes("CombinationsWithRepetition", n, k)
	return odometer(k, n == 0 && k > 0, func(digits []int) bool {
		for i := k - 1; i >= 0; i-- {
			if v := digits[i] + 1; v < n {
				for ; i < k; i++ {
					digits[i] = v
				}
				return true
			}
		}
		return false
	})
}

// PermutationsWithRepetition returns an iterator over all nᵏ rows of k numbers
// from 0 to n-1, in lexicographic order: it counts in base n. k = 0 yields one
// empty row, and otherwise n = 0 yields none. It panics if n or k is negative.
//
// The slice is reused: clone it to keep it. When the loop has run to its end, it holds -1.
// Each step takes O(k) time and allocates nothing.
func PermutationsWithRepetition(n, k int) iter.Seq[[]int] {
	checkSizes("PermutationsWithRepetition", n, k)
	return odometer(k, n == 0 && k > 0, func(digits []int) bool {
		return increment(digits, func(int) int { return n })
	})
}

// Product returns an iterator over the rows whose i-th number runs from 0 to
// sizes[i]-1, in lexicographic order: it works like nested loops, where the last size
// is the innermost loop. Without any sizes it yields one empty row, and with a size of
// 0 it yields none. It copies sizes, and panics if one is negative.
//
// The slice is reused: clone it to keep it. When the loop has run to its end, it holds -1.
// Each step takes O(len(sizes)) time and allocates nothing.
func Product(sizes ...int) iter.Seq[[]int] {
	sizes = slices.Clone(sizes)
	for i, size := range sizes {
		if size < 0 {
			panic(fmt.Sprintf("combin.Product: negative argument: sizes[%d] = %d", i, size))
		}
	}
	return odometer(len(sizes), slices.Contains(sizes, 0), func(digits []int) bool {
		return increment(digits, func(i int) int { return sizes[i] })
	})
}

// odometer returns an iterator over k digits that start at zero and move on
// until next reports false. If empty is set, it yields nothing.
func odometer(k int, empty bool, next func(digits []int) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if empty {
			return
		}
		digits, out := make([]int, k), make([]int, k)
		for more := true; more; more = next(digits) {
			copy(out, digits)
			if !yield(out) {
				return
			}
		}
		retire(out)
	}
}

// increment adds one to a number whose i-th digit is below base(i), and reports
// false if it wrapped around.
func increment(digits []int, base func(i int) int) bool {
	for i := len(digits) - 1; i >= 0; i-- {
		digits[i]++
		if digits[i] < base(i) {
			return true
		}
		digits[i] = 0
	}
	return false
}
