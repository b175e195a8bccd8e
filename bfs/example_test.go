package bfs_test

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

func mustParse(text string) *grid.Grid[byte] {
	g, err := grid.Parse(text)
	if err != nil {
		panic(err)
	}
	return g
}

func isOpen(c byte) bool { return c != '#' }

// doubleOrAdd is an endless space: from n, go to n+1 or 2n.
func doubleOrAdd(n, _ int, visit func(int)) {
	visit(n + 1)
	visit(2 * n)
}

func ExampleOnGrid() {
	maze, _ := grid.Parse(`
		S.#.
		.##E
		....`)
	start, _ := grid.Find(maze, 'S')
	exit, _ := grid.Find(maze, 'E')
	fmt.Println(bfs.OnGrid(maze, grid.Orthogonal, func(c byte) bool { return c != '#' }).From(start).Dist(exit))
	// Output: 6 true
}

// Measure 4 litres with two jugs, which hold 3 and 5 litres.
func ExampleNew() {
	type jugs struct{ small, big int }
	search := bfs.New(func(j jugs, _ int, visit func(jugs)) {
		visit(jugs{3, j.big})
		visit(jugs{j.small, 5})
		visit(jugs{0, j.big})
		visit(jugs{j.small, 0})
		all := j.small + j.big
		visit(jugs{min(all, 3), all - min(all, 3)})
		visit(jugs{all - min(all, 5), min(all, 5)})
	})
	goal, _, _ := search.From(jugs{}).Find(func(j jugs) bool { return j.big == 4 })
	fmt.Println(search.Path(goal))
	// Output: [{0 0} {0 5} {3 2} {0 2} {2 0} {2 5} {3 4}]
}

// A step forward costs 1, and a turn to the left or right costs 10.
func ExampleWeighted() {
	maze := mustParse("...\n.#.\n...")
	type robot struct{ pos, heading grid.Point }
	search := bfs.Weighted(func(r robot, _ int, visit func(robot, int)) {
		visit(robot{r.pos, r.heading.TurnLeft()}, 10)
		visit(robot{r.pos, r.heading.TurnRight()}, 10)
		if ahead := r.pos.Add(r.heading); maze.AtOr(ahead, '#') != '#' {
			visit(robot{ahead, r.heading}, 1)
		}
	}).From(robot{grid.Pt(0, 0), grid.Right})
	_, cost, ok := search.Find(func(r robot) bool { return r.pos == grid.Pt(2, 2) })
	fmt.Println(cost, ok)
	// Output: 14 true
}

// The door D opens only for a walker who has picked up the key k.
func ExampleAugmented() {
	hall, _ := grid.Parse("k.S.DE")
	search := bfs.Augmented(hall, grid.Orthogonal, func(hasKey bool, _ grid.Point, to byte) (bool, bool) {
		return hasKey || to == 'k', hasKey || to != 'D'
	})
	fmt.Println(search.From(bfs.At(grid.Pt(0, 2), false)).Dist(bfs.At(grid.Pt(0, 5), true)))
	// Output: 7 true
}

// The walker may break one wall.
func ExampleBudgeted() {
	maze, _ := grid.Parse(`
		.#.
		.#.
		...`)
	search := bfs.Budgeted(maze, grid.Orthogonal, func(_ grid.Point, to byte) (int, bool) {
		if to == '#' {
			return 1, true
		}
		return 0, true
	}).From(bfs.At(grid.Pt(0, 0), 1))
	fmt.Println(bfs.Positions(search.Path(bfs.At(grid.Pt(0, 2), 0))))
	fmt.Println(search.Dist(bfs.At(grid.Pt(0, 2), 1))) // without breaking a wall
	// Output:
	// [(0,0) (0,1) (0,2)]
	// 6 true
}

