package grid_test

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

func ExampleCountNeighbors() {
	field, _ := grid.Parse(`
		*..
		..*
		.*.`)
	fmt.Println(grid.CountNeighbors(field, grid.Pt(1, 1), grid.King, '*'), "mines")
	// Output: 3 mines
}

func ExampleCountNeighborsFunc() {
	heights, _ := grid.ParseDigits("219\n398")
	for p, height := range heights.All() {
		notHigher := func(v int) bool { return v <= height }
		if grid.CountNeighborsFunc(heights, p, grid.Orthogonal, notHigher) == 0 {
			fmt.Println("a low point at", p)
		}
	}
	// Output:
	// a low point at (0,1)
	// a low point at (1,2)
}

func ExampleSum() {
	g, _ := grid.ParseDigits("123\n456")
	fmt.Println(grid.Sum(g), grid.Sum(g.Window(grid.Pt(0, 1), 2, 2)))
	// Output: 21 16
}

func ExampleMin() {
	g, _ := grid.ParseDigits("523\n416")
	fmt.Println(grid.Min(g))
	// Output: 1
}

func ExampleMax() {
	g, _ := grid.ParseDigits("563\n416")
	fmt.Println(grid.Max(g), "at", grid.FindAll(g, grid.Max(g)))
	// Output: 6 at [(0,1) (1,2)]
}

func ExampleBox() {
	fmt.Println(len(grid.Box(1)), len(grid.Box(2)))
	// Output: 8 24
}

func ExampleDiamond() {
	blast := grid.NewMask(5, 5)
	for _, move := range grid.Diamond(2) {
		blast.Set(grid.Pt(2, 2).Add(move), true)
	}
	fmt.Println(blast)
	// Output:
	// ..#..
	// .###.
	// ##.##
	// .###.
	// ..#..
}

func ExampleHexagonal() {
	// The board is   a b c
	//                 d e f
	//                  g h i
	board, _ := grid.Parse("abc\ndef\nghi")
	for _, cell := range board.Neighbors(grid.Pt(1, 1), grid.Hexagonal) {
		fmt.Printf("%c", cell)
	}
	// Output: bcdfgh
}

func ExampleMask_Grown() {
	island := grid.NewMask(3, 5)
	island.Set(grid.Pt(1, 1), true)
	island.Set(grid.Pt(1, 2), true)

	fringe := island.Grown(grid.Orthogonal)
	fringe.AndNot(island)
	fmt.Println(fringe)
	// Output:
	// .##..
	// #..#.
	// .##..
}

func ExampleFromMask() {
	m := grid.NewMask(2, 3)
	m.Set(grid.Pt(0, 1), true)
	fmt.Println(grid.FromMask(m, 1, 0))
	// Output:
	// 0 1 0
	// 0 0 0
}

func ExampleBounds() {
	g, _ := grid.Parse(`
		.....
		..##.
		.#...`)
	fmt.Println(g.Window(grid.Bounds(grid.FindAll(g, '#'))))
	// Output:
	// .##
	// #..
}

func ExampleFromMap() {
	visited := map[grid.Point]rune{{Row: -1, Col: -2}: '#', {Row: 0, Col: 0}: 'S', {Row: 0, Col: 1}: '#'}
	g, origin := grid.FromMap(visited, '.')
	fmt.Println(g)
	fmt.Println("the corner is", origin)
	// Output:
	// #...
	// ..S#
	// the corner is (-1,-2)
}

func ExampleGrid_Tiles() {
	g, _ := grid.ParseDigits("11223\n11223\n44556")
	for corner, tile := range g.Tiles(2, 2) {
		fmt.Println(corner, grid.Sum(tile))
	}
	// Output:
	// (0,0) 4
	// (0,2) 8
	// (0,4) 6
	// (2,0) 8
	// (2,2) 10
	// (2,4) 6
}

func ExampleGrid_Symmetries() {
	piece, _ := grid.Parse("###\n.#.")
	different := map[grid.Key[byte]]bool{}
	for placed := range piece.Symmetries() {
		different[grid.KeyOf(placed)] = true
	}
	fmt.Println(len(different), "ways to lay a T")
	// Output: 4 ways to lay a T
}

func ExampleGrid_Point() {
	g := grid.New[int](3, 4)
	fmt.Println(g.Point(6), g.Index(g.Point(6)))
	// Output: (1,2) 6
}
