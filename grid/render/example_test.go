package render_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"log"
	"os"
	"time"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/sim"
)

func ExampleMaze() {
	maze, _ := grid.Parse(`
		S.#...
		#.#.#.
		#...#E`)
	search := bfs.OnGrid(maze, grid.Orthogonal, func(c byte) bool { return c != '#' })

	picture := render.Maze(maze)
	picture.Path = search.From(grid.Pt(0, 0)).Path(grid.Pt(2, 5))
	if err := picture.Print(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// S v # > > v
	// # v # ^ # v
	// # > > ^ # E
}

func ExamplePicture() {
	board, _ := grid.ParseDigits("120\n110\n023")
	fmt.Println(render.Picture{
		Cells: grid.Map(board, func(v int) render.Cell {
			if v == 0 {
				return render.Floor
			}
			return render.Cell{Text: fmt.Sprint(v), Piece: render.Hue(v)}
		}),
		Region:  grid.FindAll(board, 1),
		Caption: "Three of a kind",
		Legend:  []render.LegendEntry{{Cell: render.Floor, Meaning: "hole"}},
	})
	// Output:
	// Three of a kind
	// [1] 2  .
	// [1][1] .
	//  .  2  3
	// . hole
}

func ExampleHeatMap() {
	maze, _ := grid.Parse(`
		..#...
		#.#.#.
		#...#.`)
	search := bfs.OnGrid(maze, grid.Orthogonal, func(c byte) bool { return c != '#' })

	const unreached = -1
	picture := render.HeatMap(bfs.Distances(search.From(grid.Pt(0, 0)), maze, unreached), unreached)
	fmt.Println(picture)
	// Output:
	//  0  1  #  7  8  9
	//  #  2  #  6  # 10
	//  #  3  4  5  # 11
	// # not reached
}

func ExamplePicture_WithHeat() {
	maze, _ := grid.Parse(`
		S.#..
		#.##.
		..#..`)
	search := bfs.OnGrid(maze, grid.Orthogonal, func(c byte) bool { return c != '#' })

	const unreached = -1
	distances := bfs.Distances(search.From(grid.Pt(0, 0)), maze, unreached)
	fmt.Println(render.Maze(maze).WithHeat(distances, unreached))
	// Output:
	// S 1 # . .
	// # 2 # # .
	// 4 3 # . .
	// . not reached
}

func ExamplePicture_paths() {
	maze, _ := grid.Parse(`
		a...b
		##.##
		##E##`)
	search := bfs.OnGrid(maze, grid.Orthogonal, func(c byte) bool { return c != '#' })

	picture := render.Maze(maze)
	for _, start := range grid.FindAllFunc(maze, func(c byte) bool { return c >= 'a' }) {
		picture.Paths = append(picture.Paths, search.From(start).Path(grid.Pt(2, 2)))
	}
	fmt.Println(picture)
	// Output:
	// a > v < b
	// # # v # #
	// # # E # #
}

func ExampleRegionMap() {
	sea, _ := grid.Parse(`
		oo~o
		~~o~`)
	islands := sim.RegionsOf(sea, grid.Orthogonal, func(c byte) bool { return c == 'o' })

	const water = -1
	fmt.Println(render.RegionMap(sim.Labels(islands, sea, water), water))
	// Output:
	// 0 0 # 1
	// # # 2 #
}

func ExampleCheckSize() {
	world := grid.New[byte](8192, 8192)
	if err := render.CheckSize(world.Rows(), world.Cols()); err != nil {
		fmt.Println("too large, so only a corner is drawn")
		world = world.Window(grid.Pt(0, 0), 100, 100)
	}
	_, err := render.Maze(world).Image()
	fmt.Println(err)
	// Output:
	// too large, so only a corner is drawn
	// <nil>
}

func ExamplePicture_WritePNG() {
	field, _ := grid.ParseDigits("012\n123")
	var file bytes.Buffer // or a file from os.Create
	if err := render.HeatMap(field, -1).WritePNG(&file); err != nil {
		log.Fatal(err)
	}
	config, err := png.DecodeConfig(&file)
	fmt.Println(config.Width, config.Height, err)
	// Output: 400 154 <nil>
}

func ExampleWriteGIF() {
	maze, _ := grid.Parse("S..\n##.\nE..")
	search := bfs.OnGrid(maze, grid.Orthogonal, func(c byte) bool { return c != '#' })
	path := search.From(grid.Pt(0, 0)).Path(grid.Pt(2, 0))

	var file bytes.Buffer // or a file from os.Create
	err := render.WriteGIF(&file, func(yield func(render.Picture, time.Duration) bool) {
		picture := render.Maze(maze)
		for i := range path {
			picture.Path = path[:i+1]
			if !yield(picture, 200*time.Millisecond) {
				return
			}
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(animation.Image), "frames")
	// Output: 7 frames
}

func ExampleHeat() {
	near, far := render.Heat(0, 0, 9), render.Heat(9, 0, 9)
	fmt.Println(near.G > far.G, render.Heat(50, 0, 9) == far)
	// Output: true true
}
