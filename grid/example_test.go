package grid_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
)

func ExampleNew() {
	g := grid.New[int](2, 3)
	g.Set(grid.Pt(1, 2), 42)
	fmt.Println(g)
	fmt.Println(g.At(grid.Pt(1, 2)), g.AtOr(grid.Pt(5, 5), -1))
	// Output:
	//  0  0  0
	//  0  0 42
	// 42 -1
}

func ExampleParse() {
	maze, err := grid.Parse(`
		S.#
		#.E
	`)
	if err != nil {
		fmt.Println(err)
		return
	}
	exit, _ := grid.Find(maze, 'E')
	fmt.Println(exit, grid.FindAll(maze, '#'), grid.Count(maze, '.'))
	// Output: (1,2) [(0,2) (1,0)] 2
}

func ExampleParseInts() {
	_, err := grid.ParseInts[int8]("1, 2\n3, 400")
	fmt.Println(err)
	// Output: line 2, column 4: expected a number that fits int8, found 400: value out of range
}

func ExampleParseDigits() {
	g, _ := grid.ParseDigits("219\n398")
	fmt.Println(g)
	// Output:
	// 2 1 9
	// 3 9 8
}

func ExampleParseRunes() {
	g, _ := grid.ParseRunes("┌┐\n└┘")
	fmt.Printf("%c\n", g.At(grid.Pt(1, 0)))
	// Output: └
}

func ExampleReader() {
	in := grid.NewReader(strings.NewReader("2 3 left\n#..\n..#\n"))
	rows, cols, way := in.Int(), in.Int(), in.Word()
	maze := in.Bytes(rows, cols)
	if err := in.Err(); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(way)
	fmt.Println(maze)
	// Output:
	// left
	// #..
	// ..#
}

func ExampleReader_NextCase() {
	in := grid.NewReader(strings.NewReader("Sample 1\n1\n7\n---\nSample 2\n2\n01\n23\n"))
	for in.NextCase() {
		side := in.Int()
		fmt.Println(in.Digits(side, side).Len(), "cells")
	}
	fmt.Println(in.Err())
	// Output:
	// 1 cells
	// 4 cells
	// <nil>
}

func ExampleReader_BytesIn() {
	in := grid.NewReader(strings.NewReader("2 3\n#..\n.?#\n"))
	in.BytesIn(in.IntIn(1, 100), in.IntIn(1, 100), ".#")
	fmt.Println(in.Err())
	// Output: line 3, column 2: expected one of ".#", found '?'
}

func ExampleGrid_Swap() {
	g, _ := grid.Parse("ab\nc.")
	g.Swap(grid.Pt(0, 1), grid.Pt(1, 1))
	fmt.Println(g)
	// Output:
	// a.
	// cb
}

func ExampleReader_Locate() {
	in := grid.NewReader(strings.NewReader("\n10 20\n30 -1\n"))
	if p, found := grid.Find(in.Ints(2, 2), -1); found {
		line, column, _ := in.Locate(p)
		fmt.Printf("line %d, column %d: negative height\n", line, column)
	}
	// Output: line 3, column 4: negative height
}

func ExamplePoint() {
	heading := grid.Up.TurnRight()
	p := grid.Pt(2, 1).Add(heading.Mul(3))
	fmt.Println(p, heading.TurnLeft() == grid.Up, p.Manhattan(grid.Pt(0, 0)), p.Chebyshev(grid.Pt(0, 0)))
	// Output: (2,4) true 6 4
}

func ExampleGrid_Neighbors() {
	g, _ := grid.Parse("abc\ndef")
	for p, c := range g.Neighbors(grid.Pt(0, 1), grid.Orthogonal) {
		fmt.Printf("%v %c\n", p, c)
	}
	// Output:
	// (0,0) a
	// (0,2) c
	// (1,1) e
}

func ExampleGrid_Ray() {
	g, _ := grid.Parse("Q..\n.a.\n..b")
	for p, c := range g.Ray(grid.Pt(0, 0), grid.Pt(1, 1)) {
		fmt.Printf("%v %c\n", p, c)
	}
	// Output:
	// (1,1) a
	// (2,2) b
}

func ExampleGrid_Lines() {
	for line := range grid.New[int](2, 2).Lines(grid.Up) {
		fmt.Println(line)
	}
	// Output:
	// [(1,0) (0,0)]
	// [(1,1) (0,1)]
}

func ExampleGrid_Border() {
	fmt.Println(slices.Collect(grid.New[int](3, 3).Border()))
	// Output: [(0,0) (0,1) (0,2) (1,0) (1,2) (2,0) (2,1) (2,2)]
}

func ExampleGrid_Window() {
	g, _ := grid.Parse("....\n....\n....")
	g.Window(grid.Pt(1, 1), 2, 2).Fill('#')
	fmt.Println(g)
	// Output:
	// ....
	// .##.
	// .##.
}

