package combin_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/internal/check"
)

type placement[C any] struct {
	Chosen []int
	Worst  C
	OK     bool
}

func centers[C cmp.Ordered](costs [][]C, k int) (p placement[C]) {
	p.Chosen, p.Worst, p.OK = combin.Centers(costs, k)
	return p
}

// plainCenters prices every client under every combination.
func plainCenters[C cmp.Ordered](costs [][]C, k int) (best placement[C]) {
	for _, sites := range plainCombinations(len(costs), k) {
		paid := make([]C, len(costs[0]))
		for client := range paid {
			paid[client] = costs[sites[0]][client]
			for _, site := range sites {
				paid[client] = min(paid[client], costs[site][client])
			}
		}
		if worst := slices.Max(paid); !best.OK || worst < best.Worst {
			best = placement[C]{sites, worst, true}
		}
	}
	return best
}

// distanceFields returns the walking distances from random sites to all cells
// of an open square.
func distanceFields(rng *rand.Rand, sites, side int) [][]int {
	costs := make([][]int, sites)
	for site := range costs {
		row, col := rng.IntN(side), rng.IntN(side)
		for cell := range side * side {
			dr, dc := cell/side-row, cell%side-col
			costs[site] = append(costs[site], max(dr, -dr)+max(dc, -dc))
		}
	}
	return costs
}

// randomCosts returns costs of both signs that take about spread values.
func randomCosts(rng *rand.Rand, sites, clients, spread int) [][]int {
	costs := make([][]int, sites)
	for site := range costs {
		for range clients {
			costs[site] = append(costs[site], rng.IntN(spread)-spread/2)
		}
	}
	return costs
}

func TestCentersMatchesPlainSearch(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	for trial := range check.Trials(1500) {
		sites := 1 + rng.IntN(8)
		costs := randomCosts(rng, sites, 1+rng.IntN(30), 1<<rng.IntN(8))
		if trial%3 == 0 {
			costs = distanceFields(rng, sites, 1+rng.IntN(8))
		}
		k := 1 + rng.IntN(sites)
		before := combin.Collect(slices.Values(costs))
		got, want := centers(costs, k), plainCenters(before, k)
		if !slices.Equal(got.Chosen, want.Chosen) || got.Worst != want.Worst || !got.OK {
			t.Fatalf("Centers(%v, %d) = %v, want %v", before, k, got, want)
		}
		sameSlices(t, costs, before, "costs after Centers")
	}
}

func TestCentersOfManySites(t *testing.T) {
	t.Parallel()
	costs := distanceFields(rand.New(rand.NewPCG(3, 4)), 70, 9)
	check.Equal(t, centers(costs, 2), plainCenters(costs, 2), "2 of 70 sites")
}

func TestCentersEdges(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		name  string
		costs [][]int
		k     int
		want  placement[int]
	}{
		{"too few sites", [][]int{{1}, {2}}, 3, placement[int]{}},
		{"far too few sites", [][]int{{1}}, math.MaxInt, placement[int]{}},
		{"no sites", nil, 1, placement[int]{}},
		{"a client and no choice", [][]int{{1}}, 0, placement[int]{}},
		{"nothing at all", nil, 0, placement[int]{OK: true}},
		{"no clients and no choice", [][]int{{}}, 0, placement[int]{OK: true}},
		{"no clients", [][]int{{}, nil, {}}, 2, placement[int]{[]int{0, 1}, 0, true}},
		{"all tied", [][]int{{7}, {7}, {7}}, 2, placement[int]{[]int{0, 1}, 7, true}},
		{"out of reach", [][]int{{0, math.MaxInt}, {math.MaxInt, 0}}, 1, placement[int]{[]int{0}, math.MaxInt, true}},
	} {
		check.Equal(t, centers(tt.costs, tt.k), tt.want, "%s", tt.name)
	}
}

func TestCentersOfOtherTypes(t *testing.T) {
	t.Parallel()
	check.Equal(t, centers([][]string{{"a", "z"}, {"m", "c"}}, 1), placement[string]{[]int{1}, "m", true}, "strings")
	nan, inf := math.NaN(), math.Inf(1)
	check.Equal(t, centers([][]float64{{1}, {nan}, {2}}, 1), placement[float64]{[]int{0}, 1, true}, "a NaN for one client")
	costs := [][]float64{{nan, 2.5}, {1, inf}, {3, nan}}
	check.Equal(t, centers(costs, 1), placement[float64]{[]int{1}, inf, true}, "one site among NaNs")
	check.Equal(t, centers(costs, 2), placement[float64]{[]int{0, 1}, 2.5, true}, "two sites among NaNs")
}

func TestCentersRefusesRaggedRows(t *testing.T) {
	t.Parallel()
	check.Panics(t, func() { combin.Centers([][]int{{1, 2}, {1, 2}, {1}}, 1) }, "combin.Centers", "site 2 has 1", "site 0 has 2")
	check.Panics(t, func() { combin.Centers([][]int{{}, {1}}, 5) }, "combin.Centers", "site 1 has 1")
}

func BenchmarkCenters(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 6))
	run := func(kind string, k int, costs func() [][]int) {
		// The time depends on where the sites lie, so several layouts take turns.
		var layouts [8][][]int
		for i := range layouts {
			layouts[i] = costs()
		}
		b.Run(fmt.Sprintf("%s/%dof%d/%d", kind, k, len(layouts[0]), len(layouts[0][0])), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				combin.Centers(layouts[i%len(layouts)], k)
			}
		})
	}
	run("distances", 5, func() [][]int { return distanceFields(rng, 10, 50) })
	run("distances", 5, func() [][]int { return distanceFields(rng, 44, 159) })
	run("distances", 10, func() [][]int { return distanceFields(rng, 23, 159) })
	run("random", 5, func() [][]int { return randomCosts(rng, 10, 2500, 1000) })
	run("random", 5, func() [][]int { return randomCosts(rng, 20, 25000, 1000) })
}
