package main

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func reportOn(only string) (string, error) {
	var out strings.Builder
	err := report(&out, options{seed: 3, rounds: 2, only: regexp.MustCompile(only)})
	return out.String(), err
}

func TestReportPrintsTheChosenRows(t *testing.T) {
	out, err := reportOn("states/tiny|programs/(slides|tiny)|short/onmask")
	check.NoError(t, err)
	var firstCells []string
	for line := range strings.Lines(out) {
		if cells := strings.Split(line, "|"); len(cells) == 8 {
			firstCells = append(firstCells, strings.TrimSpace(cells[1]))
		}
	}
	want := strings.Fields("Name --- states/tiny short/onmask programs/slides programs/tiny programs/mean")
	check.Equal(t, firstCells, want, "rows of\n%s", out)
	check.Contains(t, out, "Seed 3, rounds 2")

	_, err = reportOn("nothing")
	check.Error(t, err, "no row", "nothing")
}

func TestSidesThatDisagreeAreNotTimed(t *testing.T) {
	c := comparison{name: "sum", setUp: func(*rand.Rand) pair {
		return versus(func() int { return 5 }, func() int { return 4 })
	}}
	_, _, err := options{seed: 3, rounds: 1}.measure(c)
	check.Error(t, err, "sum/gridkit", "seed 3", "got 5, want 4")
}

func TestMedian(t *testing.T) {
	got := []float64{median([]float64{7}), median([]float64{9, 1, 2}), median([]float64{100, 1, 4, 2})}
	check.Equal(t, got, []float64{7, 2, 3}, "medians")
}

func TestGeometricMean(t *testing.T) {
	check.Equal(t, ratio(geometricMean([]float64{0.25, 2, 16})), "2.00x", "mean")
}

func TestDuration(t *testing.T) {
	got := []string{duration(12.34), duration(1234), duration(123.4e6), duration(61e9)}
	check.Equal(t, got, []string{"12.3 ns", "1.23 µs", "123 ms", "61.0 s"}, "durations")
}