func ExampleGrid_Wrap() {
	fmt.Println(grid.New[int](3, 4).Wrap(grid.Pt(-1, 9)))
	// Output: (2,1)
}

func ExampleGrid_Rotated() {
	g, _ := grid.Parse("123\n456")
	fmt.Println(g.Rotated(1))
	// Output:
	// 41
	// 52
	// 63
}

func ExampleGrid_Padded() {
	g, _ := grid.Parse("ab")
	fmt.Println(g.Padded(1, '#'))
	// Output:
	// ####
	// #ab#
	// ####
}

func ExampleGrid_Format() {
	g, _ := grid.Parse("Az")
	fmt.Printf("%c\n%d\n%.1f\n", g, g, grid.Map(g, func(c byte) float64 { return float64(c) / 10 }))
	// Output:
	// Az
	//  65 122
	//  6.5 12.2
}

func ExampleGrid_MarshalJSON() {
	g, _ := grid.ParseDigits("12\n34")
	text, _ := json.Marshal(g)
	fmt.Println(string(text))
	// Output: [[1,2],[3,4]]
}

func ExampleKeyOf() {
	g, _ := grid.Parse("#.\n.#")
	shapes := map[grid.Key[byte]]bool{}
	for quarters := range 4 {
		shapes[grid.KeyOf(g.Rotated(quarters))] = true
	}
	fmt.Println(len(shapes))
	// Output: 2
}

func ExampleMask() {
	g, _ := grid.ParseDigits("123\n456")
	even := grid.MaskOf(g, func(v int) bool { return v%2 == 0 })
	even.AndNot(grid.MaskOf(g, func(v int) bool { return v > 5 }))
	fmt.Println(even)
	fmt.Println(even.Count(), slices.Collect(even.All()))
	// Output:
	// .#.
	// #..
	// 2 [(0,1) (1,0)]
}

func ExampleFromRows() {
	g, _ := grid.FromRows([][]int{{1, 2, 3}, {4, 5, 6}})
	fmt.Println(g.Rows(), g.Cols(), g.Row(1))
	fmt.Println(g.In(grid.Pt(0, 3)), g.Index(grid.Pt(1, 1)))
	// Output:
	// 2 3 [4 5 6]
	// false 4
}

func ExampleFindFunc() {
	g, _ := grid.ParseDigits("18\n92")
	high := func(v int) bool { return v > 5 }
	fmt.Println(grid.FindFunc(g, high))
	fmt.Println(grid.FindAllFunc(g, high), grid.CountFunc(g, high))
	// Output:
	// (0,1) true
	// [(0,1) (1,0)] 2
}

// Scroll a grid one column to the right.
func ExampleCopy() {
	g, _ := grid.Parse("abc\ndef")
	before := g.Clone()
	grid.Copy(g.Window(grid.Pt(0, 1), 2, 2), g.Window(grid.Pt(0, 0), 2, 2))
	fmt.Println(g)
	fmt.Println(grid.Equal(g, before))
	// Output:
	// aab
	// dde
	// false
}

func ExampleGrid_Transposed() {
	g, _ := grid.Parse("ab\ncd")
	fmt.Printf("%q %q %q\n", g.Transposed(), g.FlippedUpDown(), g.FlippedLeftRight())
	// Output: "ac\nbd" "cd\nab" "ba\ndc"
}

func ExampleGrid_Sweep() {
	fmt.Println(slices.Collect(grid.New[int](2, 2).Sweep(grid.Down)))
	// Output: [(0,0) (1,0) (0,1) (1,1)]
}

func ExampleKey_Grid() {
	g, _ := grid.Parse("ab")
	key := grid.KeyOf(g)
	g.Fill('.')
	fmt.Println(g, key.Grid())
	// Output: .. ab
}

func ExampleNewMask() {
	a, b := grid.NewMask(1, 4), grid.NewMask(1, 4)
	a.Set(grid.Pt(0, 0), true)
	b.Set(grid.Pt(0, 2), true)
	a.Or(b)
	fmt.Println(a)
	a.Not()
	fmt.Println(a)
	// Output:
	// #.#.
	// .#.#
}

// Read cases up to the end of the input, which gives no count of them.
func ExampleReader_More() {
	in := grid.NewReader(strings.NewReader("1 2\n10 20\n\n1 1\n300\n"))
	for in.More() {
		size := in.IntLine(2)
		if in.Err() != nil {
			break
		}
		if g := in.IntsIn(size[0], size[1], 0, 100); in.Err() == nil {
			fmt.Println(g)
		}
	}
	fmt.Println(in.Err())
	// Output:
	// 10 20
	// line 5, column 1: expected 0 to 100, found 300
}
