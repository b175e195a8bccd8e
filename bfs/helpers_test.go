package bfs_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

// This file has the small helpers of the tests.

var corner = grid.Pt(0, 0)

func always[T any](T) bool { return true }

func identity(n int) int { return n }

// line is the endless line of integers.
func line(n, _ int, visit func(int)) {
	visit(n - 1)
	visit(n + 1)
}

// A found holds the results of Dist, to compare them in one go.
type found struct {
	Dist int
	OK   bool
}

func dist(d int, ok bool) found { return found{d, ok} }

func checkErr(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("Err() = %v, want %v", got, want)
	}
}

func openField(rows, cols int) *grid.Grid[byte] {
	g := grid.New[byte](rows, cols)
	g.Fill('.')
	return g
}

func isDot(c byte) bool { return c == '.' }

// A countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

// checkMaps is check.Equal for large maps of distances, on which that is slow.
func checkMaps[S comparable](t *testing.T, got, want map[S]int, format string, args ...any) {
	t.Helper()
	if maps.Equal(got, want) {
		return
	}
	what := fmt.Sprintf(format, args...)
	for s, d := range want {
		if e, ok := got[s]; !ok || e != d {
			t.Fatalf("%s: got %d, %v for %v, want %d", what, e, ok, s, d)
		}
	}
	for s, d := range got {
		if _, ok := want[s]; !ok {
			t.Fatalf("%s: got %d for %v, which is not reached", what, d, s)
		}
	}
}

var seedFactor = flag.Int("seeds", 1, "try `n` times as many seeds in the random tests")

// quickOrFull returns full if GRIDKIT_SLOW is set, and otherwise quick.
func quickOrFull(quick, full int) int {
	if check.IsFull() {
		return full
	}
	return quick
}

// seeds returns how many seeds a random test tries. The flag -seeds multiplies that.
func seeds(n int) int { return check.Trials(n) * *seedFactor }
