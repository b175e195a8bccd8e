package grid_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"golang.org/x/exp/constraints"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// Each fixture holds what a release wrote for the values in this file. Users keep such
// text, so a fixture is never written again.
const (
	version1 = "testdata/stored.json"    // by release 46f5413
	version2 = "testdata/stored_v2.json" // by release fef96a0
)

// stored returns one form of the named value from a fixture.
func stored(t *testing.T, fixture, name, form string) string {
	t.Helper()
	var forms map[string]map[string]string
	check.NoError(t, json.Unmarshal([]byte(check.ReadFile(t, fixture)), &forms))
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
	check.Equal(t, string(data), stored(t, version1, name, "JSON"), "JSON of %s", name)
	back := new(grid.Grid[T])
	check.NoError(t, json.Unmarshal([]byte(stored(t, version1, name, "JSON")), back))
	check.Equal(t, gridtest.Rows(back), gridtest.Rows(g), "%s from JSON", name)

	check.Equal(t, g.String(), stored(t, version1, name, "String"), "String of %s", name)
	for _, verb := range verbs {
		text := stored(t, version1, name, verb)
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
	t.Parallel()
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
	checkStored(t, "margins", gridOf([]byte("   "), []byte(" * ")), nil, "%2c", "%9s")
	withMargins := func(text string) (*grid.Grid[byte], error) { return grid.ParseLines(text, '~') }
	checkStored(t, "margins", gridOf([]byte("   "), []byte(" * ")), withMargins, "%v")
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

// Release 46f5413 wrote every Mask and Key as {}, and so stored none of their cells.
func TestMasksAndKeysThatWereNotStoredAreRefused(t *testing.T) {
	t.Parallel()
	text := stored(t, version1, "game", "JSON")
	check.Contains(t, text, `"Seen":{},"Lit":{},"Start":{}`)
	check.Error(t, json.Unmarshal([]byte(text), new(savedGame)), "no cells are stored in {}")
	check.Error(t, json.Unmarshal([]byte(text), new(struct{ Start grid.Key[byte] })), "no cells are stored in {}")

	var rest struct {
		Level int
		Board grid.Grid[byte]
		Name  string
	}
	check.NoError(t, json.Unmarshal([]byte(text), &rest))
	check.Equal(t, fmt.Sprint(rest.Level, &rest.Board, rest.Name), "3 #.\n.#cellar", "the other fields")
}

// checkJSON checks that value is written as text, and that text reads back as value.
func checkJSON[T any](t *testing.T, value T, text string) {
	t.Helper()
	data, err := json.Marshal(value)
	check.NoError(t, err)
	check.Equal(t, string(data), text, "JSON of a %T", value)
	var back T
	check.NoError(t, json.Unmarshal([]byte(text), &back))
	check.Equal(t, back, value, "the %T from %s", value, text)
}

// checkStoredInts checks the forms that version 2 added: the text of WriteInts, the JSON
// of g's key, and the JSON of the mask of g's multiples of 3.
func checkStoredInts[T constraints.Integer](t *testing.T, name string, g *grid.Grid[T]) {
	t.Helper()
	checkJSON(t, grid.KeyOf(g), stored(t, version2, name, "JSON of Key"))
	checkJSON(t, grid.MaskOf(g, func(v T) bool { return v%3 == 0 }), stored(t, version2, name, "JSON of Mask"))

	text := stored(t, version2, name, "WriteInts")
	var written strings.Builder
	check.NoError(t, grid.WriteInts(&written, g))
	check.Equal(t, written.String(), text, "WriteInts of %s", name)
	if g.Len() > 0 { // text cannot hold a grid without cells
		back, err := grid.ParseInts[T](text)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(back), gridtest.Rows(g), "%s from WriteInts", name)
	}
}

func TestStoredIntsMasksAndKeys(t *testing.T) {
	t.Parallel()
	checkStoredInts(t, "ints", gridOf([]int{1, -20, 0}, []int{300, 4, -5}))
	checkStoredInts(t, "bytes", gridOf([]byte{0, 9, '#'}, []byte{127, 128, 255}))
	checkStoredInts(t, "column", gridOf([]int32{100}, []int32{-7}, []int32{0}))
	checkStoredInts(t, "one cell", gridOf([]int8{math.MinInt8}))
	checkStoredInts(t, "int64", gridOf([]int64{math.MinInt64, 0, math.MaxInt64}))
	checkStoredInts(t, "uint64", gridOf([]uint64{math.MaxUint64}, []uint64{1}))
	checkStoredInts(t, "window", gridtest.Numbered(5, 6).Window(grid.Pt(1, 2), 3, 2))
	checkStoredInts(t, "several tiles", gridtest.Numbered(9, 10))
	checkStoredInts(t, "no columns", grid.New[int](2, 0))
	checkStoredInts(t, "no rows", grid.New[int](0, 0))
}

func TestStoredGamesReadBackWhole(t *testing.T) {
	t.Parallel()
	board := gridOf([]byte("#."), []byte(".."))
	walls := grid.MaskOf(board, func(c byte) bool { return c == '#' })
	floor := grid.MaskOf(board, func(c byte) bool { return c == '.' })
	for name, want := range map[string]savedGame{
		"game":       {3, *board, walls, *floor, grid.KeyOf(board), "cellar"},
		"empty game": {},
	} {
		text := stored(t, version2, name, "JSON")
		data, err := json.Marshal(want)
		check.NoError(t, err)
		check.Equal(t, string(data), text, "JSON of the %s", name)

		var got savedGame
		check.NoError(t, json.Unmarshal([]byte(text), &got))
		check.Equal(t, &got.Board, &want.Board, "the board of the %s", name)
		check.Equal(t, []*grid.Mask{got.Seen, &got.Lit}, []*grid.Mask{want.Seen, &want.Lit}, "the masks of the %s", name)
		check.Equal(t, got.Start, want.Start, "the key of the %s", name)
	}
}
