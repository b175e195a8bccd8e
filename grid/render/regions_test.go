package render

import (
	"image/color"
	"strconv"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// Scattered labels all touch one another, so they need far more colours than Hue has.
func TestRegionsThatTouchDifferInColor(t *testing.T) {
	t.Parallel()
	const none = -1
	for seed := range check.Trials(200) {
		rng := gridtest.Rand(seed)
		values := make([]int, 1+rng.IntN(60))
		for i := range values {
			values[i] = 7*i + none
		}
		labels := gridtest.Random(rng, rng.IntN(25), rng.IntN(25), values...)
		cells := RegionMap(labels, none).Cells
		looks := map[int]Cell{none: Wall}
		for p, label := range labels.All() {
			if _, ok := looks[label]; !ok {
				looks[label] = Cell{Text: strconv.Itoa(label), Ground: cells.At(p).Ground}
			}
			if cells.At(p) != looks[label] {
				t.Fatalf("seed %d: label %d looks like %v at %v, want %v", seed, label, cells.At(p), p, looks[label])
			}
			for q, other := range labels.Neighbors(p, grid.King) {
				if other != label && cells.At(q).Ground == cells.At(p).Ground {
					t.Fatalf("seed %d: labels %d at %v and %d at %v have one colour", seed, label, p, other, q)
				}
			}
		}
	}
}

// A greedy colouring with k colours takes k(k-1)/2 touching pairs, and a grid has four
// for each cell. So these colours are enough for over two billion cells.
func TestMapColorsDiffer(t *testing.T) {
	t.Parallel()
	seen := map[color.RGBA]bool{Wall.Ground: true}
	for i := range 1 << 17 {
		if seen[mapColor(i)] {
			t.Fatalf("colour %d, %v, is not new", i, mapColor(i))
		}
		seen[mapColor(i)] = true
	}
	onTerminal := map[int]bool{}
	for i := range 2 * len(hues) {
		onTerminal[xterm(mapColor(i))] = true
	}
	check.Equal(t, len(onTerminal), 2*len(hues), "hues and pale hues on a terminal")
}
