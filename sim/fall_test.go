package sim_test

import (
	"fmt"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestFallMatchesOneStepAtATime(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(400) {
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
	t.Parallel()
	for supply, want := range map[string]string{"12": "1x2. false ", "123": "1x23 true ", "1234": "1x23 true 4"} {
		g := gridtest.Must(grid.Parse(".x.."))
		rest, ok := sim.Refill(g, g.Sweep(grid.Right), '.', []byte(supply))
		check.Equal(t, fmt.Sprintf("%v %v %s", g, ok, rest), want, "from %s", supply)
	}
}
