// Package combin enumerates, counts and searches the ways to choose k things
// out of n.
//
// Begin with [Choose], which picks from a slice, or [Combinations], which picks
// from the numbers 0 to n-1:
//
//	for walls := range combin.Choose(emptyCells, 3) {
//		...
//	}
//
// # Enumerating
//
// Each way to take k of n numbers has an iterator. For n = 3 and k = 2:
//
//	Combinations                   01 02       12
//	CombinationsWithRepetition  00 01 02    11 12       22
//	Permutations                   01 02 10    12 20 21
//	PermutationsWithRepetition  00 01 02 10 11 12 20 21 22
//
// [Product] gives each position a range of its own, [Bitmasks] gives combinations
// as bits, and [Pick] turns the numbers into items. The order is always
// lexicographic, and no iterator needs the total to fit an int.
//
// The slices of [Choose] and [Pick] are the caller's to keep. An iterator of numbers
// yields the same slice at every step, so that a step allocates nothing. The loop body
// may change it, and copies what it wants to keep, as [Collect] does. A loop that runs to
// its end leaves -1 in the slice, so that a slice kept by mistake fails as an index.
//
// # Counting and numbering
//
// [Count] is exact, and reports overflow. A combination's rank is its position
// in the order of [Combinations]; [Rank] and [Unrank] convert between the two,
// and [Range] enumerates a span of ranks, so that work can be divided or
// resumed. The order is a permanent format: ranks are safe to store.
//
// # Searching
//
// [Best] scores every combination on all cores. [Centers] chooses the k sites for which
// the highest cost of any client is lowest.
//
// # Goroutines
//
// Every function is safe for concurrent use. An iterator holds no state between
// loops: it may be ranged over again, inside a loop over itself, or by several
// goroutines at once, and each loop has its own slice.
package combin