// To search from both ends, give a second function that lists the moves backwards.
func ExampleBidirectional() {
	undo := func(n, _ int, visit func(int)) {
		visit(n - 1)
		if n%2 == 0 {
			visit(n / 2)
		}
	}
	fmt.Println(bfs.Bidirectional(doubleOrAdd, undo).From(1).Route(100))
	// Output: [1 2 3 6 12 24 25 50 100] 8 true
}

// Find the shortest multiple of 7 whose digits are all 0 or 1. States with the same index
// count as one, so the search meets only 7 states, one for each remainder.
func ExampleSearch_Indexed() {
	search := bfs.New(func(n, _ int, visit func(int)) {
		visit(10 * n)
		visit(10*n + 1)
	}).Indexed(7, func(n int) int { return n % 7 })
	fmt.Println(search.From(1).Find(func(n int) bool { return n%7 == 0 }))
	// Output: 1001 3 true
}

func ExampleSearch_From() {
	maze := mustParse(".....")
	search := bfs.OnGrid(maze, grid.Orthogonal, isOpen)
	fmt.Println(search.From(grid.Pt(0, 0), grid.Pt(0, 4)).Dist(grid.Pt(0, 3)))
	maze.Set(grid.Pt(0, 2), '#')
	fmt.Println(search.From(grid.Pt(0, 0)).Dist(grid.Pt(0, 3)))
	// Output:
	// 1 true
	// 0 false
}

// One fire starts at time 0, and another at time 3. When does each cell begin to burn?
func ExampleSearch_FromCosts() {
	wood := mustParse("0......3")
	fires := grid.FindAllFunc(wood, func(c byte) bool { return c != '.' })
	search := bfs.OnGrid(wood, grid.Orthogonal, isOpen)
	search.FromCosts(slices.Values(fires), func(p grid.Point) int { return int(wood.At(p) - '0') })
	fmt.Println(bfs.Distances(search, wood, -1))
	// Output: 0 1 2 3 4 5 4 3
}

func ExampleSearch_Dist() {
	fmt.Println(bfs.New(doubleOrAdd).From(1).Dist(1000))
	// Output: 14 true
}

func ExampleSearch_Path() {
	path := bfs.OnGrid(mustParse("..\n#."), grid.Orthogonal, isOpen).From(grid.Pt(0, 0)).Path(grid.Pt(1, 1))
	fmt.Println(path, bfs.Moves(path))
	// Output: [(0,0) (0,1) (1,1)] [(0,1) (1,0)]
}

func ExampleSearch_Find() {
	fmt.Println(bfs.New(doubleOrAdd).From(1).Find(func(n int) bool { return n > 100 }))
	// Output: 128 7 true
}

func ExampleSearch_Nearest() {
	sea := mustParse("...\nf.f\n.f.")
	isFish := func(p grid.Point) bool { return sea.At(p) == 'f' }
	fmt.Println(bfs.OnGrid(sea, grid.Orthogonal, isOpen).From(grid.Pt(1, 1)).Nearest(isFish, grid.Point.Compare))
	// Output: (1,0) 1 true
}

func ExampleSearch_Layers() {
	for d, layer := range bfs.New(doubleOrAdd).From(2).Layers() {
		fmt.Println(d, slices.Sorted(slices.Values(layer)))
		if d == 2 {
			break
		}
	}
	// Output:
	// 0 [2]
	// 1 [3 4]
	// 2 [5 6 8]
}

// List the cells that are at most two steps from the start.
func ExampleSearch_All() {
	maze := mustParse("..#\n#..")
	for p, d := range bfs.OnGrid(maze, grid.Orthogonal, isOpen).MaxDist(2).From(grid.Pt(0, 0)).All() {
		fmt.Println(p, d)
	}
	// Output:
	// (0,0) 0
	// (0,1) 1
	// (1,1) 2
}

func ExampleSearch_Run() {
	fmt.Println(bfs.OnGrid(grid.New[byte](3, 3), grid.Knight, isOpen).From(grid.Pt(0, 0)).Run())
	// Output: 8
}

