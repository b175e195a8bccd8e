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

func TestCountNeighborsMatchesPlain(t *testing.T) {
	for seed := range 300 {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, rng.IntN(7), rng.IntN(7), 0, 1, 2)
		for _, moves := range [][]grid.Point{grid.King, grid.King[:7], grid.Knight, gridtest.Moves(rng)} {
			// The cells just outside have neighbours too.
			for padded := range g.Padded(1, 0).All() {
				p := padded.Sub(grid.Pt(1, 1))
				want := 0
				for _, move := range moves {
					if g.AtOr(p.Add(move), -1) == 1 {
						want++
					}
				}
				equal := grid.CountNeighbors(g, p, moves, 1)
				matching := grid.CountNeighborsFunc(g, p, moves, func(v int) bool { return v == 1 })
				if equal != want || matching != want {
					t.Fatalf("seed %d, at %v by %v: counted %d and %d, want %d", seed, p, moves, equal, matching, want)
				}
			}
		}
	}
}

func TestSumMinAndMaxMatchPlain(t *testing.T) {
	for seed := range 200 {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, 1+rng.IntN(4), 1+rng.IntN(4), -90, -7, -1, 2, 30, 400)
		cells := slices.Sorted(slices.Values(slices.Concat(gridtest.Rows(g)...)))
		sum := 0
		for _, v := range cells {
			sum += v
		}
		check.Equal(t, []int{grid.Sum(g), grid.Min(g), grid.Max(g)}, []int{sum, cells[0], cells[len(cells)-1]}, "seed %d", seed)
	}
	check.Equal(t, grid.Sum(grid.New[float64](3, 0)), 0, "sum of no cells")
	floats := gridtest.Must(grid.FromRows([][]float64{{1}, {math.NaN()}, {2}}))
	check.Equal(t, math.IsNaN(grid.Min(floats)) && math.IsNaN(grid.Max(floats)), true, "NaN wins")
}

// within returns, in reading order, the cells that one to n moves lead to from (0,0).
func within(n int, moves []grid.Point) []grid.Point {
	reached := map[grid.Point]bool{{}: true}
	for range n {
		for p := range maps.Clone(reached) {
			for _, move := range moves {
				reached[p.Add(move)] = true
			}
		}
	}
	delete(reached, grid.Point{})
	return slices.SortedFunc(maps.Keys(reached), grid.Point.Compare)
}

func TestBoxAndDiamondMatchRepeatedMoves(t *testing.T) {
	for radius := range 6 {
		check.Equal(t, grid.Box(radius), within(radius, grid.King), "Box(%d)", radius)
		check.Equal(t, grid.Diamond(radius), within(radius, grid.Orthogonal), "Diamond(%d)", radius)
	}
}

func TestHexagonalMatchesThePlane(t *testing.T) {
	var want []grid.Point
	for _, move := range grid.Box(2) {
		x, y := float64(move.Col)+float64(move.Row)/2, float64(move.Row)*math.Sqrt(3)/2
		if math.Hypot(x, y) < 1.01 {
			want = append(want, move)
		}
	}
	check.Equal(t, grid.Hexagonal, want, "moves to the centres at distance 1")
}

func TestGrownMatchesPlain(t *testing.T) {
	for seed := range 600 {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, rng.IntN(27), rng.IntN(27), true, false, false, false)
		moves := gridtest.Moves(rng)
		if seed%2 == 0 { // one move alone, so that no other covers for it
			moves = []grid.Point{grid.Pt(rng.IntN(41)-20, rng.IntN(41)-20), grid.Pt(math.MinInt, 0)}
		}
		want := g.Clone()
		for _, p := range grid.FindAll(g, true) {
			for q := range g.Neighbors(p, moves) {
				want.Set(q, true)
			}
		}
		m := grid.MaskOf(g, func(on bool) bool { return on })
		grown := m.Grown(moves)
		if !grid.Equal(grid.FromMask(grown, true, false), want) || grown.Count() != grid.Count(want, true) {
			t.Fatalf("seed %d:\n%v\ngrown by %v has %d cells:\n%v", seed, m, moves, grown.Count(), grown)
		}
		check.Equal(t, grid.Equal(grid.FromMask(m, true, false), g), true, "seed %d: the mask is unchanged", seed)
	}
}

