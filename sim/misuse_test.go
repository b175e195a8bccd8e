package sim_test

import (
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestMisusePanics(t *testing.T) {
	t.Parallel()
	g, m := gridtest.Numbered(2, 3), grid.NewMask(2, 3)
	for want, f := range map[string]func(){
		"sim: Rotate needs a square, not a 2x3":              func() { sim.Rotate(g, 0) },
		"sim: Flood with a 2x3 mask and a 3x2":               func() { sim.Flood(m, grid.NewMask(3, 2), grid.King) },
		"sim: Cutoffs needs moves that can be undone":        func() { sim.Cutoffs(m, m, []grid.Point{grid.Up}) },
		"sim: Separators needs moves that can be":            func() { sim.Separators(m, grid.Pt(0, 0), grid.Pt(0, 1), []grid.Point{grid.Up}) },
		"sim: RegionsFunc: join is true of 1 and 0, but not": func() { sim.RegionsFunc(g, grid.King, func(a, b int) bool { return a == b+1 }) },
		"sim: Fall in direction (1,1)":                       func() { sim.Fall(g, grid.Pt(1, 1), 0) },
		"sim: negative number of rounds, -1":                 func() { sim.Repeat(g, -1, func() {}) },
		"sim: the squared distances in a 0x":                 func() { sim.SquaredDistances(grid.NewMask(0, math.MaxInt/2)) },
		"(0,3) is outside the 2x3":                           func() { sim.Fill(g, grid.Pt(0, 3), 0, grid.King) },
	} {
		check.Panics(t, f, want)
	}
}
