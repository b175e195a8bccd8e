package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
)

// A table prints Markdown: three columns of words, then three of figures.
// One without rows prints nothing.
type table struct {
	w    io.Writer
	head []string
	rows int
}

func (t *table) row(cells ...string) {
	if t.rows == 0 {
		fmt.Fprintf(t.w, "| %s |\n|---|---|---|--:|--:|--:|\n", strings.Join(t.head, " | "))
	}
	fmt.Fprintf(t.w, "| %s |\n", strings.Join(cells, " | "))
	t.rows++
}

func (t *table) end() {
	if t.rows > 0 {
		fmt.Fprintln(t.w)
	}
}

// digits prints x to about three significant digits, without an exponent.
func digits(x float64) string {
	decimals := 2
	if x >= 100 {
		decimals = 0
	} else if x >= 10 {
		decimals = 1
	}
	return strconv.FormatFloat(x, 'f', decimals, 64)
}

func ratio(x float64) string { return digits(x) + "x" }

func duration(nanoseconds float64) string {
	x := nanoseconds
	for _, unit := range []string{" ns", " µs", " ms"} {
		if x < 1000 {
			return digits(x) + unit
		}
		x /= 1000
	}
	return digits(x) + " s"
}
