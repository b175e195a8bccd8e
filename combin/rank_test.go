package combin_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/internal/check"
)

// bigRank counts the combinations that come after c, and takes them from the
// last rank.
func bigRank(n int, c []int) *big.Int {
	rank := bigCount(n, len(c))
	for i, v := range c {
		rank.Sub(rank, bigCount(n-1-v, len(c)-i))
	}
	return rank.Sub(rank, big.NewInt(1))
}

func checkRank(t *testing.T, n int, c []int, rank int) {
	t.Helper()
	if got, ok := combin.Rank(n, c); got != rank || !ok {
		t.Fatalf("Rank(%d, %v) = %d, %t; want %d", n, c, got, ok, rank)
	}
	if got := combin.Unrank(n, len(c), rank); !slices.Equal(got, c) {
		t.Fatalf("Unrank(%d, %d, %d) = %v, want %v", n, len(c), rank, got, c)
	}
}

func TestRankIsThePositionInCombinations(t *testing.T) {
	t.Parallel()
	for n := range 12 {
		for k := range n + 1 {
			for rank, c := range plainCombinations(n, k) {
				checkRank(t, n, c, rank)
			}
		}
	}
}

// Users store ranks. These values must never change.
func TestRanksArePermanent(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		n    int
		c    []int
		rank int64
	}{
		{0, []int{}, 0},
		{5, []int{0, 1, 4}, 2},
		{5, []int{0, 2, 3}, 3},
		{5, []int{2, 3, 4}, 9},
		{49, []int{3, 11, 19, 27, 35, 43}, 5377694},
		{52, []int{47, 48, 49, 50, 51}, 2598959},
		{1000, []int{17, 256, 300, 512, 777, 999}, 139737816702637},
		{10000, []int{0, 1, 2, 500, 4000, 6000, 9999}, 76860694174388},
	} {
		if tt.rank <= math.MaxInt {
			checkRank(t, tt.n, tt.c, int(tt.rank))
		} else if rank, ok := combin.Rank(tt.n, tt.c); ok {
			t.Errorf("Rank(%d, %v) = %d, want overflow", tt.n, tt.c, rank)
		}
	}
}

func TestRanksWhereTheCountOverflows(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(7, 8))
	for _, size := range [][2]int{{67, 33}, {68, 30}, {100, 50}, {130, 115}, {1000, 9}, {1 << 30, 3}, {math.MaxInt, 2}, {math.MaxInt, 20}} {
		n, k := size[0], size[1]
		ranks := []int{0, 1, math.MaxInt - 1, math.MaxInt}
		for range 20 {
			ranks = append(ranks, rng.Int()>>rng.IntN(30))
		}
		for _, rank := range ranks {
			c := combin.Unrank(n, k, rank)
			if want, fits := asInt(bigRank(n, c)); want != rank || !fits {
				t.Fatalf("Unrank(%d, %d, %d) = %v, whose rank is %v", n, k, rank, c, bigRank(n, c))
			}
			checkRank(t, n, c, rank)
		}
		check.Equal(t, combin.Collect(combin.Range(n, k, math.MaxInt-2, math.MaxInt)),
			[][]int{combin.Unrank(n, k, math.MaxInt-2), combin.Unrank(n, k, math.MaxInt-1)}, "the last ranks of %d choose %d", n, k)
	}
}

func TestRankReportsOverflow(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(9, 10))
	for range check.Trials(500) {
		n := 30 + rng.IntN(50)
		c := rng.Perm(n)[:n/2]
		slices.Sort(c)
		got, ok := combin.Rank(n, c)
		if want, fits := asInt(bigRank(n, c)); got != want || ok != fits {
			t.Fatalf("Rank(%d, %v) = %d, %t; want %d, %t", n, c, got, ok, want, fits)
		}
	}
	c := combin.Unrank(math.MaxInt, 2, math.MaxInt)
	c[1]++
	if rank, ok := combin.Rank(math.MaxInt, c); ok {
		t.Errorf("the rank after math.MaxInt is %d, want overflow", rank)
	}
}

func TestRangeIsASliceOfCombinations(t *testing.T) {
	t.Parallel()
	for n := range 7 {
		for k := range n + 2 {
			all := plainCombinations(n, k)
			for hi := range len(all) + 3 {
				for lo := range hi + 1 {
					want := all[min(lo, len(all)):min(hi, len(all))]
					sameSlices(t, combin.Collect(combin.Range(n, k, lo, hi)), want, "Range(%d, %d, %d, %d)", n, k, lo, hi)
				}
			}
		}
	}
}

func TestRankMisuse(t *testing.T) {
	t.Parallel()
	for _, c := range [][]int{{2, 1}, {1, 1}, {-1, 0}, {0, 4}, {3, 4}, {0, 1, 2, 3, 4}} {
		check.Panics(t, func() { combin.Rank(4, c) }, "combin.Rank", "0 to 3")
	}
	check.Panics(t, func() { combin.Unrank(4, 2, 6) }, "combin.Unrank", "4 choose 2", "rank 6")
	check.Panics(t, func() { combin.Unrank(100, 50, -1) }, "combin.Unrank", "rank -1")
	check.Panics(t, func() { combin.Unrank(2, math.MaxInt, 0) }, "combin.Unrank", "rank 0")
	check.Panics(t, func() { combin.Range(4, 2, -1, 3) }, "combin.Range", "lo = -1")
	check.Panics(t, func() { combin.Range(4, 2, 3, 2) }, "combin.Range", "lo = 3, hi = 2")
}
