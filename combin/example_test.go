package combin_test

import (
	"context"
	"fmt"
	"math"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/grid"
)

func ExampleCombinations() {
	for c := range combin.Combinations(4, 3) {
		fmt.Println(c)
	}
	// Output:
	// [0 1 2]
	// [0 1 3]
	// [0 2 3]
	// [1 2 3]
}

func ExampleChoose() {
	for pair := range combin.Choose([]string{"rope", "lamp", "map"}, 2) {
		fmt.Println(pair)
	}
	// Output:
	// [rope lamp]
	// [rope map]
	// [lamp map]
}

func ExampleCount() {
	fmt.Println(combin.Count(52, 5))
	fmt.Println(combin.Count(2, 3))
	fmt.Println(combin.Count(100, 50))
	// Output:
	// 2598960 true
	// 0 true
	// 0 false
}

func ExampleCollect() {
	pairs := combin.Collect(combin.Combinations(3, 2))
	fmt.Println(len(pairs), pairs)
	// Output: 3 [[0 1] [0 2] [1 2]]
}

func ExampleBitmasks() {
	for mask := range combin.Bitmasks(4, 2) {
		fmt.Printf("%04b\n", mask)
	}
	// Output:
	// 0011
	// 0101
	// 1001
	// 0110
	// 1010
	// 1100
}

func ExampleRank() {
	fmt.Println(combin.Rank(5, []int{0, 1, 2}))
	fmt.Println(combin.Rank(5, []int{1, 2, 4}))
	// Output:
	// 0 true
	// 7 true
}

func ExampleUnrank() {
	fmt.Println(combin.Unrank(5, 3, 7))
	// Output: [1 2 4]
}

func ExampleRange() {
	const n, k, span = 5, 2, 4
	total, _ := combin.Count(n, k)
	for lo := 0; lo < total; lo += span {
		// Each span could go to another goroutine or machine.
		fmt.Println(lo, combin.Collect(combin.Range(n, k, lo, lo+span)))
	}
	// Output:
	// 0 [[0 1] [0 2] [0 3] [0 4]]
	// 4 [[1 2] [1 3] [1 4] [2 3]]
	// 8 [[2 4] [3 4]]
}

func ExampleCombinationsWithRepetition() {
	fmt.Println(combin.Collect(combin.CombinationsWithRepetition(3, 2)))
	// Output: [[0 0] [0 1] [0 2] [1 1] [1 2] [2 2]]
}

func ExamplePermutations() {
	fmt.Println(combin.Collect(combin.Permutations(3, 2)))
	// Output: [[0 1] [0 2] [1 0] [1 2] [2 0] [2 1]]
}

func ExamplePermutationsWithRepetition() {
	for moves := range combin.Pick([]byte("LR"), combin.PermutationsWithRepetition(2, 2)) {
		fmt.Println(string(moves))
	}
	// Output:
	// LL
	// LR
	// RL
	// RR
}

func ExampleProduct() {
	// One camera can face two ways, and another three.
	fmt.Println(combin.Collect(combin.Product(2, 3)))
	// Output: [[0 0] [0 1] [0 2] [1 0] [1 1] [1 2]]
}

func ExamplePick() {
	letters := []rune("art")
	var words []string
	for word := range combin.Pick(letters, combin.Permutations(len(letters), len(letters))) {
		words = append(words, string(word))
	}
	fmt.Println(words)
	// Output: [art atr rat rta tar tra]
}

// Which two words have the most distinct letters between them?
func ExampleBest() {
	words := []string{"maze", "wall", "door", "exit", "flood"}
	newScorer := func() func([]int) (int, bool) {
		seen := map[rune]bool{} // each worker has its own
		return func(c []int) (int, bool) {
			clear(seen)
			for _, i := range c {
				for _, letter := range words[i] {
					seen[letter] = true
				}
			}
			return len(seen), true
		}
	}
	best, err := combin.Best(context.Background(), len(words), 2, newScorer, combin.BestOptions{})
	if err != nil {
		fmt.Println(err)
		return
	}
	// "exit" and "flood" have eight too, but come later.
	fmt.Println(words[best.Combination[0]], words[best.Combination[1]], best.Score)
	// Output: maze flood 8
}

// Which two coins pay at least 30 with the least change?
func ExampleBest_options() {
	coins := []int{5, 12, 20, 27, 50}
	change := func(c []int) (int, bool) {
		paid := coins[c[0]] + coins[c[1]]
		return paid - 30, paid >= 30
	}
	newScorer := func() func([]int) (int, bool) { return change }
	best, err := combin.Best(context.Background(), len(coins), 2, newScorer, combin.BestOptions{
		Minimize: true,
		Progress: func(done, total int64) {
			if done == total {
				fmt.Println("tried", done)
			}
		},
	})
	fmt.Println(best.Combination, best.Score, best.Found, err)
	// Output:
	// tried 10
	// [0 3] 2 true <nil>
}

func ExampleCenters() {
	// Minutes from each of three possible stations to each of four villages.
	minutes := [][]int{
		{2, 4, 9, 12},
		{6, 3, 5, 8},
		{11, 8, 4, 1},
	}
	fmt.Println(combin.Centers(minutes, 1))
	fmt.Println(combin.Centers(minutes, 2))
	// Output:
	// [1] 8 true
	// [0 2] 4 true
}

// A client that a site cannot reach needs the highest cost. With the usual -1 for
// "unreached", it would look like the cheapest client of all.
func ExampleCenters_unreachable() {
	town, _ := grid.Parse("s.c#s...c")
	isStreet := func(c byte) bool { return c != '#' }
	var costs [][]int
	for _, site := range grid.FindAll(town, 's') {
		steps := bfs.Distances(bfs.OnGrid(town, grid.Orthogonal, isStreet).From(site), town, math.MaxInt)
		var row []int
		for _, client := range grid.FindAll(town, 'c') {
			row = append(row, steps.At(client))
		}
		costs = append(costs, row)
	}
	for k := 1; k <= 2; k++ {
		if sites, worst, _ := combin.Centers(costs, k); worst == math.MaxInt {
			fmt.Println(k, "cannot serve everyone")
		} else {
			fmt.Println(k, "serve everyone within", worst, "from", sites)
		}
	}
	// Output:
	// 1 cannot serve everyone
	// 2 serve everyone within 4 from [0 1]
}
