package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func isSet(cell bool) bool { return cell }

func TestFindAllMatchesAPlainLoop(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(1)
	for range 60 {
		values := make([]bool, []int{1, 2, 200, 20_000}[rng.IntN(4)])
		values[0] = true
		g := gridtest.Random(rng, rng.IntN(300), rng.IntN(300)>>rng.IntN(8), values...)
		var want []grid.Point
		for p, set := range g.All() {
			if set {
				want = append(want, p)
			}
		}
		calls := 0
		counted := func(cell bool) bool { calls++; return cell }
		for name, got := range map[string][]grid.Point{"FindAll": grid.FindAll(g, true), "FindAllFunc": grid.FindAllFunc(g, counted)} {
			if !slices.Equal(got, want) || (got == nil) != (want == nil) {
				t.Fatalf("%s on %dx%d: got %#v, want %#v", name, g.Rows(), g.Cols(), got, want)
			}
		}
		check.Equal(t, calls, g.Len(), "calls of match")
		check.Equal(t, grid.Count(g, true), len(want), "Count")
	}
}

func TestLongListsOfPointsAllocateLittle(t *testing.T) {
	check.Slow(t)
	const bytesPerPoint = 20
	for _, step := range []int{1, 7, 200} {
		g := grid.New[bool](1000, 2000)
		for i := 0; i < g.Len(); i += step {
			g.Set(g.Point(i), true)
		}
		count := grid.Count(g, true)
		letters := strings.Repeat("U", count)
		for name, list := range map[string]func(){
			"FindAll":     func() { grid.FindAll(g, true) },
			"FindAllFunc": func() { grid.FindAllFunc(g, isSet) },
			"ParseMoves":  func() { _, _ = grid.UDLR.ParseMoves(letters) },
		} {
			check.AtMost(t, check.Allocated(list), uint64(bytesPerPoint*count+g.Len()/7), "bytes that %s allocates for %d points", name, count)
		}
	}
}

func TestFindAndCountInBytesMatchTheirFuncForms(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(200) {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, rng.IntN(6), rng.IntN(6), []byte("S..........")...)
		got, found := grid.Find(g, 'S')
		want, exists := grid.FindFunc(g, func(c byte) bool { return c == 'S' })
		check.Equal(t, fmt.Sprint(got, found), fmt.Sprint(want, exists), "seed %d", seed)
		check.Equal(t, grid.Count(g, 'S'), grid.CountFunc(g, func(c byte) bool { return c == 'S' }), "Count, seed %d", seed)
	}
}
