package sim

import (
	"math"
	"math/bits"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
	"github.com/gridkit/gridkit/internal/unionfind"
)

// This file labels components by runs, without a search. Two neighbouring cells are
// linked if they belong together. The links to the left cut each row into runs. Each link
// to the row above then merges the sets of two runs. Links are kept as bits, so that most
// of the work is done on 64 cells at a time.

// A bitLayout gives each cell an index in a bitset, row after row. A row begins a new word
// and ends in at least one spare bit, and there are spare words before the first row and
// after the last. So every cell has all its neighbours in the bitset.
type bitLayout struct {
	rows, cols int
	width      int          // the number of words in a row
	movesUp    []grid.Point // the moves that lead to the row above
}

// On a smaller or narrower grid, a search costs less than the bitsets, which take whole
// words for each row.
const (
	minCellsForRuns = 16
	minColsForRuns  = 4
)

// suitsRuns reports whether a grid should be labelled by runs. The moves must have a fast
// path, and an int32 must hold every index.
func suitsRuns(rows, cols int, moves []grid.Point) bool {
	if cols < minColsForRuns || rows*cols < minCellsForRuns || rows >= math.MaxInt32/64/bitsetWords(cols)-3 {
		return false
	}
	s := stencilOf(moves)
	return s == orthogonal || s == king
}

func newBitLayout(rows, cols int, moves []grid.Point) bitLayout {
	b := bitLayout{rows: rows, cols: cols, width: bitsetWords(cols), movesUp: moveset.Orthogonal[:1]}
	if stencilOf(moves) == king {
		b.movesUp = moveset.King[:3]
	}
	return b
}

// firstWord returns the word at which a row begins.
func (b *bitLayout) firstWord(row int) int { return (row+1)*b.width + 1 }

// offset returns what a move adds to an index.
func (b *bitLayout) offset(move grid.Point) int { return move.Row*b.width*64 + move.Col }

// labelMaskByRuns is the fast form of labelMask.
func labelMaskByRuns(mask *grid.Mask, moves []grid.Point) labelling {
	t := newRunTable(newBitLayout(mask.Rows(), mask.Cols(), moves))
	tiles := tilesOf(mask)
	for r := range t.rows {
		row := t.cells[t.firstWord(r):]
		for c := 0; c < t.cols; c += 8 {
			row[c>>6] |= uint64(tiles.Eight(r, c)) << (c & 63)
		}
	}
	return t.label(t.linkAllNeighbors)
}

// labelKeptByRuns is the fast form of labelKept.
func labelKeptByRuns[T any](g *grid.Grid[T], moves []grid.Point, keep func(T) bool) labelling {
	t := tableOfKept(g, moves, keep)
	return t.label(t.linkAllNeighbors)
}

// labelEqualByRuns is the fast form of labelEqual.
func labelEqualByRuns[T comparable](g *grid.Grid[T], moves []grid.Point, keep func(T) bool) labelling {
	t, cells := tableOfKept(g, moves, keep), cellsOf(g)
	return t.label(func(links bitset, move grid.Point) {
		t.linkAllNeighbors(links, move)
		for r := -move.Row; r < t.rows; r++ {
			unlinkUnequal(links[t.firstWord(r):][:t.width], cells.Row(r), cells.Row(r+move.Row), move.Col)
		}
	})
}

// unlinkUnequal removes from links each column c where row[c] differs from neighbors[c+shift].
func unlinkUnequal[T comparable](links bitset, row, neighbors []T, shift int) {
	first, end := max(-shift, 0), len(row)-max(shift, 0)
	for w := range links {
		from, to := max(64*w, first), min(64*w+64, end)
		var equal uint64
		for c := to - 1; c >= from; c-- {
			equal = 2*equal + bit(row[c] == neighbors[c+shift])
		}
		links[w] &= equal << (from & 63)
	}
}

// tableOfKept returns a table of the cells that satisfy keep, with no labels yet.
func tableOfKept[T any](g *grid.Grid[T], moves []grid.Point, keep func(T) bool) *runTable {
	t, cells := newRunTable(newBitLayout(g.Rows(), g.Cols(), moves)), cellsOf(g)
	for r := range t.rows {
		kept := t.cells[t.firstWord(r):]
		for w := range t.width {
			kept[w] = keptBits(cells.Row(r)[64*w:min(64*w+64, t.cols)], keep)
		}
	}
	return t
}

