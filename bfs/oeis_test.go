package bfs_test

import (
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

// This file compares counts with tables of the On-Line Encyclopedia of Integer Sequences.

func TestKnightTable(t *testing.T) {
	t.Parallel()
	for i, want := range check.Table(t, "A120399.tsv") {
		paths := bfs.OnGrid(openField(i+1, i+1), grid.Knight, isDot).From(corner).AllPaths(grid.Pt(i, i))
		check.Equal(t, paths.Count().Int64(), want, "paths on a board of side %d", i+1)
	}
}
