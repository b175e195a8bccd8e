package bfs

import "fmt"

// A stamp turns the numbers of a run into marks that are greater than those of
// all earlier runs, so that an array of marks needs no clearing in between.
type stamp uint32

// renew moves past a run that used so many numbers. It reports whether the marks
// must be cleared after all, which happens once in 2^31 numbers.
func (s *stamp) renew(used int) (wrapped bool) {
	if *s += stamp(used) + 1; *s > 1<<31 {
		*s = 1
		return true
	}
	return false
}

func (s stamp) mark(number int) stamp { return s + stamp(number) }

// number returns what mark stands for, if it is of this run.
func (s stamp) number(mark stamp) (int, bool) { return int(mark - s), mark >= s }

// An indexer is what the user told Indexed.
type indexer[S any] struct {
	size  int
	index func(S) int
}

func newIndexer[S any](size int, index func(S) int) *indexer[S] {
	requireCallback(index != nil, "index")
	if size < 0 {
		panic(fmt.Sprintf("bfs: Indexed with negative size %d", size))
	}
	return &indexer[S]{size, index}
}

// An indexTable finds the number of a state by the user's index.
type indexTable[S any] struct {
	index func(S) int
	marks []stamp
	base  stamp
}

func newIndexTable[S any](x *indexer[S]) indexTable[S] {
	return indexTable[S]{index: x.index, marks: make([]stamp, x.size)}
}

func (t *indexTable[S]) reset(used int) {
	if t.base.renew(used) {
		clear(t.marks)
	}
}

func (t *indexTable[S]) find(s S) (number int, found bool) {
	i := t.index(s)
	if uint(i) >= uint(len(t.marks)) {
		panic(t.outOfRange(s, i))
	}
	return t.base.number(t.marks[i])
}

// claim returns the number at index i, after setting it to next if it has none.
func (t *indexTable[S]) claim(i, next int) int {
	if t.marks[i] < t.base {
		t.marks[i] = t.base + stamp(next)
		return next
	}
	return int(t.marks[i] - t.base)
}

func (t *indexTable[S]) outOfRange(s S, i int) string {
	return fmt.Sprintf("bfs: index %d of state %v is outside [0, %d)", i, s, len(t.marks))
}
