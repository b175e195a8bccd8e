package programs

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// Diver. A flooded cave is a stack of levels of water (.), pearls (o) and rock (#). A diver
// enters at S on the top level, and each stroke takes her to one of the six cells beside,
// above or below. She has air for a number of strokes, and must get back to S.
//
// The input is the numbers of levels, rows, columns and strokes, and then the levels from the
// top. Print how many pearls are near enough to fetch, one on each dive, and the deepest
// level that has such a pearl, counted from 1. That is 0 if there is none.

func diver(in io.Reader, out io.Writer) {
	r := grid.NewReader(in).Must()
	depth, rows, cols, air := r.Int(), r.Int(), r.Int(), r.Int()
	levels := make([]*grid.Grid[byte], depth)
	for i := range levels {
		levels[i] = r.Bytes(rows, cols)
	}
	type place struct {
		level int
		at    grid.Point
	}
	start, _ := grid.Find(levels[0], 'S')
	s := bfs.New(func(p place, _ int, visit func(place)) {
		for q, cell := range levels[p.level].Neighbors(p.at, grid.Orthogonal) {
			if cell != '#' {
				visit(place{p.level, q})
			}
		}
		for _, level := range []int{p.level - 1, p.level + 1} {
			if level >= 0 && level < depth && levels[level].At(p.at) != '#' {
				visit(place{level, p.at})
			}
		}
	}).MaxDist(air / 2).From(place{0, start})
	pearls, deepest := 0, 0
	for p := range s.All() {
		if levels[p.level].At(p.at) == 'o' {
			pearls++
			deepest = max(deepest, p.level+1)
		}
	}
	fmt.Fprintln(out, pearls, deepest)
}

func diverByHand(in io.Reader, out io.Writer) {
	s := newScanner(in)
	depth, rows, cols, air := s.number(), s.number(), s.number(), s.number()
	width, area := cols+2, (rows+2)*(cols+2)
	cells := bytes.Repeat([]byte{'#'}, (depth+2)*area)
	for level := 1; level <= depth; level++ {
		s.readRows(cells[level*area+width:], rows, width, 1)
	}
	start := bytes.IndexByte(cells, 'S')
	dist := make([]int32, len(cells)) // one more than the distance
	dist[start] = 1
	queue := append(make([]int32, 0, depth*rows*cols), int32(start))
	pearls, deepest := 0, 0
	for head := 0; head < len(queue); head++ {
		at := int(queue[head])
		if cells[at] == 'o' {
			pearls++
			deepest = max(deepest, at/area)
		}
		if int(dist[at]) > air/2 {
			continue
		}
		for _, to := range [6]int{at - width, at + 1, at + width, at - 1, at - area, at + area} {
			if cells[to] != '#' && dist[to] == 0 {
				dist[to] = dist[at] + 1
				queue = append(queue, int32(to))
			}
		}
	}
	fmt.Fprintln(out, pearls, deepest)
}

func diverInput(rng *rand.Rand, side int) []byte {
	text := fmt.Appendln(nil, side, side, side, 3*side)
	for level := range side {
		g := randomMap(rng, side, side, ".............o######")
		if level == 0 {
			placeStart(g)
		}
		text = append(fmt.Appendln(text, g), '\n')
	}
	return text
}
