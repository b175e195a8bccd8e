package combin_test

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/internal/check"
)

func upTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// first returns copies of the first few slices of seq, and stops it there.
func first(count int, seq iter.Seq[[]int]) (all [][]int) {
	for s := range seq {
		all = append(all, slices.Clone(s))
		if len(all) == count {
			break
		}
	}
	return all
}

func plainWithRepetition(n, k int) [][]int {
	return plainLists(n, k, func(before []int, v int) bool { return slices.IsSorted(append(before, v)) })
}

func plainPermutations(n, k int) [][]int {
	return plainLists(n, k, func(before []int, v int) bool { return !slices.Contains(before, v) })
}

func plainRows(n, k int) [][]int {
	return plainLists(n, k, func([]int, int) bool { return true })
}

// iterators lists every iterator over slices, with its oracle and the greatest n
// to try.
var iterators = []struct {
	name  string
	seq   func(n, k int) iter.Seq[[]int]
	plain func(n, k int) [][]int
	most  int
}{
	{"Combinations", combin.Combinations, plainCombinations, 12},
	{"Choose", func(n, k int) iter.Seq[[]int] { return combin.Choose(upTo(n), k) }, plainCombinations, 10},
	{"Range", func(n, k int) iter.Seq[[]int] { return combin.Range(n, k, 0, math.MaxInt) }, plainCombinations, 10},
	{"CombinationsWithRepetition", combin.CombinationsWithRepetition, plainWithRepetition, 6},
	{"Permutations", combin.Permutations, plainPermutations, 6},
	{"PermutationsWithRepetition", combin.PermutationsWithRepetition, plainRows, 4},
	{"Product", func(n, k int) iter.Seq[[]int] { return combin.Product(slices.Repeat([]int{n}, k)...) }, plainRows, 4},
	{"Pick", func(n, k int) iter.Seq[[]int] { return combin.Pick(upTo(n), combin.Permutations(n, k)) }, plainPermutations, 5},
}

func TestIteratorsMatchRecursionWhateverTheCallerDoes(t *testing.T) {
	t.Parallel()
	bodies := map[string]func([]int){
		"read":      func([]int) {},
		"sort":      func(s []int) { slices.SortFunc(s, func(a, b int) int { return b - a }) },
		"overwrite": func(s []int) { copy(s[:cap(s)], slices.Repeat([]int{-7}, cap(s))) },
		"append":    func(s []int) { clear(append(s, 0)) },
	}
	for _, it := range iterators {
		for n := range it.most + 1 {
			for k := range n + 3 {
				seq, want := it.seq(n, k), it.plain(n, k)
				for name, body := range bodies {
					var got [][]int
					for s := range seq {
						if cap(s) != k {
							t.Fatalf("%s(%d, %d) has capacity %d: results of append would share memory", it.name, n, k, cap(s))
						}
						got = append(got, slices.Clone(s))
						body(s)
					}
					sameSlices(t, got, want, "%s(%d, %d) under %s", it.name, n, k, name)
				}
			}
		}
	}
}

func TestIteratorsStopAndStartOver(t *testing.T) {
	t.Parallel()
	for _, it := range iterators {
		seq, want := it.seq(4, 2), it.plain(4, 2)
		for count := 1; count <= len(want); count++ {
			sameSlices(t, first(count, seq), want[:count], "the first %d of %s", count, it.name)
		}
	}
}

func TestIteratorsNest(t *testing.T) {
	t.Parallel()
	for _, it := range iterators {
		seq, want := it.seq(4, 2), it.plain(4, 2)
		var outer [][]int
		for s := range seq {
			sameSlices(t, combin.Collect(seq), want, "inner %s", it.name)
			outer = append(outer, slices.Clone(s))
		}
		sameSlices(t, outer, want, "outer %s", it.name)
	}
}

func TestIteratorsServeSeveralGoroutines(t *testing.T) {
	t.Parallel()
	for _, it := range iterators {
		seq := it.seq(5, 3)
		var got [3][][]int
		var wg sync.WaitGroup
		for i := range got {
			wg.Add(1)
			go func() {
				defer wg.Done()
				got[i] = combin.Collect(seq)
			}()
		}
		wg.Wait()
		for _, all := range got {
			sameSlices(t, all, it.plain(5, 3), "%s", it.name)
		}
	}
}

func yieldsItems(name string) bool { return name == "Choose" || name == "Pick" }

