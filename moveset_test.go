package gridkit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/internal/moveset"
	"github.com/gridkit/gridkit/problems"
	"github.com/gridkit/gridkit/sim"
)

func TestCopiesEqualTheExportedMoves(t *testing.T) {
	check.Equal(t, [][]grid.Point{{moveset.Up, moveset.Left, moveset.Right, moveset.Down}, moveset.Orthogonal, moveset.King, moveset.Knight},
		[][]grid.Point{{grid.Up, grid.Left, grid.Right, grid.Down}, grid.Orthogonal, grid.King, grid.Knight}, "moves")
}

// replace sets a variable for the rest of the test. That test must not be parallel, because
// other tests of this package read the same variables.
func replace[T any](t *testing.T, variable *T, value T) {
	old := *variable
	*variable = value
	t.Cleanup(func() { *variable = old })
}

// results calls the parts of the library that need moves or cells of their own.
func results(t *testing.T) []string {
	rng := gridtest.Rand(1)
	g := gridtest.Random(rng, 20, 20, 0, 1, 1)
	open := grid.MaskOf(g, func(v int) bool { return v == 1 })
	up, left := grid.Pt(-1, 0), grid.Pt(0, -1)

	regions := sim.Regions(g, grid.Diamond(1))
	labels, _ := sim.Components(open, grid.Box(1), -1)
	seen := grid.NewMask(20, 20)
	sim.Visible(seen, open, grid.Pt(9, 9), -1)
	fallen := g.Clone()
	sim.Fall(fallen, left, 0)
	steps, err := grid.UDLR.ParseMoves("ULRD")
	check.NoError(t, err)
	picture := render.RegionMap(labels, -1)
	picture.Region = regions[0].Cells
	var png strings.Builder
	check.NoError(t, picture.WritePNG(&png))

	all := []string{
		fmt.Sprint(regions, regions[0].Sides(), labels, seen, fallen, slices.Collect(sim.Spiral(g))),
		fmt.Sprint(slices.Collect(g.Symmetries()), g.Transposed(), g.FlippedUpDown(), slices.Collect(g.Sweep(up))),
		fmt.Sprint(steps, grid.UDLR.Letter(up), render.HeatMap(g, 0), render.Maze(gridtest.Must(grid.Parse("#.")))),
		png.String(),
	}
	for _, p := range problems.All() {
		var answer strings.Builder
		check.NoError(t, p.Run(strings.NewReader(check.ReadFile(t, "examples/solve/testdata/"+p.Name+".txt")), &answer))
		all = append(all, answer.String())
	}
	return all
}

func TestTheLibraryReadsNoExportedVariable(t *testing.T) {
	want := results(t)
	for _, step := range []*grid.Point{&grid.Up, &grid.Left, &grid.Right, &grid.Down} {
		replace(t, step, grid.Pt(2, 3))
	}
	for _, set := range [][]grid.Point{grid.Orthogonal, grid.Diagonal, grid.King, grid.Knight, grid.Hexagonal} {
		for i := range set {
			replace(t, &set[i], grid.Pt(0, 0))
		}
	}
	replace(t, &render.Wall, render.Cell{Text: "1"})
	replace(t, &render.Floor, render.Cell{Text: "2"})
	check.Equal(t, results(t), want, "results")

	g := gridtest.Numbered(3, 3)
	check.Equal(t, grid.CountNeighbors(g, grid.Pt(1, 1), grid.King, 4), 8, "neighbours by eight moves that stay in place")
}

func TestShuffledMovesGiveTheSameAnswers(t *testing.T) {
	first, second := grid.Orthogonal[0], grid.Orthogonal[1]
	replace(t, &grid.Orthogonal[0], second)
	replace(t, &grid.Orthogonal[1], first)
	full := grid.NewMask(20, 20)
	full.Not()
	_, count := sim.Components(full, grid.Orthogonal, -1)
	check.Equal(t, count, 1, "components")
	_, length, _ := bfs.JumpPoint(full, grid.Orthogonal).From(grid.Pt(0, 0)).Route(grid.Pt(19, 19))
	check.Equal(t, length, 38, "the length of a route")
}
