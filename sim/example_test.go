package sim_test

import (
	"fmt"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

func ExampleRegion_Sides() {
	garden, _ := grid.Parse(`
		aaab
		acab
		aaab
		bbbb`)
	for _, plot := range sim.Regions(garden, grid.Orthogonal) {
		fmt.Printf("%c has %d sides\n", garden.At(plot.First), plot.Sides())
	}
	// Output:
	// a has 8 sides
	// b has 6 sides
	// c has 4 sides
}

func ExampleVisible() {
	room, _ := grid.Parse(`
		.........
		.........
		@.#......
		.........
		.........`)
	player, _ := grid.Find(room, '@')
	seen := grid.NewMask(room.Rows(), room.Cols())
	sim.Visible(seen, grid.MaskOf(room, func(c byte) bool { return c != '#' }), player, 7)
	for p := range room.All() {
		if !seen.At(p) {
			room.Set(p, '?')
		}
	}
	for row := range room.Rows() {
		fmt.Println(string(room.Row(row)))
	}
	// Output:
	// .......??
	// .....????
	// @.#??????
	// .....????
	// .......??
}

func ExampleFlood() {
	g, _ := grid.Parse("*.#.\n..#.")
	reached := grid.MaskOf(g, func(c byte) bool { return c == '*' })
	sim.Flood(reached, grid.MaskOf(g, func(c byte) bool { return c == '.' }), grid.Orthogonal)
	fmt.Println(reached)
	// Output:
	// ##..
	// ##..
}

func ExampleCutoffs() {
	g, _ := grid.Parse(`
		*.#..
		.....`)
	fire := grid.MaskOf(g, func(c byte) bool { return c == '*' })
	wood := grid.MaskOf(g, func(c byte) bool { return c == '.' })
	for p, saved := range sim.Cutoffs(fire, wood, grid.Orthogonal) {
		if saved > 1 {
			fmt.Println("a break at", p, "saves", saved)
		}
	}
	// Output:
	// a break at (1,1) saves 6
	// a break at (1,2) saves 5
	// a break at (1,3) saves 4
}

func ExampleSeparators() {
	field, _ := grid.Parse(`
		S.#..
		.....
		..#.G`)
	open := grid.MaskOf(field, func(c byte) bool { return c != '#' })
	spawn, _ := grid.Find(field, 'S')
	goal, _ := grid.Find(field, 'G')
	cells, ok := sim.Separators(open, spawn, goal, grid.Orthogonal)
	fmt.Println("no tower on", cells, ok)
	// Output: no tower on [(1,1) (1,2) (1,3)] true
}

func ExampleFill() {
	g, _ := grid.Parse("..#.\n.#..")
	fmt.Println(sim.Fill(g, grid.Pt(0, 0), '~', grid.Orthogonal))
	fmt.Println(g)
	// Output:
	// 3
	// ~~#.
	// ~#..
}

func ExampleRegions() {
	garden, _ := grid.Parse("AAB\nABB\nCCA")
	for _, r := range sim.Regions(garden, grid.Orthogonal) {
		fmt.Printf("%c: area %d, perimeter %d\n", garden.At(r.First), len(r.Cells), r.Perimeter)
	}
	// Output:
	// A: area 3, perimeter 8
	// B: area 3, perimeter 8
	// C: area 2, perimeter 6
	// A: area 1, perimeter 4
}

func ExampleRegionsOf() {
	heights, _ := grid.ParseDigits("1200\n0003\n4000")
	islands := sim.RegionsOf(heights, grid.King, func(h int) bool { return h > 0 })
	fmt.Println(sim.Labels(islands, heights, -1))
	// Output:
	//  0  0 -1 -1
	// -1 -1 -1  1
	//  2 -1 -1 -1
}

// Neighbours unite if they differ by between 2 and 3.
func ExampleRegionsFunc() {
	people, _ := grid.ParseDigits("1369\n1199")
	for _, union := range sim.RegionsFunc(people, grid.Orthogonal, func(a, b int) bool {
		return 2 <= max(a-b, b-a) && max(a-b, b-a) <= 3
	}) {
		fmt.Println(union.Cells)
	}
	// Output:
	// [(0,0) (0,1) (0,2) (0,3) (1,1) (1,2)]
	// [(1,0)]
	// [(1,3)]
}

func ExampleRegionsWild() {
	blocks, _ := grid.Parse("a*b*a")
	for _, r := range sim.RegionsWild(blocks, grid.Orthogonal, '*') {
		fmt.Printf("%c %v\n", blocks.At(r.First), r.Cells)
	}
	// Output:
	// a [(0,0) (0,1)]
	// b [(0,1) (0,2) (0,3)]
	// a [(0,3) (0,4)]
}

func ExampleClearGroups() {
	gems, _ := grid.Parse("abb\nccb\naca")
	fmt.Println(sim.Clearable(gems, grid.Orthogonal, 4, '.'), sim.ClearGroups(gems, grid.Orthogonal, 3, '.'))
	fmt.Println(gems)
	// Output:
	// 0 6
	// a..
	// ...
	// a.a
}

func ExampleFall() {
	g, _ := grid.Parse("ab\n.#\nc.\n..")
	sim.Fall(g, grid.Down, '.', '#')
	fmt.Println(g)
	// Output:
	// .b
	// .#
	// a.
	// c.
}

func ExampleRefill() {
	g, _ := grid.Parse("..\n.x")
	rest, _ := sim.Refill(g, g.Sweep(grid.Up), '.', []byte("12345"))
	fmt.Println(g)
	fmt.Println(string(rest))
	// Output:
	// 23
	// 1x
	// 45
}

func ExampleRotate() {
	g, _ := grid.Parse("ab.\ncd.")
	sim.Rotate(g.Window(grid.Pt(0, 0), 2, 2), 1)
	fmt.Println(g)
	// Output:
	// ca.
	// db.
}

func ExampleShiftRing() {
	g, _ := grid.Parse("abcd\nj..e\nihgf")
	sim.ShiftRing(g, 1)
	fmt.Println(g)
	// Output:
	// jabc
	// i..d
	// hgfe
}

func ExampleSpiral() {
	g, n := grid.New[int](3, 3), 0
	for p := range sim.Spiral(g) {
		n++
		g.Set(p, n)
	}
	fmt.Println(g)
	// Output:
	// 1 2 3
	// 8 9 4
	// 7 6 5
}

// One generation of the Game of Life.
func ExampleStep() {
	life, _ := grid.ParseDigits("000\n111\n000")
	sim.Step(life, func(p grid.Point, alive int) int {
		near := grid.CountNeighbors(life, p, grid.King, 1)
		if near == 3 || near+alive == 3 {
			return 1
		}
		return 0
	})
	fmt.Println(life)
	// Output:
	// 0 1 0
	// 0 1 0
	// 0 1 0
}

func ExampleRepeat() {
	belt, _ := grid.Parse("abc\nfed")
	sim.Repeat(belt, 1_000_000_000, func() { sim.ShiftRing(belt, 1) })
	fmt.Println(belt)
	// Output:
	// cde
	// baf
}

// A round that makes a new grid copies it back, because Repeat watches the cells of g.
func ExampleRepeat_copy() {
	g, _ := grid.Parse("ab\ncd")
	sim.Repeat(g, 3, func() { grid.Copy(g, g.Rotated(1)) })
	fmt.Println(g)
	// Output:
	// bd
	// ac
}

func ExampleCycle() {
	double := func(n int) int { return 2 * n % 100 }
	fmt.Println(sim.Cycle(1, double))
	fmt.Println(sim.Iterate(1, 1_000_000_000, double))
	// Output:
	// 2 20
	// 76
}

func ExampleComponents() {
	sea, _ := grid.Parse(`
		##..#
		....#
		.#...`)
	land := grid.MaskOf(sea, func(c byte) bool { return c == '#' })
	labels, count := sim.Components(land, grid.Orthogonal, -1)
	fmt.Println(count, "islands")
	fmt.Println(labels)
	// Output:
	// 3 islands
	//  0  0 -1 -1  1
	// -1 -1 -1 -1  1
	// -1  2 -1 -1 -1
}

func ExampleSquaredDistances() {
	room, _ := grid.Parse(`
		#....
		.....
		....#`)
	walls := grid.MaskOf(room, func(c byte) bool { return c == '#' })
	fmt.Println(sim.SquaredDistances(walls))
	// Output:
	// 0 1 4 5 4
	// 1 2 5 2 1
	// 4 5 4 1 0
}

func ExampleUnobstructed() {
	room, _ := grid.Parse(`
		.#..
		....`)
	floor := grid.MaskOf(room, func(c byte) bool { return c == '.' })
	fmt.Println(sim.Unobstructed(floor, grid.Pt(1, 1), grid.Pt(0, 3)))
	fmt.Println(sim.Unobstructed(floor, grid.Pt(1, 1), grid.Pt(0, 2))) // it touches the wall's corner
	// Output:
	// true
	// false
}

func ExampleSmooth() {
	room, _ := grid.Parse(`
		.........
		.........
		....#....
		....#....`)
	floor := grid.MaskOf(room, func(c byte) bool { return c == '.' })
	path := bfs.OnMask(floor, grid.Orthogonal).From(grid.Pt(3, 0)).Path(grid.Pt(3, 8))
	fmt.Println(len(path), "cells")
	fmt.Println(sim.Smooth(floor, path))
	// Output:
	// 13 cells
	// [(3,0) (1,4) (3,8)]
}