// keptBits returns a bit for each of up to 64 cells. A nil keep keeps them all.
func keptBits[T any](cells []T, keep func(T) bool) (word uint64) {
	if keep == nil {
		return 1<<len(cells) - 1
	}
	for n, v := range cells {
		word |= bit(keep(v)) << (n & 63)
	}
	return word
}

// A runTable numbers the runs of a grid from 0, in reading order, and labels them.
type runTable struct {
	bitLayout
	cells  bitset   // the cells to label
	left   bitset   // those that are linked to the cell on their left
	upward bitset   // those that are linked by one move of movesUp
	before []uint64 // for each word, the number of runs that start in earlier words
	labels []int32  // for each run
}

func newRunTable(b bitLayout) *runTable {
	n := b.firstWord(b.rows) + 1
	words := make([]uint64, 4*n)
	return &runTable{bitLayout: b, cells: words[:n], left: words[n : 2*n], upward: words[2*n : 3*n], before: words[3*n:]}
}

// label labels t.cells. findLinks must leave in links exactly the cells that are linked
// to their neighbour one move away.
func (t *runTable) label(findLinks func(links bitset, move grid.Point)) labelling {
	findLinks(t.left, grid.Point{Col: -1})
	runs := 0
	for w := range t.before {
		t.before[w] = uint64(runs)
		runs += bits.OnesCount64(t.starts(w))
	}
	sets := unionfind.New(runs)
	for _, move := range t.movesUp {
		findLinks(t.upward, move)
		t.merge(sets, t.offset(move))
	}
	var count int
	t.labels, count = sets.IntoLabels()
	return labelling{cols: t.cols, count: count, runs: t}
}

// linkAllNeighbors finds the links for the case that any two of t.cells may be linked.
func (t *runTable) linkAllNeighbors(links bitset, move grid.Point) {
	offset := t.offset(move)
	for w := t.firstWord(0); w < t.firstWord(t.rows); w++ {
		links[w] = t.cells[w] & t.cells.wordAt(64*w+offset)
	}
}

// starts returns the cells of a word that are the first of their runs.
func (t *runTable) starts(w int) uint64 { return t.cells[w] &^ t.left[w] }

// runAt returns the number of the run that holds the cell with index i.
func (t *runTable) runAt(i int) int32 {
	startsUpToCell := t.starts(i>>6) << (63 - i&63)
	return int32(t.before[i>>6]) + int32(bits.OnesCount64(startsUpToCell)) - 1
}

// merge unites the run of each cell in t.upward with the run of the cell offset away.
func (t *runTable) merge(sets unionfind.Sets, offset int) {
	for w := t.firstWord(0); w < t.firstWord(t.rows); w++ {
		// A link adds nothing if the link on its left connects the same two runs.
		repeats := t.upward.wordAt(64*w-1) & t.left[w] & t.left.wordAt(64*w+offset)
		for rest := t.upward[w] &^ repeats; rest != 0; rest &= rest - 1 {
			i := 64*w + bits.TrailingZeros64(rest)
			sets.Union(t.runAt(i), t.runAt(i+offset))
		}
	}
}

// sizes returns the number of cells with each label. A run adds the index after its last
// cell, and takes away that of its first.
func (t *runTable) sizes(count int) []int {
	sizes := make([]int, count)
	begun, ended := 0, 0
	for w := t.firstWord(0); w < t.firstWord(t.rows); w++ {
		for rest := t.starts(w); rest != 0; rest &= rest - 1 {
			sizes[t.labels[begun]] -= 64*w + bits.TrailingZeros64(rest)
			begun++
		}
		for rest := t.cells[w] &^ t.left.wordAt(64*w+1); rest != 0; rest &= rest - 1 {
			sizes[t.labels[ended]] += 64*w + bits.TrailingZeros64(rest) + 1
			ended++
		}
	}
	return sizes
}

// each visits the runs in order.
func (t *runTable) each(visit func(run)) {
	n := 0
	for r := range t.rows {
		first := t.firstWord(r)
		left := t.left[first:]
		for w := range t.width {
			for rest := t.starts(first + w); rest != 0; rest &= rest - 1 {
				from := 64*w + bits.TrailingZeros64(rest)
				visit(run{r, from, left.nextAbsent(from + 1), int(t.labels[n])})
				n++
			}
		}
	}
}
