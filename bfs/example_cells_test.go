package bfs_test

import (
	"fmt"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// The search shares the mask, so the next run sees that a cell was closed.
func ExampleOnMask() {
	open := grid.MaskOf(mustParse("...\n.#.\n..."), isOpen)
	search := bfs.OnMask(open, grid.Orthogonal)
	fmt.Println(search.From(grid.Pt(0, 0)).Dist(grid.Pt(0, 2)))
	open.Set(grid.Pt(0, 1), false)
	fmt.Println(search.From(grid.Pt(0, 0)).Dist(grid.Pt(0, 2)))
	// Output:
	// 2 true
	// 6 true
}

// A step into the swamp costs 5, so the longer way around it is cheaper.
func ExampleTerrain() {
	land := mustParse(`
		.~~.
		.#~.
		....`)
	costs := map[byte]int{'.': 1, '~': 5}
	search := bfs.Terrain(land, grid.Orthogonal, func(_ grid.Point, to byte) (int, bool) {
		cost, ok := costs[to]
		return cost, ok
	}).From(grid.Pt(0, 0))
	fmt.Println(search.Dist(grid.Pt(0, 3)))
	fmt.Println(search.Path(grid.Pt(0, 3)))
	// Output:
	// 7 true
	// [(0,0) (1,0) (2,0) (2,1) (2,2) (2,3) (1,3) (0,3)]
}

// Each digit is a height. A step may go up by at most 1.
func ExampleTerrainFunc() {
	hills, _ := grid.ParseDigits("129\n434")
	search := bfs.TerrainFunc(hills, grid.Orthogonal, func(from, to grid.Point, _ int) (int, bool) {
		return 1, hills.At(to) <= hills.At(from)+1
	})
	fmt.Println(search.From(grid.Pt(0, 0)).Dist(grid.Pt(1, 0)))
	// Output: 3 true
}

// Each room opens at the time that it shows, and the walker waits at its door.
func ExampleTerrainFunc_waiting() {
	opens, _ := grid.ParseDigits("040\n900")
	search := bfs.TerrainFunc(opens, grid.Orthogonal, func(_, to grid.Point, now int) (int, bool) {
		wait := max(0, opens.At(to)-now)
		return wait + 1, true
	})
	fmt.Println(search.From(grid.Pt(0, 0)).Dist(grid.Pt(1, 2)))
	// Output: 7 true
}

func ExampleSearch_NoCornerCutting() {
	search := bfs.OnGrid(mustParse("..\n#."), grid.King, isOpen)
	fmt.Println(search.From(grid.Pt(0, 0)).Path(grid.Pt(1, 1)))
	fmt.Println(search.NoCornerCutting().From(grid.Pt(0, 0)).Path(grid.Pt(1, 1)))
	// Output:
	// [(0,0) (1,1)]
	// [(0,0) (0,1) (1,1)]
}

// Contest problems often ask for -1 if there is no path.
func ExampleSearch_DistOr() {
	search := bfs.OnGrid(mustParse("...#."), grid.Orthogonal, isOpen).From(grid.Pt(0, 0))
	fmt.Println(search.DistOr(grid.Pt(0, 2), -1), search.DistOr(grid.Pt(0, 4), -1))
	// Output: 2 -1
}

// One search from the player gives every monster its next step.
func ExampleSearch_Parent() {
	level := mustParse(`
		M.@#M
		##.##
		M..##`)
	player, _ := grid.Find(level, '@')
	search := bfs.OnGrid(level, grid.Orthogonal, isOpen).From(player)
	for _, monster := range grid.FindAll(level, 'M') {
		if step, ok := search.Parent(monster); ok {
			fmt.Println(monster, "steps to", step)
		} else {
			fmt.Println(monster, "stays")
		}
	}
	// Output:
	// (0,0) steps to (0,1)
	// (0,4) stays
	// (2,0) steps to (2,1)
}

// A walker pays for the cell that it enters, and more on a diagonal. The search
// runs the other way, from the goal, so it charges for the cell that it leaves.
func ExampleSearch_Parent_reversed() {
	mud, _ := grid.ParseDigits("51\n51")
	goal, walker := grid.Pt(0, 0), grid.Pt(1, 1)
	search := bfs.TerrainFunc(mud, grid.King, func(from, to grid.Point, _ int) (int, bool) {
		if from.Manhattan(to) == 2 {
			return 14 * mud.At(from), true
		}
		return 10 * mud.At(from), true
	}).From(goal)
	fmt.Println(search.Parent(walker))
	fmt.Println(search.Dist(walker))
	// Output:
	// (0,1) true
	// 60 true
}

// Each cell belongs to the town that is the fewest steps away.
func ExampleSearch_Source() {
	land := mustParse(`
		A#...B
		.#.##.
		......`)
	towns := grid.FindAllFunc(land, func(c byte) bool { return c == 'A' || c == 'B' })
	search := bfs.OnGrid(land, grid.Orthogonal, isOpen).From(towns...)
	owners := land.Clone()
	for p := range land.All() {
		if town, ok := search.Source(p); ok {
			owners.Set(p, land.At(town))
		}
	}
	fmt.Println(owners)
	// Output:
	// A#BBBB
	// A#B##B
	// AAABBB
}

// A game can reuse one grid of distances in every turn.
func ExampleDistancesInto() {
	hall := mustParse("....#.")
	search := bfs.OnGrid(hall, grid.Orthogonal, isOpen)
	toPlayer := grid.New[int](hall.Rows(), hall.Cols())
	for _, player := range []grid.Point{grid.Pt(0, 0), grid.Pt(0, 1)} {
		bfs.DistancesInto(toPlayer, search.From(player), 9)
		fmt.Println(toPlayer)
	}
	// Output:
	// 0 1 2 3 9 9
	// 1 0 1 2 9 9
}

// Reduce a maze to a graph of its junctions and dead ends. A path may not pass through a
// junction, so two of them have a distance only if a corridor joins them directly.
func ExampleDistancesAmong() {
	maze := mustParse(`
		.......
		##.##.#
		##....#`)
	isJunction := func(p grid.Point) bool {
		return isOpen(maze.At(p)) && grid.CountNeighborsFunc(maze, p, grid.Orthogonal, isOpen) != 2
	}
	var junctions []grid.Point
	for p := range maze.All() {
		if isJunction(p) {
			junctions = append(junctions, p)
		}
	}
	corridors := bfs.TerrainFunc(maze, grid.Orthogonal, func(from, to grid.Point, dist int) (int, bool) {
		return 1, isOpen(maze.At(to)) && (dist == 0 || !isJunction(from))
	})
	for i, lengths := range bfs.DistancesAmong(corridors, junctions, -1) {
		fmt.Println(junctions[i], lengths)
	}
	// Output:
	// (0,0) [0 2 -1 -1]
	// (0,2) [2 0 3 -1]
	// (0,5) [-1 3 0 1]
	// (0,6) [-1 -1 1 0]
}

// The walker may arrive at the exit with any keys. It needs the key a for the door A, and
// does not need the key b.
func ExampleFindAt() {
	hall := mustParse("ba.@A.>")
	search := bfs.Augmented(hall, grid.Orthogonal, func(keys int, _ grid.Point, to byte) (int, bool) {
		switch to {
		case 'a', 'b':
			return keys | 1<<(to-'a'), true
		case 'A', 'B':
			return keys, keys&(1<<(to-'A')) != 0
		}
		return keys, true
	})
	start, _ := grid.Find(hall, '@')
	exit, _ := grid.Find(hall, '>')
	end, steps, ok := bfs.FindAt(search.From(bfs.At(start, 0)), exit)
	fmt.Printf("keys %02b after %d steps, %t\n", end.Extra, steps, ok)
	// Output: keys 01 after 7 steps, true
}