func TestKeptSlicesAreRightOrPlainlyWrong(t *testing.T) {
	t.Parallel()
	for _, it := range iterators {
		want := it.plain(9, 3)
		if !yieldsItems(it.name) {
			want = slices.Repeat([][]int{{-1, -1, -1}}, len(want))
		}
		sameSlices(t, slices.Collect(it.seq(9, 3)), want, "the slices kept from %s", it.name)

		var found []int
		for found = range it.seq(9, 3) {
			break
		}
		check.Equal(t, found, it.plain(9, 3)[0], "the slice at which %s was stopped", it.name)
	}
	check.Equal(t, slices.Collect(combin.Range(5, 2, 1, 2)), [][]int{{-1, -1}}, "the slice kept from a part of the ranks")

	var kept []int
	_, err := combin.Best(t.Context(), 3, 2, shared(func(c []int) (int, bool) { kept = c; return 0, true }), combin.BestOptions{Workers: 1})
	check.NoError(t, err)
	check.Equal(t, kept, []int{-1, -1}, "the slice kept from Best")
}

func TestStepsDoNotAllocate(t *testing.T) {
	for _, it := range iterators {
		seq, steps := it.seq(14, 4), 0
		allocs := testing.AllocsPerRun(1, func() {
			for range seq {
				steps++
			}
		})
		limit := 16
		if yieldsItems(it.name) {
			limit += steps / 32
		}
		if int(allocs) > limit || steps < 1000 {
			t.Errorf("%s allocates %v times in %d steps", it.name, allocs, steps)
		}
	}
}

func TestNoneOrTooMany(t *testing.T) {
	t.Parallel()
	check.Equal(t, combin.Collect(combin.Combinations(3, 0)), [][]int{{}}, "3 choose 0")
	check.Equal(t, combin.Collect(combin.Combinations(0, 0)), [][]int{{}}, "0 choose 0")
	check.Equal(t, combin.Collect(combin.Combinations(2, 3)), nil, "2 choose 3")
}

// No slice of math.MaxInt numbers can be made, so an attempt would panic.
func TestHugeKAllocatesNoSlice(t *testing.T) {
	t.Parallel()
	const k = math.MaxInt
	for name, seq := range map[string]iter.Seq[[]int]{
		"Combinations":               combin.Combinations(3, k),
		"Choose":                     combin.Choose(upTo(3), k),
		"Range":                      combin.Range(3, k, 0, 10),
		"Permutations":               combin.Permutations(3, k),
		"CombinationsWithRepetition": combin.CombinationsWithRepetition(0, k),
		"PermutationsWithRepetition": combin.PermutationsWithRepetition(0, k),
	} {
		check.Equal(t, combin.Collect(seq), nil, "%s", name)
	}
}

func TestEnumerationDoesNotNeedTheCount(t *testing.T) {
	t.Parallel()
	for _, n := range []int{64, 200, math.MaxInt} {
		want := [][]int{upTo(32), append(upTo(31), 32)}
		check.Equal(t, first(2, combin.Combinations(n, 32)), want, "combinations of %d", n)
		check.Equal(t, first(2, combin.Permutations(n, 32)), want, "permutations of %d", n)
		want = [][]int{make([]int, 32), append(make([]int, 31), 1)}
		check.Equal(t, first(2, combin.CombinationsWithRepetition(n, 32)), want, "combinations of %d with repetition", n)
		check.Equal(t, first(2, combin.PermutationsWithRepetition(n, 32)), want, "permutations of %d with repetition", n)
	}
}

func TestNegativeArgumentsPanicAtTheCall(t *testing.T) {
	t.Parallel()
	for name, call := range map[string]func(n, k int){
		"Combinations":               func(n, k int) { combin.Combinations(n, k) },
		"CombinationsWithRepetition": func(n, k int) { combin.CombinationsWithRepetition(n, k) },
		"Permutations":               func(n, k int) { combin.Permutations(n, k) },
		"PermutationsWithRepetition": func(n, k int) { combin.PermutationsWithRepetition(n, k) },
		"Bitmasks":                   func(n, k int) { combin.Bitmasks(n, k) },
		"Count":                      func(n, k int) { combin.Count(n, k) },
		"Unrank":                     func(n, k int) { combin.Unrank(n, k, 0) },
		"Range":                      func(n, k int) { combin.Range(n, k, 0, 1) },
		"Best":                       func(n, k int) { _, _ = combin.Best(t.Context(), n, k, shared(sum), combin.BestOptions{}) },
	} {
		check.Panics(t, func() { call(-1, 2) }, "combin."+name+":", "n = -1, k = 2")
		check.Panics(t, func() { call(3, -2) }, "combin."+name+":", "n = 3, k = -2")
	}
	check.Panics(t, func() { combin.Choose(upTo(3), -1) }, "combin.Choose:", "k = -1")
	check.Panics(t, func() { combin.Centers([][]int{{1}}, -1) }, "combin.Centers:", "k = -1")
	check.Panics(t, func() { combin.Rank(-1, nil) }, "combin.Rank:", "n = -1")
	check.Panics(t, func() { combin.Product(0, -4) }, "combin.Product:", "sizes[1] = -4")
}

