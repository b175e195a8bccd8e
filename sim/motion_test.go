package sim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestRotateMatchesRotated(t *testing.T) {
	for side := range 7 {
		for quarters := -5; quarters <= 5; quarters++ {
			g, want := gridtest.Numbered(8, 9), gridtest.Numbered(8, 9)
			window := want.Window(grid.Pt(1, 2), side, side)
			grid.Copy(window, window.Rotated(quarters))
			sim.Rotate(g.Window(grid.Pt(1, 2), side, side), quarters)
			check.Equal(t, g.String(), want.String(), "side %d, %d quarters", side, quarters)
		}
	}
}

func TestSpiralAndRingMatchATurtle(t *testing.T) {
	for size := range gridtest.Numbered(7, 7).All() {
		g, visited := gridtest.Numbered(size.Row, size.Col), grid.New[bool](size.Row, size.Col)
		var spiral []grid.Point
		for p, heading := grid.Pt(0, 0), grid.Right; len(spiral) < g.Len(); p = p.Add(heading) {
			visited.Set(p, true)
			spiral = append(spiral, p)
			if visited.AtOr(p.Add(heading), true) {
				heading = heading.TurnRight()
			}
		}
		check.Equal(t, slices.Collect(sim.Spiral(g)), spiral, "Spiral of %v", size)

		ring := spiral[:len(slices.Collect(g.Border()))]
		want := g.Clone()
		for steps := range 30 {
			got := g.Clone()
			sim.ShiftRing(got, steps)
			check.Equal(t, got.String(), want.String(), "%v shifted by %d", size, steps)
			sim.ShiftRing(got, -steps)
			check.Equal(t, grid.Equal(got, g), true, "%v shifted back by %d", size, steps)
			before := want.Clone()
			for i, p := range ring {
				want.Set(ring[(i+1)%len(ring)], before.At(p))
			}
		}
	}
}

func TestFallMatchesOneStepAtATime(t *testing.T) {
	for seed := range 400 {
		rng := gridtest.Rand(seed)
		g, dir := gridtest.Random(rng, rng.IntN(8), rng.IntN(8), []byte("...ab#=")...), grid.Orthogonal[seed%4]
		want, moved := g.Clone(), grid.New[bool](g.Rows(), g.Cols())
		for again := true; again; {
			again = false
			for p, v := range want.All() {
				if q := p.Add(dir); v >= 'a' && want.AtOr(q, '#') == '.' {
					want.Set(p, '.')
					want.Set(q, v)
					moved.Set(p, false)
					moved.Set(q, true)
					again = true
				}
			}
		}
		check.Equal(t, sim.Fall(g, dir, '.', '#', '='), grid.Count(moved, true), "seed %d: pieces moved", seed)
		check.Equal(t, g.String(), want.String(), "seed %d: grid", seed)
	}
}

func TestRefillRunsOut(t *testing.T) {
	for supply, want := range map[string]string{"12": "1x2. false ", "123": "1x23 true ", "1234": "1x23 true 4"} {
		g := gridtest.Must(grid.Parse(".x.."))
		rest, ok := sim.Refill(g, g.Sweep(grid.Right), '.', []byte(supply))
		check.Equal(t, fmt.Sprintf("%v %v %s", g, ok, rest), want, "from %s", supply)
	}
}

func TestStepSeesTheOldState(t *testing.T) {
	g := gridtest.Numbered(3, 4)
	w := g.Window(grid.Pt(1, 0), 2, 3)
	check.Equal(t, sim.Step(w, func(p grid.Point, v int) int { return w.AtOr(p.Add(grid.Left), v) }), 4, "cells changed")
	check.Equal(t, gridtest.Rows(g), [][]int{{0, 1, 2, 3}, {4, 4, 5, 7}, {8, 8, 9, 11}}, "grid")
}

func TestCyclesMatchPlain(t *testing.T) {
	for lead := range 20 {
		for period := 1; period < 20; period++ {
			calls := 0
			next := func(n int) int {
				calls++
				if n+1 == lead+period {
					return lead
				}
				return n + 1
			}
			gotLead, gotPeriod := sim.Cycle(0, next)
			check.Equal(t, [2]int{gotLead, gotPeriod}, [2]int{lead, period}, "Cycle")
			for _, n := range []int{0, 1, lead, lead + period, 57, 1e9, math.MaxInt} {
				want := min(n, lead) + max(n-lead, 0)%period
				g := grid.New[int](1, 1)
				sim.Repeat(g, n, func() { g.Fill(next(g.At(grid.Pt(0, 0)))) })
				calls = 0
				if got := sim.Iterate(0, n, next); got != want || g.At(grid.Pt(0, 0)) != want || calls > min(n, 4*(lead+period)) {
					t.Fatalf("lead %d, period %d, %d rounds: got %d in %d calls, and %v; want %d", lead, period, n, got, calls, g, want)
				}
			}
		}
	}
}

func TestMisusePanics(t *testing.T) {
	g, m := gridtest.Numbered(2, 3), grid.NewMask(2, 3)
	for want, f := range map[string]func(){
		"sim: Rotate needs a square, not a 2x3":       func() { sim.Rotate(g, 0) },
		"sim: Flood with a 2x3 mask and a 3x2":        func() { sim.Flood(m, grid.NewMask(3, 2), grid.King) },
		"sim: Cutoffs needs moves that can be undone": func() { sim.Cutoffs(m, m, []grid.Point{grid.Up}) },
		"sim: Fall in direction (1,1)":                func() { sim.Fall(g, grid.Pt(1, 1), 0) },
		"sim: negative number of rounds, -1":          func() { sim.Repeat(g, -1, func() {}) },
		"(0,3) is outside the 2x3":                    func() { sim.Fill(g, grid.Pt(0, 3), 0, grid.King) },
	} {
		check.Panics(t, f, want)
	}
}
