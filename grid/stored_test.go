package grid_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// stored returns a form from testdata/stored.json, which holds what the release
// at commit 46f5413 wrote for the values below. Users keep such text, so the file
// is never written again.
func stored(t *testing.T, name, form string) string {
	t.Helper()
	var forms map[string]map[string]string
	check.NoError(t, json.Unmarshal([]byte(check.ReadFile(t, "testdata/stored.json")), &forms))
	text, ok := forms[name][form]
	if !ok {
		t.Fatalf("no stored %s of %s", form, name)
	}
	return text
}

// checkStored checks that g is written as it was, in JSON and by each verb, and
// that the stored forms read back whole. Text is read only if there is a parser.
func checkStored[T any](t *testing.T, name string, g *grid.Grid[T], parse func(string) (*grid.Grid[T], error), verbs ...string) {
	t.Helper()
	data, err := json.Marshal(g)
	check.NoError(t, err)
	check.Equal(t, string(data), stored(t, name, "JSON"), "JSON of %s", name)
	back := new(grid.Grid[T])
	check.NoError(t, json.Unmarshal([]byte(stored(t, name, "JSON")), back))
	check.Equal(t, gridtest.Rows(back), gridtest.Rows(g), "%s from JSON", name)

	check.Equal(t, g.String(), stored(t, name, "String"), "String of %s", name)
	for _, verb := range verbs {
		text := stored(t, name, verb)
		check.Equal(t, fmt.Sprintf(verb, g), text, "%s of %s", verb, name)
		if parse != nil {
			back, err := parse(text)
			check.NoError(t, err)
			check.Equal(t, gridtest.Rows(back), gridtest.Rows(g), "%s from %s", name, verb)
		}
	}
}

func gridOf[T any](rows ...[]T) *grid.Grid[T] { return gridtest.Must(grid.FromRows(rows)) }

func TestStoredGrids(t *testing.T) {
	maze := gridOf([]byte("#S ,;"), []byte("     "), []byte(" \t.\"#"))
	checkStored(t, "maze", maze, grid.Parse, "%v", "%s", "%c")
	checkStored(t, "maze as numbers", maze, grid.ParseInts[byte], "%d")
	checkStored(t, "spaced letters", gridOf([]byte("a b c"), []byte("d e f")), grid.Parse, "%v")
	checkStored(t, "runes", gridOf([]rune("é🦈\ufffd"), []rune("\u3000한.")), grid.ParseRunes, "%v", "%c")
	checkStored(t, "small bytes", gridOf([]byte{0, 9}, []byte{200, 255}), grid.ParseInts[byte], "%v", "%d")
	checkStored(t, "tabs", gridOf([]byte{9, 9}), grid.ParseInts[byte], "%v")
	checkStored(t, "ints", gridOf([]int{1, -20, 0}, []int{300, 4, -5}), grid.ParseInts[int], "%v", "%d", "%+d", "%6d", "%04d")
	checkStored(t, "digits", gridOf([]int{0, 1, 0}, []int{9, 0, 2}), grid.ParseDigits, "%d")
	checkStored(t, "column", gridOf([]int32{100}, []int32{-7}, []int32{0}), grid.ParseInts[int32], "%v", "%d")
	checkStored(t, "one cell", gridOf([]int8{math.MinInt8}), grid.ParseInts[int8], "%v")
	checkStored(t, "int64", gridOf([]int64{math.MinInt64, 0, math.MaxInt64}), grid.ParseInts[int64], "%d")
	checkStored(t, "uint64", gridOf([]uint64{math.MaxUint64}, []uint64{1}), grid.ParseInts[uint64], "%d")
	checkStored(t, "window", gridtest.Numbered(5, 6).Window(grid.Pt(1, 2), 3, 2), grid.ParseInts[int], "%d")
	checkStored(t, "floats", gridOf([]float64{0.5, -1e21}, []float64{3, 0.25}), nil, "%v", "%.2f", "%e")
	checkStored(t, "bools", gridOf([]bool{true, false}), nil, "%v", "%t")
	checkStored(t, "strings", gridOf([]string{"", "né"}, []string{"<a b>", "c"}), nil, "%v", "%q", "%x")
	checkStored(t, "points", gridOf([]grid.Point{grid.Up, grid.Pt(10, 2)}), nil, "%v", "%d")
	checkStored(t, "margins", gridOf([]byte("   "), []byte(" * ")), nil, "%v", "%2c", "%9s")
	checkStored(t, "no columns", grid.New[int](2, 0), nil, "%v")
	checkStored(t, "no rows", grid.New[byte](0, 0), nil, "%v", "%c")
}

type savedGame struct {
	Level int
	Board grid.Grid[byte]
	Seen  *grid.Mask
	Lit   grid.Mask
	Start grid.Key[byte]
	Name  string
}

// The release wrote every Mask and Key as {}.
func TestStoredMasksAndKeysStillRead(t *testing.T) {
	text := stored(t, "game", "JSON")
	check.Contains(t, text, `"Seen":{},"Lit":{},"Start":{}`)
	var game savedGame
	check.NoError(t, json.Unmarshal([]byte(text), &game))
	check.Equal(t, fmt.Sprint(game.Level, &game.Board, game.Name), "3 #.\n.#cellar", "the other fields")
	check.Equal(t, []int{game.Seen.Rows(), game.Lit.Rows(), game.Start.Grid().Rows()}, []int{0, 0, 0}, "rows")
}