func TestProductOfUnequalSizes(t *testing.T) {
	t.Parallel()
	for _, sizes := range plainRows(4, 3) {
		want := plainLists(3, 3, func(before []int, v int) bool { return v < sizes[len(before)] })
		name := fmt.Sprint(sizes)
		seq := combin.Product(sizes...)
		clear(sizes)
		sameSlices(t, combin.Collect(seq), want, "Product(%s)", name)
	}
}

func TestChooseTellsEqualItemsApart(t *testing.T) {
	t.Parallel()
	got := combin.Collect(combin.Choose([]string{"a", "a", "b"}, 2))
	check.Equal(t, got, [][]string{{"a", "a"}, {"a", "b"}, {"a", "b"}}, "choices")
}

func TestPickListsOfAnyLength(t *testing.T) {
	t.Parallel()
	items := []string{"a", "b"}
	got := combin.Collect(combin.Pick(items, slices.Values([][]int{{1}, {0, 1, 1}, {}, {1, 0}})))
	check.Equal(t, got, [][]string{{"b"}, {"a", "b", "b"}, {}, {"b", "a"}}, "picks")
	check.Panics(t, func() { combin.Collect(combin.Pick(items, combin.Combinations(3, 1))) }, "combin.Pick", "index 2", "2 items")
	check.Panics(t, func() { combin.Collect(combin.Pick(items, slices.Values([][]int{{-1}}))) }, "combin.Pick", "index -1")
}

func TestBitmasksFollowCombinations(t *testing.T) {
	t.Parallel()
	for n := range 65 {
		for k := range n + 2 {
			if n > 12 && k > 2 && k < n-1 {
				continue
			}
			var want []uint64
			for c := range combin.Combinations(n, k) {
				var mask uint64
				for _, i := range c {
					mask |= 1 << i
				}
				want = append(want, mask)
			}
			seq := combin.Bitmasks(n, k)
			for range seq {
				break // must leave no trace on the next loop
			}
			if got := slices.Collect(seq); !slices.Equal(got, want) {
				t.Fatalf("Bitmasks(%d, %d) = %b, want %b", n, k, got, want)
			}
		}
	}
	check.Equal(t, slices.Collect(combin.Bitmasks(64, math.MaxInt)), nil, "huge k")
	check.Panics(t, func() { combin.Bitmasks(65, 1) }, "combin.Bitmasks", "n = 65")
}

// The loops are written out in functions of their own, because b.Loop and a
// call through a variable each prevent the inlining that is being measured.
func BenchmarkIterators(b *testing.B) {
	items := upTo(40)
	for _, bb := range []struct {
		name string
		loop func() (sum int)
	}{
		{"Combinations/5of40", func() (sum int) {
			for c := range combin.Combinations(40, 5) {
				sum += c[0] + c[4]
			}
			return sum
		}},
		{"Choose/5of40", func() (sum int) {
			for c := range combin.Choose(items, 5) {
				sum += c[0] + c[4]
			}
			return sum
		}},
		{"Range/5of40", func() (sum int) {
			for c := range combin.Range(40, 5, 0, math.MaxInt) {
				sum += c[0] + c[4]
			}
			return sum
		}},
		{"Bitmasks/5of40", func() (sum int) {
			for mask := range combin.Bitmasks(40, 5) {
				sum += int(mask & 1)
			}
			return sum
		}},
		{"Permutations/9of9", func() (sum int) {
			for p := range combin.Permutations(9, 9) {
				sum += p[0] + p[8]
			}
			return sum
		}},
	} {
		b.Run(bb.name, func(b *testing.B) {
			for b.Loop() {
				bb.loop()
			}
		})
	}
}
