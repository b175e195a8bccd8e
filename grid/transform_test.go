package grid_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestCopyBetweenOverlappingWindows(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(1)
	for range check.Trials(500) {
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
	t.Parallel()
	g := gridtest.Must(grid.Parse("123\n456"))
	check.Equal(t, g.Rotated(1).String(), "41\n52\n63", "Rotated")
	check.Equal(t, g.Transposed().String(), "14\n25\n36", "Transposed")
	rng := gridtest.Rand(2)
	for range check.Trials(100) {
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

func TestPaddedMatchesPlain(t *testing.T) {
	t.Parallel()
	g := gridtest.Numbered(2, 3)
	for width := range 4 {
		want := grid.New[int](2+2*width, 3+2*width)
		for p := range want.All() {
			want.Set(p, g.AtOr(p.Sub(grid.Pt(width, width)), -1))
		}
		check.Equal(t, gridtest.Rows(g.Padded(width, -1)), gridtest.Rows(want), "padded by %d", width)
	}
}

func TestSymmetriesAreTheEightInOrder(t *testing.T) {
	t.Parallel()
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
