package grid_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestMovesAreDistinctAndInReadingOrder(t *testing.T) {
	for name, tt := range map[string]struct {
		moves []grid.Point
		is    func(square int) bool
	}{
		"Orthogonal": {grid.Orthogonal, func(n int) bool { return n == 1 }},
		"Diagonal":   {grid.Diagonal, func(n int) bool { return n == 2 }},
		"King":       {grid.King, func(n int) bool { return n == 1 || n == 2 }},
		"Knight":     {grid.Knight, func(n int) bool { return n == 5 }},
	} {
		var want []grid.Point
		for p := range gridtest.Numbered(5, 5).All() {
			if m := p.Sub(grid.Pt(2, 2)); tt.is(m.Row*m.Row + m.Col*m.Col) {
				want = append(want, m)
			}
		}
		check.Equal(t, tt.moves, want, "%s", name)
	}
	check.Equal(t, []grid.Point{grid.Up, grid.Left, grid.Right, grid.Down}, grid.Orthogonal, "steps")
}

func TestCompareDoesNotOverflow(t *testing.T) {
	want := []grid.Point{{math.MinInt, 5}, {0, math.MinInt}, {0, math.MaxInt}, {math.MaxInt, -5}}
	got := []grid.Point{want[2], want[3], want[0], want[1]}
	slices.SortFunc(got, grid.Point.Compare)
	check.Equal(t, got, want, "order")
}

func TestOutsidePanicsWithPointAndSize(t *testing.T) {
	g, m := gridtest.Numbered(4, 5).Window(grid.Pt(1, 1), 2, 3), grid.NewMask(2, 3)
	for _, p := range []grid.Point{{0, 3}, {2, 0}, {-1, 0}, {1, -1}} {
		for _, f := range []func(){
			func() { g.At(p) }, func() { g.Set(p, 0) }, func() { g.Index(p) }, func() { g.Swap(grid.Pt(0, 0), p) },
			func() { m.At(p) }, func() { m.Set(p, true) },
		} {
			check.Panics(t, f, "grid:", p.String(), "2x3")
		}
		check.Equal(t, g.AtOr(p, -7), -7, "AtOr(%v)", p)
	}
}

func TestMisusePanics(t *testing.T) {
	g := gridtest.Numbered(2, 3)
	for want, f := range map[string]func(){
		"-1x2 is negative":            func() { grid.New[int](-1, 2) },
		"2x-1 is negative":            func() { grid.NewMask(2, -1) },
		"overflows an int":            func() { grid.New[byte](math.MaxInt/2, 3) },
		"overflows the address space": func() { grid.New[int64](math.MaxInt/4, 3) },
		"row 2 is outside":            func() { g.Row(2) },
		"2x3 window at (0,1)":         func() { g.Window(grid.Pt(0, 1), 2, 3) },
		"window at (1,0)":             func() { g.Window(grid.Pt(1, 0), math.MaxInt, 1) },
		"-1x1 window":                 func() { g.Window(grid.Pt(1, 0), -1, 1) },
		"to a 2x3 grid from a 3x2":    func() { grid.Copy(g, g.Transposed()) },
		"by -1":                       func() { g.Padded(-1, 0) },
		"(0,0) never ends":            func() { g.Ray(grid.Pt(0, 0), grid.Pt(0, 0)) },
		"direction (1,1)":             func() { g.Lines(grid.Pt(1, 1)) },
		"0x3":                         func() { gridtest.Numbered(0, 3).Wrap(grid.Pt(1, 1)) },
		"2x3 mask with a 3x2":         func() { grid.NewMask(2, 3).Or(grid.NewMask(3, 2)) },
	} {
		check.Panics(t, f, "grid: ", want)
	}
}

func TestFromRowsCopies(t *testing.T) {
	rows := [][]int{{1, 2}, {3, 4}}
	g := gridtest.Must(grid.FromRows(rows))
	rows[0][0] = 9
	check.Equal(t, gridtest.Rows(g), [][]int{{1, 2}, {3, 4}}, "cells")
	_, err := grid.FromRows([][]int{{1, 2}, {3}})
	check.Error(t, err, "row 1 has 1", "row 0 has 2")
}

func TestWindowSharesCells(t *testing.T) {
	g := gridtest.Numbered(4, 5)
	w := g.Window(grid.Pt(1, 1), 3, 4).Window(grid.Pt(1, 1), 2, 2)
	clone := w.Clone()
	w.Set(grid.Pt(0, 1), -1)
	_ = append(w.Row(0), -2)
	check.Equal(t, g.Row(2), []int{10, 11, 12, -1, 14}, "the parent's row")
	check.Equal(t, gridtest.Rows(clone), [][]int{{12, 13}, {17, 18}}, "clone")
	check.Equal(t, w.Index(grid.Pt(1, 1)), 3, "Index")
}

func TestGridsWithoutCells(t *testing.T) {
	for _, g := range []*grid.Grid[int]{{}, gridtest.Numbered(0, 3), gridtest.Numbered(3, 0), gridtest.Numbered(2, 2).Window(grid.Pt(0, 2), 2, 0)} {
		cells := len(grid.FindAll(g.Clone(), 0)) + g.Rotated(1).Len() + g.FlippedUpDown().Len() +
			len(slices.Collect(g.Border())) + len(slices.Collect(g.Lines(grid.Up))) + len(g.String())
		check.Equal(t, cells, 0, "cells of a %dx%d grid", g.Rows(), g.Cols())
	}
}

