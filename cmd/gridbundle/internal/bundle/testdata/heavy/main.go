// Heavy runs one long search, to time a translated bundle against its original.
package main

import (
	"fmt"
	"iter"
	"os"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

var searches = map[string]func() (int, bool){
	"cells":     cells,
	"neighbors": neighbors,
	"iterator":  iterator,
	"arrays":    arrays,
	"keys":      keys,
}

func main() { fmt.Println(searches[os.Args[1]]()) }

var (
	field  = grid.New[byte](1500, 1500)
	corner = grid.Pt(1499, 1499)
)

// cells has no iterator in its inner loop.
func cells() (dist int, ok bool) {
	search := bfs.OnGrid(field, grid.Orthogonal, func(c byte) bool { return c == 0 })
	for range 10 {
		dist, ok = search.From(grid.Pt(0, 0)).Dist(corner)
	}
	return dist, ok
}

// neighbors ranges over a library's iterator for each state.
func neighbors() (int, bool) {
	return bfs.New(func(p grid.Point, _ int, visit func(grid.Point)) {
		for q, c := range field.Neighbors(p, grid.Orthogonal) {
			if c == 0 {
				visit(q)
			}
		}
	}).From(grid.Pt(0, 0)).Dist(corner)
}

func around(p grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for _, move := range grid.Orthogonal {
			if !yield(p.Add(move)) {
				return
			}
		}
	}
}

// iterator ranges over one of the program's own.
func iterator() (int, bool) {
	return bfs.New(func(p grid.Point, _ int, visit func(grid.Point)) {
		for q := range around(p) {
			if field.AtOr(q, 1) == 0 {
				visit(q)
			}
		}
	}).From(grid.Pt(0, 0)).Dist(corner)
}

// arrays exhausts the 8-puzzle, with states that are plain data.
func arrays() (dist int, ok bool) {
	frame := grid.New[byte](3, 3)
	search := bfs.New(func(tiles [9]byte, _ int, visit func([9]byte)) {
		for p := range frame.All() {
			if blank := frame.Index(p); tiles[blank] == 0 {
				for q := range frame.Neighbors(p, grid.Orthogonal) {
					next := tiles
					next[blank], next[frame.Index(q)] = next[frame.Index(q)], 0
					visit(next)
				}
			}
		}
	})
	for range 5 {
		dist, ok = search.From([9]byte{1, 2, 3, 4, 5, 6, 7, 8, 0}).Dist([9]byte{8, 6, 7, 2, 5, 4, 3, 0, 1})
	}
	return dist, ok
}

// keys exhausts it with states that hold a string, which maphash.Comparable hashes.
func keys() (dist int, ok bool) {
	start, _ := grid.Parse("123\n456\n78.")
	goal, _ := grid.Parse("867\n254\n3.1")
	search := bfs.New(func(key grid.Key[byte], _ int, visit func(grid.Key[byte])) {
		board := key.Grid()
		blank, _ := grid.Find(board, '.')
		for p := range board.Neighbors(blank, grid.Orthogonal) {
			board.Swap(blank, p)
			visit(grid.KeyOf(board))
			board.Swap(blank, p)
		}
	})
	for range 2 {
		dist, ok = search.From(grid.KeyOf(start)).Dist(grid.KeyOf(goal))
	}
	return dist, ok
}
