package gridkit_test

import (
	"io"
	"testing"

	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/sim"
)

func TestANilFunctionPanicsWithTheCallersName(t *testing.T) {
	t.Parallel()
	g := grid.New[int](2, 2)
	noScorer := func() func([]int) (int, bool) { return nil }
	for caller, call := range map[string]func(){
		"grid: NewFunc":            func() { grid.NewFunc[int](2, 2, nil) },
		"grid: Map":                func() { grid.Map[int, int](g, nil) },
		"grid: MaskOf":             func() { grid.MaskOf(g, nil) },
		"grid: FindFunc":           func() { grid.FindFunc(g, nil) },
		"grid: FindAllFunc":        func() { grid.FindAllFunc(g, nil) },
		"grid: CountFunc":          func() { grid.CountFunc(g, nil) },
		"grid: CountNeighborsFunc": func() { grid.CountNeighborsFunc(g, grid.Pt(0, 0), grid.King, nil) },
		"grid: PrefixSums":         func() { grid.PrefixSums(g, nil) },
		"grid: ParseCSV":           func() { _, _ = grid.ParseCSV[int]("1", nil) },
		"render: WriteGIF":         func() { _ = render.WriteGIF(io.Discard, nil) },
		"sim: RegionsOf":           func() { sim.RegionsOf(g, grid.King, nil) },
		"sim: RegionsFunc":         func() { sim.RegionsFunc(g, grid.King, nil) },
		"sim: Step":                func() { sim.Step(g, nil) },
		"sim: Refill":              func() { sim.Refill(g, nil, 0, nil) },
		"sim: Repeat":              func() { sim.Repeat(g, 1, nil) },
		"sim: Iterate":             func() { sim.Iterate(0, 1, nil) },
		"sim: Cycle":               func() { sim.Cycle(0, nil) },
		"combin.Pick":              func() { combin.Pick([]int{1}, nil) },
		"combin.Collect":           func() { combin.Collect[int](nil) },
		"combin.Best":              func() { _, _ = combin.Best[int](t.Context(), 2, 1, nil, combin.BestOptions{}) },
		"Best":                     func() { _, _ = combin.Best(t.Context(), 2, 1, noScorer, combin.BestOptions{}) },
	} {
		check.Panics(t, call, caller+" was given a nil function")
	}
}
