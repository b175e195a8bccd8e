package grid_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestFastAndPlainCellsPrintAlike(t *testing.T) {
	// Named types have no fast path.
	type (
		plainInt  int
		plainByte byte
		plainRune rune
	)
	rng := gridtest.Rand(2)
	for range 50 {
		rows, cols := rng.IntN(5), rng.IntN(5)
		ints := gridtest.Random(rng, rows, cols, 0, 65, -12, math.MinInt)
		bytes := gridtest.Random[byte](rng, rows, cols, 0, 'a', 127, 128, 255)
		runes := gridtest.Random(rng, rows, cols, -1, 'a', '🦈', 0xd800, math.MaxInt32)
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

func written[T int | int8 | uint64](t *testing.T, g *grid.Grid[T]) string {
	t.Helper()
	var out strings.Builder
	check.NoError(t, grid.WriteInts(&out, g))
	return out.String()
}

func TestWriteIntsAgreesWithFmt(t *testing.T) {
	rng := gridtest.Rand(4)
	for _, size := range [][2]int{{0, 0}, {0, 3}, {2, 0}, {1, 1}, {3, 4}, {2, 20_000}, {20_000, 1}} {
		g := gridtest.Random(rng, size[0], size[1], 0, 9, 10, -1, 12345, math.MinInt, math.MaxInt)
		var want strings.Builder
		for r := range g.Rows() {
			fmt.Fprintln(&want, strings.Trim(fmt.Sprint(g.Row(r)), "[]"))
		}
		check.Equal(t, written(t, g), want.String(), "text of size %v", size)
	}
	check.Equal(t, written(t, gridOf([]int8{-128, 127})), "-128 127\n", "int8")
	check.Equal(t, written(t, gridOf([]uint64{math.MaxUint64})), "18446744073709551615\n", "uint64")
}

var errDiskFull = errors.New("disk full")

type fullDisk struct{ writes int }

func (d *fullDisk) Write([]byte) (int, error) {
	d.writes++
	return 0, errDiskFull
}

func TestWriteIntsStopsAtAnError(t *testing.T) {
	for _, side := range []int{1, 300} {
		var disk fullDisk
		err := grid.WriteInts(&disk, grid.New[int](side, side))
		check.Equal(t, errors.Is(err, errDiskFull), true, "whether %v wraps the writer's error", err)
		check.Equal(t, disk.writes, 1, "writes")
	}
}