func TestBoundsAndFromMapMatchPlain(t *testing.T) {
	for seed := range 100 {
		rng := gridtest.Rand(seed)
		cells := map[grid.Point]int{}
		var rows, cols []int
		for i := range 1 + rng.IntN(5) {
			p := grid.Pt(rng.IntN(9)-6, rng.IntN(9)-2)
			cells[p] = i
			rows = append(rows, p.Row)
			cols = append(cols, p.Col)
		}
		first, last := grid.Pt(slices.Min(rows), slices.Min(cols)), grid.Pt(slices.Max(rows), slices.Max(cols))

		topLeft, height, width := grid.Bounds(slices.Collect(maps.Keys(cells)))
		check.Equal(t, []grid.Point{topLeft, topLeft.Add(grid.Pt(height-1, width-1))}, []grid.Point{first, last}, "seed %d: corners", seed)

		g, origin := grid.FromMap(cells, -1)
		check.Equal(t, []int{g.Rows(), g.Cols()}, []int{height, width}, "seed %d: size", seed)
		back := map[grid.Point]int{}
		for p, v := range g.All() {
			if v != -1 {
				back[origin.Add(p)] = v
			}
		}
		check.Equal(t, back, cells, "seed %d: cells", seed)
	}
	g, origin := grid.FromMap(nil, 0)
	check.Equal(t, []int{g.Rows(), g.Cols(), origin.Row, origin.Col}, []int{0, 0, 0, 0}, "an empty map")
}

func TestTilesMatchPlain(t *testing.T) {
	for seed := range 200 {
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

func TestSymmetriesAreTheEightInOrder(t *testing.T) {
	g := gridtest.Must(grid.Parse("abc\ndef"))
	var got []string
	for s := range g.Symmetries() {
		got = append(got, s.String())
		s.Fill('?')
		g.Fill('!')
	}
	check.Equal(t, got, []string{
		"abc\ndef", "da\neb\nfc", "fed\ncba", "cf\nbe\nad",
		"cba\nfed", "fc\neb\nda", "def\nabc", "ad\nbe\ncf",
	}, "symmetries")
}

func TestTilesAndSymmetriesStop(t *testing.T) {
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

func TestPointUndoesIndex(t *testing.T) {
	g := gridtest.Numbered(5, 6).Window(grid.Pt(1, 1), 3, 4)
	for p := range g.All() {
		check.Equal(t, g.Point(g.Index(p)), p, "Point")
	}
}

func TestVocabularyMisusePanics(t *testing.T) {
	g := gridtest.Numbered(2, 3)
	for want, f := range map[string]func(){
		"index 6 is outside the 2x3":  func() { g.Point(6) },
		"index -1 is outside the 2x3": func() { g.Point(-1) },
		"Min of a 2x0":                func() { grid.Min(grid.New[int](2, 0)) },
		"Max of a 0x2":                func() { grid.Max(grid.New[string](0, 2)) },
		"radius of -1":                func() { grid.Diamond(-1) },
		"radius of 2000000000":        func() { grid.Box(2e9) },
		"0x1 tiles":                   func() { g.Tiles(0, 1) },
		"1x0 tiles":                   func() { g.Tiles(1, 0) },
		"from (0,0) to (0,":           func() { grid.Bounds([]grid.Point{{0, 0}, {0, math.MaxInt}}) },
		",0) overflows":               func() { grid.Bounds([]grid.Point{{math.MinInt, 0}, {math.MaxInt, 0}}) },
	} {
		check.Panics(t, f, "grid: ", want)
	}
}
