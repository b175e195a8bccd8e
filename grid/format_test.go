package grid_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestFastAndPlainCellsPrintAlike(t *testing.T) {
	t.Parallel()
	// Named types have no fast path.
	type (
		plainInt  int
		plainByte byte
		plainRune rune
	)
	rng := gridtest.Rand(2)
	for trial := range 50 {
		rows, cols := rng.IntN(5), rng.IntN(5)
		ints := gridtest.Random(rng, rows, cols, 0, 65, -12, math.MinInt)
		bytes := gridtest.Random[byte](rng, rows, cols, 0, 'a', 127, 128, 255)
		runes := gridtest.Random(rng, rows, cols, -1, 'a', '🦈', 0xd800, math.MaxInt32)
		if trial%2 == 0 { // only text
			bytes = gridtest.Random[byte](rng, rows, cols, 'a', ' ', '\t')
			runes = gridtest.Random(rng, rows, cols, 'a', '\t', 'é', '🦈')
		}
		for _, format := range []string{"%d\n%d\n%d", "%c\n%c\n%c"} {
			want := fmt.Sprintf(format,
				grid.Map(ints, func(v int) plainInt { return plainInt(v) }),
				grid.Map(bytes, func(v byte) plainByte { return plainByte(v) }),
				grid.Map(runes, func(v rune) plainRune { return plainRune(v) }))
			check.Equal(t, fmt.Sprintf(format, ints, bytes, runes), want, "%q", format)
		}
	}
}

func TestStringAllocatesLittleButItsText(t *testing.T) {
	rng := gridtest.Rand(3)
	for _, g := range []fmt.Stringer{
		gridtest.Random[byte](rng, 500, 500, '#', '.'),
		gridtest.Random(rng, 500, 500, 'é', '🦈'),
		gridtest.Random(rng, 500, 500, 0, -1000),
	} {
		var text string
		if bytes := check.Allocated(func() { text = g.String() }); bytes > uint64(len(text))*5/4 {
			t.Errorf("%T: allocated %d bytes for %d of text", g, bytes, len(text))
		}
	}
}
