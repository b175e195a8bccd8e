package standin

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/maphash"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/exp/constraints"

	"github.com/gridkit/gridkit/internal/check"
)

// TestNames checks what the bundler relies on to find a stand-in: its name, and its package in Since.
func TestNames(t *testing.T) {
	t.Parallel()
	found := map[string]bool{}
	for _, match := range regexp.MustCompile(`// (\w+) replaces (?:\[|x/exp's )?(\w+)\.(\w+)`).FindAllStringSubmatch(string(Source), -1) {
		standIn, pkg, name := match[1], match[2], match[3]
		check.Equal(t, standIn, strings.ToUpper(pkg[:1])+pkg[1:]+name, "the stand-in for %s.%s", pkg, name)
		found[pkg] = true
	}
	want := map[string]bool{"constraints": true}
	for importPath := range Since {
		want[path.Base(importPath)] = true
	}
	check.Equal(t, found, want, "the packages with stand-ins")
}

// Each of a pair compiles only if one type set lies within the other.
func ourInteger[T ConstraintsInteger]()    { _ = theirInteger[T] }
func theirInteger[T constraints.Integer]() { _ = ourInteger[T] }
func ourFloat[T ConstraintsFloat]()        { _ = theirFloat[T] }
func theirFloat[T constraints.Float]()     { _ = ourFloat[T] }

var _, _ = ourInteger[int], ourFloat[float64]

// take returns the first n values of seq, or all of them if there are fewer.
func take[T any](seq iter.Seq[T], n int) []T {
	var taken []T
	for v := range seq {
		taken = append(taken, v)
		if len(taken) == n {
			break
		}
	}
	return taken
}

// same compares two kinds of iterator. It stops a new one of each kind at each
// value, and then uses it again: for one value, and twice to its end.
func same[T any](t *testing.T, name string, got, want func() iter.Seq[T]) {
	t.Helper()
	for stop := range len(slices.Collect(want())) + 1 {
		uses := func(seq iter.Seq[T]) [][]T {
			return [][]T{take(seq, stop+1), take(seq, 1), slices.Collect(seq), slices.Collect(seq)}
		}
		check.Equal(t, uses(got()), uses(want()), "%s, stopped after %d values and used again", name, stop+1)
	}
}

// withCapacities describes each slice of seq with its capacity, which decides what append overwrites.
func withCapacities[E any](seq iter.Seq[[]E]) iter.Seq[string] {
	return func(yield func(string) bool) {
		seq(func(s []E) bool { return yield(fmt.Sprint(s, cap(s))) })
	}
}

// counted hides the values of seq, for a map, whose order varies.
func counted[T any](seq iter.Seq[T]) iter.Seq[bool] {
	return func(yield func(bool) bool) {
		seq(func(T) bool { return yield(true) })
	}
}

func joined[K, V any](pairs iter.Seq2[K, V]) iter.Seq[string] {
	return func(yield func(string) bool) {
		pairs(func(k K, v V) bool { return yield(fmt.Sprint(k, v)) })
	}
}

func TestSlicesAndMaps(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	byTens := func(a, b int) int { return cmp.Compare(a/10, b/10) }
	for _, size := range []int{0, 1, 2, 3, 4, 7, 20} {
		s := random.Perm(size)
		n := 1 + random.IntN(4)
		same(t, "Values", func() iter.Seq[int] { return SlicesValues(s) }, func() iter.Seq[int] { return slices.Values(s) })
		same(t, "All", func() iter.Seq[string] { return joined(SlicesAll(s)) }, func() iter.Seq[string] { return joined(slices.All(s)) })
		same(t, "Backward", func() iter.Seq[string] { return joined(SlicesBackward(s)) }, func() iter.Seq[string] { return joined(slices.Backward(s)) })
		same(t, "Chunk", func() iter.Seq[string] { return withCapacities(SlicesChunk(s, n)) }, func() iter.Seq[string] { return withCapacities(slices.Chunk(s, n)) })
		values := slices.Values(s)
		check.Equal(t, SlicesAppendSeq([]int{-1}, values), slices.AppendSeq([]int{-1}, values), "AppendSeq")
		check.Equal(t, fmt.Sprintf("%#v", SlicesCollect(values)), fmt.Sprintf("%#v", slices.Collect(values)), "Collect")
		check.Equal(t, SlicesSorted(values), slices.Sorted(values), "Sorted")
		check.Equal(t, SlicesSortedFunc(values, byTens), slices.SortedFunc(values, byTens), "SortedFunc")
		check.Equal(t, SlicesSortedStableFunc(values, byTens), slices.SortedStableFunc(values, byTens), "SortedStableFunc")
		check.Equal(t, SlicesRepeat(s, n-1), slices.Repeat(s, n-1), "Repeat")

		m := maps.Collect(slices.All(s))
		check.Equal(t, MapsCollect(MapsAll(m)), m, "Collect of All")
		check.Equal(t, slices.Sorted(MapsKeys(m)), slices.Sorted(maps.Keys(m)), "Keys")
		for key := range m {
			m[key] += 100
		}
		check.Equal(t, slices.Sorted(MapsValues(m)), slices.Sorted(maps.Values(m)), "Values")
		same(t, "maps.All", func() iter.Seq[bool] { return counted(joined(MapsAll(m))) }, func() iter.Seq[bool] { return counted(joined(maps.All(m))) })
		same(t, "maps.Keys", func() iter.Seq[bool] { return counted(MapsKeys(m)) }, func() iter.Seq[bool] { return counted(maps.Keys(m)) })
		same(t, "maps.Values", func() iter.Seq[bool] { return counted(MapsValues(m)) }, func() iter.Seq[bool] { return counted(maps.Values(m)) })

		got, want := maps.Clone(m), maps.Clone(m)
		MapsInsert(got, slices.All([]int{7, 8}))
		maps.Insert(want, slices.All([]int{7, 8}))
		check.Equal(t, got, want, "Insert")
	}
	check.Panics(t, func() { SlicesChunk([]int{1}, 0) }, "less than 1")
	check.Panics(t, func() { SlicesRepeat([]int{1}, -1) }, "negative")
	check.Panics(t, func() { SlicesRepeat([]int{1, 2}, math.MaxInt) }, "overflows")
}