func ExampleSearch_Seen() {
	search := bfs.New(doubleOrAdd).From(1)
	search.Dist(8)
	fmt.Println(search.Seen(6))
	fmt.Println(search.Seen(7))
	// Output:
	// 3 true
	// 0 false
}

func ExampleSearch_Err() {
	search := bfs.New(doubleOrAdd).MaxDist(10).From(1)
	_, ok := search.Dist(-1)
	fmt.Println(ok, search.Err())
	// Output: false bfs: stopped at the distance limit
}

func ExampleSearch_AllPaths() {
	coins, _ := grid.ParseDigits("013\n520")
	paths := bfs.OnGrid(coins, grid.Orthogonal, func(int) bool { return true }).From(grid.Pt(0, 0)).AllPaths(grid.Pt(1, 2))
	fmt.Println(paths.Count(), len(paths.States()))
	fmt.Println(paths.Best(coins.At))
	// Output:
	// 3 6
	// [(0,0) (1,0) (1,1) (1,2)] 7 true
}

func ExampleSearch_AllPathsFunc() {
	paths := bfs.New(doubleOrAdd).From(3).AllPathsFunc(func(n int) bool { return n >= 8 })
	fmt.Println(slices.SortedFunc(paths.All(), slices.Compare))
	// Output: [[3 4 8] [3 6 12]]
}

// A step costs the number in the cell that it enters. Counting can be slow when cells
// that cost 0 are next to each other, so it gets a deadline.
func ExamplePaths_CountContext() {
	tolls, _ := grid.ParseDigits("001\n001")
	search := bfs.Terrain(tolls, grid.Orthogonal, func(_ grid.Point, toll int) (int, bool) { return toll, true })
	paths := search.From(grid.Pt(0, 0)).AllPaths(grid.Pt(1, 2))

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	fmt.Println(paths.CountContext(ctx))
	// Output: 2 <nil>
}

// Of the cheapest paths, take the one that visits the most cells.
func ExamplePaths_BestContext() {
	tolls, _ := grid.ParseDigits("001\n001")
	search := bfs.Terrain(tolls, grid.Orthogonal, func(_ grid.Point, toll int) (int, bool) { return toll, true })
	paths := search.From(grid.Pt(0, 0)).AllPaths(grid.Pt(0, 2))

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	fmt.Println(paths.BestContext(ctx, func(grid.Point) int { return 1 }))
	// Output: [(0,0) (1,0) (1,1) (0,1) (0,2)] 5 <nil>
}

func ExampleDistances() {
	maze := mustParse(".#.\n...")
	fmt.Println(bfs.Distances(bfs.OnGrid(maze, grid.Orthogonal, isOpen).From(grid.Pt(0, 0)), maze, -1))
	// Output:
	//  0 -1  4
	//  1  2  3
}

// Inside the loop, the search can give the path to any state that it has found.
func ExampleSearch_Layers_paths() {
	search := bfs.New(doubleOrAdd).MaxDist(2).From(3)
	for _, layer := range search.Layers() {
		fmt.Println(search.Path(slices.Max(layer)))
	}
	// Output:
	// [3]
	// [3 6]
	// [3 6 12]
}

// The first three layers have 1, 2 and 3 states. The third would pass the limit, so the
// search leaves all of it out.
func ExampleSearch_MaxStates() {
	search := bfs.New(doubleOrAdd).MaxStates(5).From(2)
	fmt.Println(search.Run(), search.Err())
	// Output: 3 bfs: stopped at the limit on states
}

func ExampleSearch_Context() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Millisecond)
	defer cancel()
	search := bfs.New(func(n, _ int, visit func(int)) { visit(n + 1) }).Context(ctx).From(0)
	_, ok := search.Dist(-1)
	fmt.Println(ok, search.Err())
	// Output: false context deadline exceeded
}
