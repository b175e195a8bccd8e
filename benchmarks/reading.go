package main

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/gridkit/gridkit/grid"
)

// readingAgainstScanner reads a header and a grid of numbers below limit.
//
//go:noinline
func readingAgainstScanner(limit int) setUp {
	return func(rng *rand.Rand) pair {
		const side = 1000
		text := fmt.Appendln(nil, side, side)
		for range side {
			for range side {
				text = append(strconv.AppendInt(text, int64(rng.IntN(limit)), 10), ' ')
			}
			text[len(text)-1] = '\n'
		}
		return versus(func() uint64 { return readWithGridkit(text) }, func() uint64 { return readWithScanner(text) })
	}
}

func readWithGridkit(text []byte) (digest uint64) {
	in := grid.NewReader(bytes.NewReader(text))
	rows, cols := in.Int(), in.Int()
	g := must(in.Ints(rows, cols), in.Err())
	for r := range rows {
		digest = foldRow(digest, g.Row(r))
	}
	return digest
}

func readWithScanner(text []byte) (digest uint64) {
	in := bufio.NewScanner(bytes.NewReader(text))
	in.Split(bufio.ScanWords)
	next := func() int {
		in.Scan()
		return must(strconv.Atoi(in.Text()))
	}
	rows, cols := next(), next()
	cells := make([]int, rows*cols)
	for i := range cells {
		cells[i] = next()
	}
	for r := range rows {
		digest = foldRow(digest, cells[r*cols:(r+1)*cols])
	}
	return digest
}

// foldRow adds a row to a digest, cheaply enough not to blur the comparison.
func foldRow(digest uint64, row []int) uint64 {
	digest *= 31
	for _, v := range row {
		digest += uint64(v)
	}
	return digest
}
