package container

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func (x *StateIndex[K]) form() string {
	switch {
	case x.packing == nil:
		return "plain"
	case x.volume == 0:
		return "sparse"
	}
	return "dense"
}

// matchesMap holds an index to a map, over runs of values whose fields come from draw.
// It returns the forms that the index took.
func matchesMap[K comparable](t *testing.T, value func(draw func() int64) K) map[string]bool {
	t.Helper()
	forms := map[string]bool{}
	for seed := range 24 {
		rng := gridtest.Rand(seed)
		var x StateIndex[K]
		for range 3 {
			x.Reset()
			want, order := map[K]int32{}, []K(nil)
			draw := drifting(rng)
			for range rng.IntN(150) {
				batch := make([]K, rng.IntN(40))
				for i := range batch {
					batch[i] = value(draw)
				}
				probe := value(draw)
				if got, found := x.Find(probe); found != hasKey(want, probe) || found && got != int(want[probe]) {
					t.Fatalf("seed %d, %s: Find(%v) = %d, %v", seed, x.form(), probe, got, found)
				}
				for i, got := range addAll(&x, batch, rng.IntN(2) == 0) {
					if !hasKey(want, batch[i]) {
						want[batch[i]] = int32(len(order))
						order = append(order, batch[i])
					}
					if got != want[batch[i]] {
						t.Fatalf("seed %d, %s: %v is number %d, want %d", seed, x.form(), batch[i], got, want[batch[i]])
					}
				}
				forms[x.form()] = true
			}
			check.Equal(t, x.Len(), len(order), "Len")
			for n, got := range x.Slice(0, x.Len()) {
				if got != order[n] || x.At(n) != order[n] {
					t.Fatalf("seed %d, %s: value %d is %v, want %v", seed, x.form(), n, got, order[n])
				}
			}
		}
	}
	return forms
}

func addAll[K comparable](x *StateIndex[K], batch []K, together bool) (numbers []int32) {
	if together {
		return x.AddAll(batch)
	}
	for _, k := range batch {
		numbers = append(numbers, int32(x.Add(&k)))
	}
	return numbers
}

func hasKey[K comparable](m map[K]int32, k K) bool {
	_, ok := m[k]
	return ok
}

// drifting returns a source of numbers whose range grows either way, and may have outliers.
func drifting(rng *rand.Rand) func() int64 {
	ends := []int64{0, 0, 0, -3, 120, 250, math.MaxInt32 - 2, math.MinInt64, math.MaxInt64 - 2, 1 << 20}
	low, span := ends[rng.IntN(3)+rng.IntN(2)*rng.IntN(len(ends)-2)], int64(2)
	growth, outliers := 1+rng.IntN(3000), rng.IntN(4) == 0
	return func() int64 {
		if rng.IntN(growth) == 0 {
			span++
			low -= rng.Int64N(2)
		}
		if outliers && rng.IntN(3000) == 0 {
			return ends[rng.IntN(len(ends))]
		}
		return low + rng.Int64N(span)
	}
}

func TestStateIndexMatchesMap(t *testing.T) {
	type mixed struct {
		on   bool
		a    int8
		_    int16
		b    uint32
		pair [2]uint16
		c    int64
		d    uint8
	}
	type short struct {
		a uint8
		b int16
		c bool
	}
	type spaced struct {
		a int8
		b int64
		c bool
	}
	type named struct {
		n    int64
		name string
	}
	all := map[string]bool{"plain": true, "sparse": true, "dense": true}
	check.Equal(t, matchesMap(t, func(d func() int64) [3]int64 { return [3]int64{d(), d(), d()} }), all, "forms of wide values")
	check.Equal(t, matchesMap(t, func(d func() int64) mixed {
		return mixed{on: d()%2 == 0, a: int8(d()), b: uint32(d()), pair: [2]uint16{7, uint16(d())}, c: d(), d: uint8(d() % 2)}
	}), all, "forms of mixed values")
	check.Equal(t, matchesMap(t, func(d func() int64) short { return short{uint8(d()), int16(d()), d()%2 == 0} }), all, "forms of short values")
	check.Equal(t, matchesMap(t, func(d func() int64) spaced { return spaced{int8(d()), d(), d()%2 == 0} }), all, "forms of spaced values")
	check.Equal(t, matchesMap(t, func(d func() int64) uint64 { return uint64(d()*9 + d()) }), map[string]bool{"plain": true, "dense": true}, "forms of words")
	check.Equal(t, matchesMap(t, func(d func() int64) named { return named{d()*9 + d(), "a"} }), map[string]bool{"plain": true}, "forms with a string")
}

// wideMatchesMap varies every word of an array, each in a range of its own, and the last one widely.
func wideMatchesMap[K ~[4]int64 | ~[5]int64 | ~[6]int64 | ~[7]int64](t *testing.T) {
	t.Helper()
	forms := matchesMap(t, func(d func() int64) (k K) {
		for i := range len(k) {
			k[i] = int64(i) + d()&1
		}
		k[len(k)-1] = d()
		return k
	})
	check.Equal(t, forms["dense"], true, "whether %T became dense", *new(K))
}

func TestStateIndexOfManyWordsMatchesMap(t *testing.T) {
	wideMatchesMap[[4]int64](t)
	wideMatchesMap[[5]int64](t)
	wideMatchesMap[[6]int64](t)
	wideMatchesMap[[7]int64](t)
}

func TestLateGrowthKeepsMemoryInProportion(t *testing.T) {
	const early, late = 50_000, 5_000
	for name, grow := range map[string]func(i int) int64{
		"upwards":   func(i int) int64 { return 1 << (i * 63 / late) },
		"downwards": func(i int) int64 { return -int64(i) * int64(i) },
		"slowly":    func(i int) int64 { return int64(i) },
		"both ends": func(i int) int64 { return math.MaxInt64 + int64(i%2) },
	} {
		var x StateIndex[[3]int64]
		x.Reset()
		bytes := check.Allocated(func() {
			for i := range early {
				x.Add(&[3]int64{int64(i / 200), int64(i % 200), 0})
			}
			for i := range late {
				x.Add(&[3]int64{int64(i / 200), int64(i % 200), grow(i + 1)})
			}
		})
		check.Equal(t, x.Len(), early+late, "values, growing %s", name)
		if each := bytes / (early + late); each > 200 {
			t.Errorf("growing %s: allocated %d bytes a value, want at most 200", name, each)
		}
	}
}
