package sim_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

var usualMoves = [][]grid.Point{grid.Orthogonal, grid.King, grid.Hexagonal, grid.Knight, grid.Diagonal}

// bytesOf returns the memory that regions take.
func bytesOf(regions []sim.Region) int {
	total := len(regions) * int(reflect.TypeFor[sim.Region]().Size())
	for _, r := range regions {
		total += len(r.Cells) * int(reflect.TypeFor[grid.Point]().Size())
	}
	return total
}

// leastAllocations returns the fewest allocations in several calls of f, because under the
// race detector a pool drops some of what it is given.
func leastAllocations(f func()) float64 {
	least := math.Inf(1)
	for range 30 {
		least = min(least, testing.AllocsPerRun(1, f))
	}
	return least
}

func TestSmallBoardsAllocateNothing(t *testing.T) {
	g := gridtest.Random(gridtest.Rand(1), 8, 8, 1, 2)
	check.Equal(t, leastAllocations(func() {
		sim.Rotate(g, 1)
		sim.Fill(g, grid.Pt(3, 3), g.At(grid.Pt(3, 3)), grid.Orthogonal)
		sim.ClearGroups(g, grid.Orthogonal, 3, 0)
		sim.Fall(g, grid.Down, 0)
	}), 0, "allocations")
}

func TestSmallBoardsAllocateNothingWithAnyMoves(t *testing.T) {
	g := gridtest.Random(gridtest.Rand(1), 10, 10, 0, 1, 2, 3)
	speck := sim.Region{Cells: []grid.Point{{}}}
	for _, moves := range usualMoves {
		check.Equal(t, leastAllocations(func() {
			sim.Fill(g, grid.Pt(3, 3), g.At(grid.Pt(3, 3)), moves)
			speck.Sides()
		}), 0, "allocations with %v", moves)
	}
}

// A new set for each call would take time by the size of the grid.
func TestMeasuringASmallRegionAllocatesNothing(t *testing.T) {
	g := grid.NewFunc(1000, 1000, func(p grid.Point) int { return (p.Row + p.Col) % 2 })
	at := grid.Pt(500, 500)
	check.Equal(t, leastAllocations(func() {
		if size := sim.Fill(g, at, g.At(at), grid.Orthogonal); size != 1 {
			t.Fatalf("the region has %d cells, want 1", size)
		}
	}), 0, "allocations")
}

func TestRegionsOfATinyBoardAllocateFourTimes(t *testing.T) {
	g := gridtest.Random(gridtest.Rand(1), 3, 3, 0, 1, 2)
	for _, moves := range usualMoves {
		check.AtMost(t, testing.AllocsPerRun(1, func() { sim.RegionsOf(g, moves, isPiece) }), 4, "allocations with %v", moves)
	}
}

func TestRegionsAllocateTheirCellsOnce(t *testing.T) {
	g := gridtest.Random(gridtest.Rand(1), 200, 200, 0, 1, 1, 1, 1, 1, 1, 1, 2)
	for name, find := range map[string]func() []sim.Region{
		"Regions":     func() []sim.Region { return sim.Regions(g, grid.Orthogonal) },
		"RegionsOf":   func() []sim.Region { return sim.RegionsOf(g, grid.King, isPiece) },
		"Hexagonal":   func() []sim.Region { return sim.Regions(g, grid.Hexagonal) },
		"RegionsWild": func() []sim.Region { return sim.RegionsWild(g, grid.Orthogonal, 0) },
	} {
		var regions []sim.Region
		used := check.Allocated(func() { regions = find() })
		check.AtMost(t, int(used), bytesOf(regions)*7/4, "bytes allocated by %s", name)
	}
}

func TestSharedWildcardsCostNoMoreThanTheResult(t *testing.T) {
	// Each cell of the first row begins a region that takes the wildcards below.
	g := grid.New[int](48, 48)
	for c := range g.Cols() {
		g.Set(grid.Pt(0, c), c)
	}
	for _, moves := range usualMoves {
		var regions []sim.Region
		used := check.Allocated(func() { regions = sim.RegionsWild(g, moves, 0) })
		check.AtMost(t, int(used), bytesOf(regions)*11/10, "bytes allocated with %v", moves)
	}
}

func TestMemoryForEachCellIsSmallOnAnyShape(t *testing.T) {
	check.Slow(t)
	patterns := map[string]func(grid.Point) int{
		"empty":        func(grid.Point) int { return 0 },
		"full":         func(grid.Point) int { return 1 },
		"checkerboard": func(p grid.Point) int { return (p.Row + p.Col) % 2 },
	}
	const cells = 1 << 14
	for name, pattern := range patterns {
		for _, cols := range []int{1, 2, 4, 16, 128, cells} {
			g := grid.NewFunc(cells/cols, cols, pattern)
			for _, moves := range usualMoves {
				perCell := 48 // a search has a mark for each cell, and a growing list of sizes
				if cols >= 16 && (slices.Equal(moves, grid.Orthogonal) || slices.Equal(moves, grid.King)) {
					perCell = 9
				}
				used := check.Allocated(func() { sim.Clearable(g, moves, 3, 0) })
				check.AtMost(t, int(used), perCell*cells, "bytes for Clearable: %s, %d columns, moves %v", name, cols, moves)

				var regions []sim.Region
				used = check.Allocated(func() { regions = sim.RegionsOf(g, moves, isPiece) })
				check.AtMost(t, int(used), bytesOf(regions)*3/2+10*cells, "bytes for RegionsOf: %s, %d columns, moves %v", name, cols, moves)
			}
		}
	}
}
