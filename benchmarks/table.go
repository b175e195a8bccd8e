package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
)

func printRow(w io.Writer, cells ...string) { fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | ")) }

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
