package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

// reach is the plain flood: the cells that moves lead to from the seeds, where enters
// allows.
func reach[T any](g *grid.Grid[T], seeds, moves []grid.Point, enters func(from, to grid.Point) bool) []grid.Point {
	seen, cells := grid.New[bool](g.Rows(), g.Cols()), slices.Clone(seeds)
	for _, p := range seeds {
		seen.Set(p, true)
	}
	for i := 0; i < len(cells); i++ {
		for q, done := range seen.Neighbors(cells[i], moves) {
			if !done && enters(cells[i], q) {
				seen.Set(q, true)
				cells = append(cells, q)
			}
		}
	}
	return grid.FindAll(seen, true)
}

func isSet(on bool) bool { return on }

func randomMasks(rng *rand.Rand, side int) (g *grid.Grid[bool], seeds, open *grid.Mask) {
	cells := append(slices.Repeat([]bool{true}, 2+rng.IntN(8)), false, false, false)
	g = gridtest.Random(rng, 1+rng.IntN(side), 1+rng.IntN(side), cells...)
	seeds = grid.NewMask(g.Rows(), g.Cols())
	for range rng.IntN(5) {
		seeds.Set(gridtest.Cell(rng, g), true)
	}
	return g, seeds, grid.MaskOf(g, isSet)
}

func randomRoom(rng *rand.Rand, side int) *grid.Mask {
	oneIn := 2 << rng.IntN(6)
	return grid.MaskOf(grid.New[byte](1+rng.IntN(side), 1+rng.IntN(side)), func(byte) bool { return rng.IntN(oneIn) > 0 })
}

// plainRegions floods from each cell that may begin a region, and keeps the floods
// that start at their own first such cell.
func plainRegions(g *grid.Grid[int], moves []grid.Point, begins func(int) bool, joins func(first, from, to int) bool) (regions []sim.Region) {
	both := withOpposites(moves)
	for _, first := range grid.FindAllFunc(g, begins) {
		cells := reach(g, []grid.Point{first}, both, func(from, to grid.Point) bool { return joins(g.At(first), g.At(from), g.At(to)) })
		if cells[slices.IndexFunc(cells, func(p grid.Point) bool { return begins(g.At(p)) })] != first {
			continue
		}
		r := sim.Region{Cells: cells, First: first}
		var cols []int
		for _, p := range cells {
			cols = append(cols, p.Col)
			for _, side := range grid.Orthogonal {
				if !slices.Contains(cells, p.Add(side)) {
					r.Perimeter++
				}
			}
		}
		r.TopLeft = grid.Pt(cells[0].Row, slices.Min(cols))
		r.Rows, r.Cols = cells[len(cells)-1].Row-cells[0].Row+1, slices.Max(cols)-slices.Min(cols)+1
		regions = append(regions, r)
	}
	return regions
}

func anyCell(int) bool { return true }

func isPiece(v int) bool { return v != 0 }

func likeFirst(first, _, to int) bool { return to == first }

// randomBoard returns a grid of the numbers 0 to 3, often a window. It is up to three words
// wide, and often ends just beside the end of a word. Its patches may be large or small.
func randomBoard(rng *rand.Rand, maxRows int) *grid.Grid[int] {
	cols := rng.IntN(10)
	if rng.IntN(3) > 0 {
		cols = []int{16, 63, 64, 65, 127, 128, 129, rng.IntN(190)}[rng.IntN(8)]
	}
	values := append(slices.Repeat([]int{rng.IntN(2)}, 1<<rng.IntN(9)/2), 0, 1, 2, 3)
	return gridtest.Random(rng, rng.IntN(maxRows+1), cols, values...)
}

// withoutFastPath adds a move that leaves any grid of these tests. The answer stays the
// same, but the plain code has to find it.
func withoutFastPath(moves []grid.Point) []grid.Point {
	return append(slices.Clip(moves), grid.Pt(0, 1000))
}

// requireSameGrid is a faster check.Equal, for tests with many cases.
func requireSameGrid[T comparable](t *testing.T, got, want *grid.Grid[T], format string, args ...any) {
	t.Helper()
	if !grid.Equal(got, want) {
		t.Fatalf("%s: got\n%v\nwant\n%v", fmt.Sprintf(format, args...), got, want)
	}
}

func withOpposites(moves []grid.Point) []grid.Point {
	both := slices.Clone(moves)
	for _, m := range moves {
		both = append(both, m.Mul(-1))
	}
	return both
}
