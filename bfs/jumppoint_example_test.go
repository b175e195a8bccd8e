package bfs_test

import (
	"context"
	"fmt"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

func ExampleJumpPoint() {
	level, _ := grid.Parse(`
		S..#...
		...#..E
		.......`)
	start, _ := grid.Find(level, 'S')
	exit, _ := grid.Find(level, 'E')
	open := grid.MaskOf(level, func(c byte) bool { return c != '#' })
	path, length, ok := bfs.JumpPoint(open, grid.King).From(start).Route(exit)
	fmt.Printf("%v %.3f %v\n", path, length, ok)
	// Output: [(0,0) (1,1) (2,2) (2,3) (2,4) (1,5) (1,6)] 7.243 true
}

func ExampleJumpPointSearch_Set() {
	hall := grid.NewMask(2, 3)
	hall.Not()
	search := bfs.JumpPoint(hall, grid.Orthogonal).From(grid.Pt(0, 0))
	fmt.Println(search.Route(grid.Pt(0, 2)))
	search.Set(grid.Pt(0, 1), false)
	fmt.Println(search.Route(grid.Pt(0, 2)))
	// Output:
	// [(0,0) (0,1) (0,2)] 2 true
	// [(0,0) (1,0) (1,1) (1,2) (0,2)] 4 true
}

func ExampleJumpPointSearch_From() {
	corridor := grid.NewMask(1, 9)
	corridor.Not()
	guards := []grid.Point{grid.Pt(0, 0), grid.Pt(0, 8)}
	path, _, _ := bfs.JumpPoint(corridor, grid.King).From(guards...).Route(grid.Pt(0, 6))
	fmt.Println("the nearest guard is at", path[0])
	// Output: the nearest guard is at (0,8)
}

func ExampleJumpPointSearch_RouteClosest() {
	level, _ := grid.Parse("...#.")
	open := grid.MaskOf(level, func(c byte) bool { return c != '#' })
	fmt.Println(bfs.JumpPoint(open, grid.King).From(grid.Pt(0, 0)).RouteClosest(grid.Pt(0, 4)))
	// Output: [(0,0) (0,1) (0,2)] 2 false
}

func ExampleJumpPointSearch_MaxDist() {
	field := grid.NewMask(100, 100)
	field.Not()
	search := bfs.JumpPoint(field, grid.King).MaxDist(3).From(grid.Pt(50, 0))
	fmt.Println(search.RouteClosest(grid.Pt(50, 99)))
	fmt.Println(search.Err())
	// Output:
	// [(50,0) (50,1) (50,2) (50,3)] 3 false
	// bfs: stopped at the distance limit
}

func ExampleJumpPointSearch_Err() {
	field := grid.NewMask(100, 100)
	field.Not()
	frame, cancel := context.WithCancel(context.Background())
	search := bfs.JumpPoint(field, grid.King).MaxStates(1000).Context(frame).From(grid.Pt(0, 0))
	cancel()
	_, _, ok := search.Route(grid.Pt(99, 99))
	fmt.Println(ok, search.Err())
	// Output: false context canceled
}