func TestCopyBetweenOverlappingWindows(t *testing.T) {
	rng := gridtest.Rand(1)
	for range 500 {
		g, rows, cols := gridtest.Numbered(6, 7), rng.IntN(7), rng.IntN(8)
		from, to := grid.Pt(rng.IntN(7-rows), rng.IntN(8-cols)), grid.Pt(rng.IntN(7-rows), rng.IntN(8-cols))
		want := g.Clone()
		for p, v := range g.Window(from, rows, cols).All() {
			want.Set(to.Add(p), v)
		}
		grid.Copy(g.Window(to, rows, cols), g.Window(from, rows, cols))
		check.Equal(t, g.String(), want.String(), "%dx%d from %v to %v", rows, cols, from, to)
	}
}

func TestTransformsAgree(t *testing.T) {
	g := gridtest.Must(grid.Parse("123\n456"))
	check.Equal(t, g.Rotated(1).String(), "41\n52\n63", "Rotated")
	check.Equal(t, g.Transposed().String(), "14\n25\n36", "Transposed")
	rng := gridtest.Rand(2)
	for range 100 {
		g := gridtest.Random(rng, 1+rng.IntN(5), 1+rng.IntN(5), 1, 2, 3, 4, 5, 6)
		check.Equal(t, g.Transposed().FlippedLeftRight().String(), g.Rotated(1).String(), "right")
		check.Equal(t, g.Transposed().FlippedUpDown().String(), g.Rotated(-1).String(), "left")
		turned := g
		for quarters := -8; quarters < 8; quarters++ {
			check.Equal(t, g.Rotated(quarters).String(), turned.String(), "%d quarters", quarters)
			turned = turned.Rotated(1)
		}
	}
}

func TestLinesSweepAndBorder(t *testing.T) {
	g := gridtest.Numbered(2, 3)
	for dir, want := range map[grid.Point][][]int{
		grid.Right: {{0, 1, 2}, {3, 4, 5}}, grid.Left: {{2, 1, 0}, {5, 4, 3}},
		grid.Down: {{0, 3}, {1, 4}, {2, 5}}, grid.Up: {{3, 0}, {4, 1}, {5, 2}},
	} {
		var lines [][]int
		var all []grid.Point
		for line := range g.Lines(dir) {
			var cells []int
			for _, p := range line {
				cells = append(cells, g.At(p))
			}
			lines = append(lines, cells)
			all = append(all, line...)
			clear(line)
		}
		check.Equal(t, lines, want, "Lines(%v)", dir)
		check.Equal(t, slices.Collect(g.Sweep(dir)), all, "Sweep(%v)", dir)
	}
	for size := range gridtest.Numbered(5, 5).All() {
		g := gridtest.Numbered(size.Row, size.Col)
		var want []grid.Point
		for p := range g.All() {
			if !g.In(p.Add(grid.Pt(1, 1))) || !g.In(p.Add(grid.Pt(-1, -1))) {
				want = append(want, p)
			}
		}
		check.Equal(t, slices.Collect(g.Border()), want, "Border of %v", size)
	}
}

func TestIteratorsNestAndStop(t *testing.T) {
	g := gridtest.Numbered(3, 3)
	pairs, near := 0, g.Neighbors(grid.Pt(0, 1), grid.King)
	for range near {
		for range near {
			pairs++
		}
	}
	check.Equal(t, pairs, 25, "pairs of neighbours")
	calls := 0
	stop := func(grid.Point) bool { calls++; return false }
	stop2 := func(p grid.Point, _ int) bool { return stop(p) }
	g.All()(stop2)
	near(stop2)
	g.Ray(grid.Pt(0, -1), grid.Right)(stop2)
	g.Border()(stop)
	g.Sweep(grid.Up)(stop)
	g.Lines(grid.Up)(func(line []grid.Point) bool { return stop(line[0]) })
	grid.MaskOf(g, func(int) bool { return true }).All()(stop)
	check.Equal(t, calls, 7, "calls")
}

func TestKeyIsEqualExactlyWhenGridsAre(t *testing.T) {
	rng := gridtest.Rand(3)
	random := func() *grid.Grid[int] {
		return gridtest.Random(rng, rng.IntN(3), rng.IntN(3), 0, 128, -1, math.MinInt)
	}
	for range 2000 {
		a, b := random(), random()
		if grid.KeyOf(a) == grid.KeyOf(b) != grid.Equal(a, b) || !grid.Equal(grid.KeyOf(a).Grid(), a) {
			t.Fatalf("keys misrepresent\n%v\nand\n%v", a, b)
		}
	}
}

func TestGoroutinesShareAGrid(t *testing.T) {
	src, dst := gridtest.Numbered(8, 9), grid.New[int](8, 9)
	odd := grid.MaskOf(src, func(v int) bool { return v%2 == 1 })
	var wg sync.WaitGroup
	for r := range src.Rows() {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for p := range odd.All() {
				if p.Row == r {
					dst.Set(p, src.Clone().At(p))
				}
			}
		}()
	}
	wg.Wait()
	check.Equal(t, dst.String(), grid.Map(src, func(v int) int { return v % 2 * v }).String(), "cells")
}

func TestWrapUndoesWholeLaps(t *testing.T) {
	g := gridtest.Numbered(2, 3)
	for p := range g.All() {
		for _, laps := range append(grid.Box(2), grid.Point{}) {
			far := p.Add(grid.Pt(2*laps.Row, 3*laps.Col))
			check.Equal(t, g.Wrap(far), p, "Wrap(%v)", far)
		}
	}
}

func TestPaddedMatchesPlain(t *testing.T) {
	g := gridtest.Numbered(2, 3)
	for width := range 4 {
		want := grid.New[int](2+2*width, 3+2*width)
		for p := range want.All() {
			want.Set(p, g.AtOr(p.Sub(grid.Pt(width, width)), -1))
		}
		check.Equal(t, gridtest.Rows(g.Padded(width, -1)), gridtest.Rows(want), "padded by %d", width)
	}
}
