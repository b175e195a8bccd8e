package container

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// A plainQueue holds the key of each item.
type plainQueue map[int]int

// take removes an item, which must have the least key, and returns that key.
func (p plainQueue) take(t *testing.T, item int) int {
	t.Helper()
	key, ok := p[item]
	if least := slices.Min(slices.Collect(maps.Values(p))); !ok || key != least {
		t.Fatalf("got item %d with key %d (held: %v), want key %d", item, key, ok, least)
	}
	delete(p, item)
	return key
}

func TestRadixQueueMatchesPlain(t *testing.T) {
	t.Parallel()
	var q RadixQueue[int]
	for seed := range check.Trials(150) {
		rng, plain := gridtest.Rand(seed), plainQueue{}
		q.Reset([]int{0, -70, math.MinInt + 1, 1<<18 - 70, math.MaxInt - 200, math.MinInt / 3}[seed%6])
		reach := 1 + rng.IntN(2<<rng.IntN(20))
		if rng.IntN(4) == 0 {
			reach = math.MaxInt / 2
		}
		for item := range 500 {
			switch action := rng.IntN(60); {
			case action == 0:
				q.Purge(func(item, key int) bool {
					if key != plain[item] {
						t.Fatalf("seed %d: Purge gives item %d the key %d, want %d", seed, item, key, plain[item])
					}
					return item%3 == 0
				})
				maps.DeleteFunc(plain, func(item, _ int) bool { return item%3 == 0 })
			case action > 12:
				plain[item] = q.Present() + rng.IntN(reach)
				if plain[item] < q.Present() {
					plain[item] = math.MaxInt
				}
				if !q.TryPush(item, plain[item]) {
					q.Push(item, plain[item])
				}
			case !q.Advance():
				check.Equal(t, len(plain), 0, "items of an empty queue")
			case action > 2:
				check.Equal(t, plain.take(t, q.Pop()), q.Present(), "the present key")
			default:
				for _, item := range q.PopBlock() {
					plain.take(t, item)
				}
			}
		}
		listed := plainQueue{}
		q.Each(func(item *int, key int) { listed[*item] = key })
		check.Equal(t, listed, plain, "seed %d: the items of Each", seed)
		check.Equal(t, q.Room() == 0, len(plain) == 0, "seed %d: no room in use with %d items", seed, len(plain))
		for seed%5 > 0 && len(plain) > 0 {
			check.Equal(t, q.Advance(), true, "Advance with %d items", len(plain))
			plain.take(t, q.Pop())
		}
	}
}

func TestHeapMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(30) {
		rng, plain := gridtest.Rand(seed), plainQueue{}
		var h Heap[int]
		for item := range 300 {
			if len(plain) > 0 && rng.IntN(300) < item {
				item, key := h.Pop()
				check.Equal(t, int(key), plain.take(t, item), "the key of item %d", item)
			} else {
				plain[item] = rng.IntN(40)
				h.Push(item, int64(plain[item]))
			}
			check.Equal(t, len(h), len(plain), "items")
		}
	}
}
