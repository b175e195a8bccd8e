package grid_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestLinesSweepAndBorder(t *testing.T) {
	t.Parallel()
	g := gridtest.Numbered(2, 3)
	for dir, want := range map[grid.Point][][]int{
		grid.Right: {{0, 1, 2}, {3, 4, 5}}, grid.Left: {{2, 1, 0}, {5, 4, 3}},
		grid.Down: {{0, 3}, {1, 4}, {2, 5}}, grid.Up: {{3, 0}, {4, 1}, {5, 2}},
	} {
		var lines [][]int
		var all []grid.Point
		for line := range g.Lines(dir) {
			var cells []int
			for _, p := range line {
				cells = append(cells, g.At(p))
			}
			lines = append(lines, cells)
			all = append(all, line...)
			clear(line)
		}
		check.Equal(t, lines, want, "Lines(%v)", dir)
		check.Equal(t, slices.Collect(g.Sweep(dir)), all, "Sweep(%v)", dir)
	}
	for size := range gridtest.Numbered(5, 5).All() {
		g := gridtest.Numbered(size.Row, size.Col)
		var want []grid.Point
		for p := range g.All() {
			if !g.In(p.Add(grid.Pt(1, 1))) || !g.In(p.Add(grid.Pt(-1, -1))) {
				want = append(want, p)
			}
		}
		check.Equal(t, slices.Collect(g.Border()), want, "Border of %v", size)
	}
}

func TestTilesMatchPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(200) {
		rng := gridtest.Rand(seed)
		g := gridtest.Numbered(rng.IntN(8), rng.IntN(8))
		sizes := []int{1, 2, 3, 4, math.MaxInt}
		rows, cols := sizes[rng.IntN(5)], sizes[rng.IntN(5)]
		want := map[grid.Point][]int{}
		for p, v := range g.All() {
			corner := grid.Pt(p.Row/rows*rows, p.Col/cols*cols)
			want[corner] = append(want[corner], v)
		}
		var corners []grid.Point
		for corner, tile := range g.Tiles(rows, cols) {
			corners = append(corners, corner)
			check.Equal(t, slices.Concat(gridtest.Rows(tile)...), want[corner], "seed %d: tile at %v", seed, corner)
			tile.Fill(-1)
		}
		check.Equal(t, corners, slices.SortedFunc(maps.Keys(want), grid.Point.Compare), "seed %d: corners", seed)
		check.Equal(t, grid.Count(g, -1), g.Len(), "seed %d: cells filled through the tiles", seed)
	}
}

func TestIteratorsNestAndStop(t *testing.T) {
	t.Parallel()
	g := gridtest.Numbered(3, 3)
	pairs, near := 0, g.Neighbors(grid.Pt(0, 1), grid.King)
	for range near {
		for range near {
			pairs++
		}
	}
	check.Equal(t, pairs, 25, "pairs of neighbours")
	calls := 0
	stop := func(grid.Point) bool { calls++; return false }
	stop2 := func(p grid.Point, _ int) bool { return stop(p) }
	g.All()(stop2)
	near(stop2)
	g.Ray(grid.Pt(0, -1), grid.Right)(stop2)
	g.Border()(stop)
	g.Sweep(grid.Up)(stop)
	g.Lines(grid.Up)(func(line []grid.Point) bool { return stop(line[0]) })
	grid.MaskOf(g, func(int) bool { return true }).All()(stop)
	check.Equal(t, calls, 7, "calls")
}

func TestTilesAndSymmetriesStop(t *testing.T) {
	t.Parallel()
	g := gridtest.Numbered(4, 4)
	calls := 0
	stop := func(*grid.Grid[int]) bool {
		calls++
		return false
	}
	g.Symmetries()(stop)
	g.Tiles(2, 2)(func(_ grid.Point, tile *grid.Grid[int]) bool { return stop(tile) })
	check.Equal(t, calls, 2, "calls")
}

func TestLinesMayBeKept(t *testing.T) {
	t.Parallel()
	got := slices.Collect(grid.New[int](2, 2).Lines(grid.Up))
	check.Equal(t, got, [][]grid.Point{{{1, 0}, {0, 0}}, {{1, 1}, {0, 1}}}, "lines")
}
