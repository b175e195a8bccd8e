package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

// plainRegions floods from each cell that may begin a region, and keeps the floods
// that start at their own first such cell.
func plainRegions(g *grid.Grid[int], moves []grid.Point, begins func(int) bool, joins func(first, from, to int) bool) (regions []sim.Region) {
	both := slices.Clone(moves)
	for _, m := range moves {
		both = append(both, m.Mul(-1))
	}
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

func TestRegionsMatchPlain(t *testing.T) {
	near := func(a, b int) bool { return a-b == 1 || b-a == 1 }
	for seed := range 400 {
		rng := gridtest.Rand(seed)
		g, moves := gridtest.Random(rng, rng.IntN(10), rng.IntN(10), 0, 1, 2, 3), gridtest.Moves(rng)
		for name, pair := range map[string][2][]sim.Region{
			"Regions":     {sim.Regions(g, moves), plainRegions(g, moves, anyCell, likeFirst)},
			"RegionsOf":   {sim.RegionsOf(g, moves, isPiece), plainRegions(g, moves, isPiece, func(_, _, to int) bool { return isPiece(to) })},
			"RegionsFunc": {sim.RegionsFunc(g, moves, near), plainRegions(g, moves, anyCell, func(_, from, to int) bool { return near(from, to) })},
			"RegionsWild": {sim.RegionsWild(g, moves, 0), plainRegions(g, moves, isPiece, func(first, _, to int) bool { return to == first || to == 0 })},
		} {
			check.Equal(t, fmt.Sprint(pair[0]), fmt.Sprint(pair[1]), "seed %d: %s", seed, name)
		}
	}
}

func TestGroupsMatchPlain(t *testing.T) {
	for seed := range 1500 {
		rng := gridtest.Rand(seed)
		size := []grid.Point{grid.Pt(rng.IntN(11), rng.IntN(11)), grid.Pt(8, 8), grid.Pt(1, 64), grid.Pt(64, 1)}[max(seed%20-16, 0)]
		g, moves, atLeast := gridtest.Random(rng, size.Row, size.Col, 0, 1, 1, 2, 3), gridtest.Moves(rng), rng.IntN(6)
		want := g.Clone()
		for _, r := range plainRegions(g, moves, isPiece, likeFirst) {
			for _, p := range r.Cells {
				if len(r.Cells) >= atLeast {
					want.Set(p, 0)
				}
			}
		}
		count := grid.Count(want, 0) - grid.Count(g, 0)
		got := []int{sim.Clearable(g, moves, atLeast, 0), sim.ClearGroups(g, moves, atLeast, 0)}
		if !slices.Equal(got, []int{count, count}) || !grid.Equal(g, want) {
			check.Equal(t, got, []int{count, count}, "seed %d: counts", seed)
			check.Equal(t, g.String(), want.String(), "seed %d: grid", seed)
		}
	}
}

func TestSmallBoardsAllocateNothing(t *testing.T) {
	g := gridtest.Random(gridtest.Rand(1), 8, 8, 1, 2)
	check.Equal(t, testing.AllocsPerRun(1, func() {
		sim.Rotate(g, 1)
		sim.Fill(g, grid.Pt(3, 3), g.At(grid.Pt(3, 3)), grid.Orthogonal)
		sim.ClearGroups(g, grid.Orthogonal, 3, 0)
	}), 0, "allocations")
}

func TestGroupsAroundTheSizeOfAWord(t *testing.T) {
	for cells := 62; cells <= 66; cells++ {
		for _, g := range []*grid.Grid[int]{grid.New[int](1, cells), grid.New[int](cells, 1)} {
			check.Equal(t, sim.ClearGroups(g, grid.Orthogonal, cells, 1), cells, "cleared of %dx%d", g.Rows(), g.Cols())
		}
	}
}
