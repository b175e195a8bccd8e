package combin

import "iter"

// Permutations returns an iterator over the ways to put k distinct numbers from
// 0 to n-1 in a row, in lexicographic order. Permutations(n, n) yields all n!
// orderings. k = 0 yields one empty row, and k > n yields none. It panics if n
// or k is negative.
//
// The slice is reused: clone it to keep it. When the loop has run to its end, it holds -1.
// A step takes O(k) time on average, and memory grows to O(n) as
// higher numbers come into use.
func Permutations(n, k int) iter.Seq[[]int] {
	checkSizes("Permutations", n, k)
	return func(yield func([]int) bool) {
		if k > n {
			return
		}
		p := permuter{n: n, pool: ascending(k), swapped: ascending(k)}
		out := make([]int, k)
		for more := true; more; more = p.next() {
			copy(out, p.pool)
			if !yield(out) {
				return
			}
		}
		retire(out)
	}
}

// A permuter steps through permutations. Each position takes its values in turn
// by swapping with each later place in the pool, which keeps the numbers after
// it in increasing order.
type permuter struct {
	n       int
	pool    []int // the permutation, then the unused numbers met so far
	swapped []int // for each position, the place that it last swapped with
}

// next moves to the next permutation, and reports whether there was one.
func (p *permuter) next() bool {
	for i := len(p.swapped) - 1; i >= 0; i-- {
		if j := p.swapped[i] + 1; j < p.n {
			if j == len(p.pool) {
				p.pool = append(p.pool, j)
			}
			p.pool[i], p.pool[j] = p.pool[j], p.pool[i]
			p.swapped[i] = j
			return true
		}
		// Position i holds its greatest value, which belongs at the end of the sorted
		// pool.
		greatest := p.pool[i]
		copy(p.pool[i:], p.pool[i+1:])
		p.pool[p.n-1] = greatest
		p.swapped[i] = i
	}
	return false
}
