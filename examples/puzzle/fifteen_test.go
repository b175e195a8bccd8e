package main

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

var solved = position{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, gap}

var slideFifteen = slidesAmong(neighborsOf(grid.New[int](side, side)))

// checkSolves checks that an answer has so many moves, and that they solve the tray.
func checkSolves(t *testing.T, f position, answer string, moves int) {
	t.Helper()
	count, tiles, _ := strings.Cut(answer, "\n")
	check.Equal(t, count, strconv.Itoa(moves), "moves for %v", f)
	check.Equal(t, len(strings.Fields(tiles)), moves, "tiles in %q", answer)
	cells := slices.Concat(gridtest.Rows(trayOf(f, side))...)
	for _, token := range strings.Fields(tiles) {
		tile, err := strconv.Atoi(token)
		check.NoError(t, err)
		if !slide(cells, side, tile) {
			t.Fatalf("the answer %q for %v moves %d, which cannot move", answer, f, tile)
		}
	}
	check.Equal(t, cells, slices.Concat(gridtest.Rows(trayOf(solved, side))...), "%v after %q", f, answer)
}

func TestFifteenAgreesWithTheSearchFromBothEnds(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(40) {
		rng, f := gridtest.Rand(seed), solved
		for range seed {
			var next []position
			slideFifteen(f, 0, func(n position) { next = append(next, n) })
			f = next[rng.IntN(len(next))]
		}
		_, moves, _ := bfs.Bidirectional(slideFifteen, slideFifteen).From(f).Route(solved)
		got, err := solve(trayOf(f, side), usual, io.Discard)
		check.NoError(t, err)
		checkSolves(t, f, got, moves)
	}
}

// The trays and their moves are numbers 12 and 2 in Korf, "Depth-first iterative-deepening",
// Artificial Intelligence 27, 1985. His goal has the gap first, so each tray is turned by
// half a turn, and its tiles are numbered backwards.
func TestKorfsTrays(t *testing.T) {
	check.Slow(t)
	t.Parallel()
	for moves, his := range map[int]position{
		45: {14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15},
		55: {13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6},
	} {
		var f position
		for i, tile := range his[:16] {
			f[15-i] = (16 - tile) % 16
		}
		answer, err := solve(trayOf(f, side), usual, io.Discard)
		check.NoError(t, err)
		checkSolves(t, f, answer, moves)
	}
}

func TestProgress(t *testing.T) {
	check.Slow(t)
	t.Parallel()
	hard := position{gap, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}
	var progress strings.Builder
	_, err := solve(trayOf(hard, side), limits{tried: 2 * batchSize}, &progress)
	check.Error(t, err, "no answer within 2000000 positions")
	want := []string{"", "tried 1 million positions, of at most 2 million", strings.Repeat(" ", 60), ""}
	check.Equal(t, strings.Split(progress.String(), "\r"), want, "the progress")
}

func TestEstimateIsNeverTooHigh(t *testing.T) {
	t.Parallel()
	for f, moves := range bfs.New(slideFifteen).MaxDist(14).From(solved).All() {
		if got := leastMoves(f); got > moves {
			t.Fatalf("the estimate for %v is %d, but %d moves solve it", f, got, moves)
		}
	}
}

func TestLineMatchesTryingEverySubset(t *testing.T) {
	t.Parallel()
	for n := range side + 1 {
		for homes := range combin.Permutations(side, n) {
			var l line
			for _, home := range homes {
				l.add(home)
			}
			want := n
			for subset := range 1 << n {
				var stay []int
				for i, home := range homes {
					if subset>>i&1 == 1 {
						stay = append(stay, home)
					}
				}
				if slices.IsSorted(stay) {
					want = min(want, n-len(stay))
				}
			}
			check.Equal(t, l.mustLeave(), want, "tiles that must leave %v", homes)
		}
	}
}