func TestText(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	pieces := []string{"a", "é", " ", "\n", "\r\n", ",", "1", "\xff"}
	for range check.Trials(150) {
		var s string
		for range random.IntN(8) {
			s += pieces[random.IntN(len(pieces))]
		}
		sep := []string{"", ",", "\r\n"}[random.IntN(3)]
		compareText(t, s, sep, func(seq iter.Seq[string]) iter.Seq[string] { return seq },
			splitters[string]{StringsLines, StringsFieldsSeq, StringsSplitSeq, StringsSplitAfterSeq, StringsFieldsFuncSeq},
			splitters[string]{strings.Lines, strings.FieldsSeq, strings.SplitSeq, strings.SplitAfterSeq, strings.FieldsFuncSeq})
		compareText(t, []byte(s), []byte(sep), withCapacities,
			splitters[[]byte]{BytesLines, BytesFieldsSeq, BytesSplitSeq, BytesSplitAfterSeq, BytesFieldsFuncSeq},
			splitters[[]byte]{bytes.Lines, bytes.FieldsSeq, bytes.SplitSeq, bytes.SplitAfterSeq, bytes.FieldsFuncSeq})
	}
}

func TestSplitAfterBreak(t *testing.T) {
	t.Parallel()
	pieces := StringsSplitSeq("a,b,c", ",")
	check.Equal(t, take(pieces, 2), []string{"a", "b"}, "the pieces up to the break")
	check.Equal(t, slices.Collect(pieces), []string{"b", "c"}, "the pieces after it")
}

func TestFieldsReadsTheTextAtEachUse(t *testing.T) {
	t.Parallel()
	text := []byte("a b")
	got, want := BytesFieldsSeq(text), bytes.FieldsSeq(text)
	text[1] = '-'
	check.Equal(t, slices.Collect(got), slices.Collect(want), "the fields of the changed text")
}

type splitters[T any] struct {
	lines, fields     func(T) iter.Seq[T]
	split, splitAfter func(s, sep T) iter.Seq[T]
	fieldsFunc        func(T, func(rune) bool) iter.Seq[T]
}

func compareText[T any](t *testing.T, s, sep T, describe func(iter.Seq[T]) iter.Seq[string], got, want splitters[T]) {
	t.Helper()
	for name, call := range map[string]func(splitters[T]) iter.Seq[T]{
		"Lines":         func(f splitters[T]) iter.Seq[T] { return f.lines(s) },
		"FieldsSeq":     func(f splitters[T]) iter.Seq[T] { return f.fields(s) },
		"SplitSeq":      func(f splitters[T]) iter.Seq[T] { return f.split(s, sep) },
		"SplitAfterSeq": func(f splitters[T]) iter.Seq[T] { return f.splitAfter(s, sep) },
		"FieldsFuncSeq": func(f splitters[T]) iter.Seq[T] { return f.fieldsFunc(s, unicode.IsDigit) },
	} {
		same(t, fmt.Sprintf("%s of %v and %v", name, s, sep),
			func() iter.Seq[string] { return describe(call(got)) },
			func() iter.Seq[string] { return describe(call(want)) })
	}
}

func TestHashesAgreeWithEquality(t *testing.T) {
	t.Parallel()
	type state struct {
		flag  bool
		small int8
		_     int
		cells [2]uint16
		name  string
		real  float64
		both  complex128
		boxed any
		at    *int
	}
	negativeZero := math.Copysign(0, -1)
	pointers := []*int{nil, new(int), new(int)}
	random := rand.New(rand.NewPCG(5, 6))
	number := func() float64 { return []float64{0, negativeZero, 1}[random.IntN(3)] }
	seed := maphash.MakeSeed()
	hashes, lowBits := map[state]uint64{}, map[uint64]bool{}
	states := map[uint64]state{}
	for range check.Trials(20000) {
		s := state{
			flag: random.IntN(2) == 0, small: int8(random.IntN(2)), cells: [2]uint16{uint16(random.IntN(2)), uint16(random.IntN(2))},
			name: strings.Repeat("a", random.IntN(2)), real: number(), both: complex(number(), number()),
			boxed: []any{nil, 1, "a"}[random.IntN(3)], at: pointers[random.IntN(3)],
		}
		hash := MaphashComparable(seed, s)
		if earlier, ok := hashes[s]; ok && earlier != hash {
			t.Fatalf("%v has two hashes", s)
		}
		if other, ok := states[hash]; ok && other != s {
			t.Fatalf("%v and %v have one hash", s, other)
		}
		hashes[s] = hash
		states[hash] = s
		lowBits[hash&63] = true
	}
	check.Equal(t, len(lowBits), 64, "the number of values of the low bits")
	if hash := MaphashComparable(seed, 1); hash == MaphashComparable(maphash.MakeSeed(), 1) {
		t.Errorf("two seeds give the same hash, %#x", hash)
	}

	written := func(v int) uint64 {
		var h maphash.Hash
		h.SetSeed(seed)
		MaphashWriteComparable(&h, v)
		return h.Sum64()
	}
	if one, again, two := written(1), written(1), written(2); one != again || one == two {
		t.Errorf("writing 1, 1 and 2 gives the hashes %#x, %#x and %#x", one, again, two)
	}
}
