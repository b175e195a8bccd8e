package programs

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// Tubes. A parcel robot starts at S in a warehouse of floor (.) and shelves (#). In a second
// it steps to a floor cell beside it, or rides the tube that begins where it stands. No two
// tubes begin in one cell, and a tube may end on top of a shelf.
//
// The input is the map with its size, the number of tubes, the two ends of each, the number
// of parcels, and the cell of each. Rows and columns count from 1. For each parcel, print
// the least time to reach it from S, or -1.

func tubes(in io.Reader, out io.Writer) {
	r := grid.NewReader(in).Must()
	g := r.Bytes(r.Int(), r.Int())
	ends := map[grid.Point]grid.Point{}
	for range r.Int() {
		from, to := r.Point(1), r.Point(1)
		ends[from] = to
	}
	start, _ := grid.Find(g, 'S')
	s := bfs.New(func(p grid.Point, _ int, visit func(grid.Point)) {
		for q, cell := range g.Neighbors(p, grid.Orthogonal) {
			if cell != '#' {
				visit(q)
			}
		}
		if end, ok := ends[p]; ok {
			visit(end)
		}
	}).From(start)
	for range r.Int() {
		fmt.Fprintln(out, s.DistOr(r.Point(1), -1))
	}
}

func tubesByHand(in io.Reader, out io.Writer) {
	s := newScanner(in)
	rows, cols := s.number(), s.number()
	cells, width := s.walledMap(rows, cols), cols+2
	readCell := func() int { return s.number()*width + s.number() }
	ends := make([]int32, len(cells))
	for range s.number() {
		from, to := readCell(), readCell()
		ends[from] = int32(to)
	}
	start := bytes.IndexByte(cells, 'S')
	dist := make([]int32, len(cells)) // one more than the distance
	dist[start] = 1
	queue := append(make([]int32, 0, rows*cols), int32(start))
	for head := 0; head < len(queue); head++ {
		at := int(queue[head])
		for _, to := range [4]int{at - width, at + 1, at + width, at - 1} {
			if cells[to] != '#' && dist[to] == 0 {
				dist[to] = dist[at] + 1
				queue = append(queue, int32(to))
			}
		}
		if end := ends[at]; end != 0 && dist[end] == 0 {
			dist[end] = dist[at] + 1
			queue = append(queue, end)
		}
	}
	for range s.number() {
		fmt.Fprintln(out, dist[readCell()]-1)
	}
}

func tubesInput(rng *rand.Rand, side int) []byte {
	const parcels = 100
	g := randomMap(rng, side, side, "...#")
	placeStart(g)
	text := fmt.Appendln(appendMap(nil, g), side)
	for row := range side {
		end := gridtest.Cell(rng, g)
		text = fmt.Appendln(text, row+1, rng.IntN(side)+1, end.Row+1, end.Col+1)
	}
	text = fmt.Appendln(text, parcels)
	for range parcels {
		p := gridtest.Cell(rng, g)
		text = fmt.Appendln(text, p.Row+1, p.Col+1)
	}
	return text
}
