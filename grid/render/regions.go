package render

import (
	"image/color"
	"strconv"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
)

// RegionMap returns a picture of labelled regions, such as sim.Components gives. The cells
// with one label are a region, connected or not, and show that number. A cell equal
// to none is drawn as a [Wall].
//
// Regions that touch, if only at a corner, never have the same colour. The colours
// are those of [Hue], and more if those seven are not enough. The cells are new, and take
// linear time to make.
func RegionMap(labels *grid.Grid[int], none int) Picture {
	cells := grid.New[Cell](labels.Rows(), labels.Cols())
	cells.Fill(wallCell)

	// Greedy colouring: each region takes a colour that no neighbour has so far.
	const uncolored = -1
	colors := grid.New[int32](labels.Rows(), labels.Cols())
	colors.Fill(uncolored)
	regions := grid.Group(labels)
	n := 0
	for first, label := range labels.All() {
		if label == none || colors.At(first) != uncolored {
			continue
		}
		region := regions[label]
		taken := map[int]bool{}
		for _, p := range region {
			for _, c := range colors.Neighbors(p, moveset.King) {
				if c != uncolored {
					taken[int(c)] = true
				}
			}
		}
		c := freeColor(taken, n)
		n++
		look := Cell{Text: strconv.Itoa(label), Ground: mapColor(c)}
		for _, p := range region {
			colors.Set(p, int32(c))
			cells.Set(p, look)
		}
	}
	return Picture{Cells: cells}
}

// freeColor returns a colour for the n-th region that is not taken. It tries the hues
// from the n-th on, so that regions with a wall between them tend to differ too.
func freeColor(taken map[int]bool, n int) int {
	for i := range hues {
		if c := (n + i) % len(hues); !taken[c] {
			return c
		}
	}
	c := len(hues)
	for taken[c] {
		c++
	}
	return c
}

// mapColor returns the i-th of two million different colours: the hues, the hues made
// pale, and then scattered ones.
func mapColor(i int) color.RGBA {
	switch {
	case i < len(hues):
		return Hue(i)
	case i < 2*len(hues):
		return blend(Hue(i), paper, 1, 2)
	}
	// Multiplying by an odd number permutes the 21 bits. The channels are all odd,
	// which is true of no colour above, nor of a wall.
	bits := uint32(i) * 0x9e3779b1
	return color.RGBA{uint8(bits>>14)<<1 | 1, uint8(bits>>7)<<1 | 1, uint8(bits)<<1 | 1, 255}
}
