package container

import (
	"reflect"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestIsPlain(t *testing.T) {
	type pair struct{ a, b int32 }
	type padded struct {
		a bool
		b int32
	}
	type blank struct{ a, _ int32 }
	for typ, want := range map[reflect.Type]bool{
		reflect.TypeFor[bool](): true, reflect.TypeFor[uintptr](): true, reflect.TypeFor[[3]pair](): true,
		reflect.TypeOf(pair{a: 1, b: 2}): true, reflect.TypeOf(padded{a: true, b: 1}): false, reflect.TypeOf(blank{a: 1}): false,
		reflect.TypeFor[[2]padded](): false, reflect.TypeFor[float64](): false, reflect.TypeFor[string](): false,
		reflect.TypeFor[*int](): false, reflect.TypeFor[error](): false,
	} {
		check.Equal(t, isPlain(typ), want, "isPlain(%v)", typ)
	}
}

// everyByteCounts tries several values, as any one may collide by chance.
func everyByteCounts[K comparable](t *testing.T) {
	h := newHasher[K]()
	var zero K
	for i := range bytesOf(&zero) {
		hashes := map[uint32]bool{}
		for v := range byte(8) {
			k := zero
			bytesOf(&k)[i] = v
			hashes[h.hash(&k)] = true
		}
		if len(hashes) < 6 {
			t.Errorf("byte %d of %T gives %d hashes for 8 values", i, zero, len(hashes))
		}
	}
}

func TestEveryByteCounts(t *testing.T) {
	everyByteCounts[[1]byte](t)
	everyByteCounts[[3]byte](t)
	everyByteCounts[[7]byte](t)
	everyByteCounts[[8]byte](t)
	everyByteCounts[[9]byte](t)
	everyByteCounts[[16]byte](t)
	everyByteCounts[[17]byte](t)
	everyByteCounts[[27]byte](t)
	everyByteCounts[[48]byte](t)
}
