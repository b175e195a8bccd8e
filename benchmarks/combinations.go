package main

import (
	"math/rand/v2"

	gonum "gonum.org/v1/gonum/stat/combin"

	"github.com/gridkit/gridkit/combin"
)

func combinationsAgainstGonum(*rand.Rand) pair {
	return versus(func() int { return sumOfEnds(30, 7) }, func() int { return gonumSumOfEnds(30, 7) })
}

// sumOfEnds adds up the first and last number of every combination. It is kept
// out of line so that, as in most programs, n and k are not constants.
//
//go:noinline
func sumOfEnds(n, k int) (sum int) {
	for c := range combin.Combinations(n, k) {
		sum += c[0] + c[k-1]
	}
	return sum
}

//go:noinline
func gonumSumOfEnds(n, k int) (sum int) {
	c := make([]int, k)
	for generator := gonum.NewCombinationGenerator(n, k); generator.Next(); {
		generator.Combination(c)
		sum += c[0] + c[k-1]
	}
	return sum
}
