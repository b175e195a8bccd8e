package grid_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestBadJSONLeavesTheGrid(t *testing.T) {
	t.Parallel()
	g := gridtest.Must(grid.Parse("ab"))
	for text, want := range map[string]string{
		`[[1],[2,3]]`: "row 1 has 2", `[[1],null]`: "row 1: expected an array", `["YWI="]`: "row 0: expected an array",
		`[[256]]`: "row 0", `{}`: "array of rows",
	} {
		check.Error(t, json.Unmarshal([]byte(text), g), want)
	}
	check.NoError(t, g.UnmarshalJSON([]byte("null")))
	check.Equal(t, g.String(), "ab", "grid")
}

func TestMasksAndKeysReadBack(t *testing.T) {
	t.Parallel()
	board := gridtest.Must(grid.Parse("#.\n.."))
	walls := grid.MaskOf(board, func(c byte) bool { return c == '#' })
	data, err := json.Marshal(savedGame{Board: *board, Seen: walls, Lit: *walls, Start: grid.KeyOf(board)})
	check.NoError(t, err)
	check.Contains(t, string(data), `"Seen":[[true,false],[false,false]],"Lit":[[true,false],[false,false]],"Start":[[35,46],[46,46]]`)

	rng := gridtest.Rand(1)
	type saved struct {
		Mask *grid.Mask
		Key  grid.Key[int64]
	}
	for range 50 {
		g := gridtest.Random[int64](rng, 1+rng.IntN(20), rng.IntN(20), 0, -1, 200, math.MaxInt64)
		want := saved{grid.MaskOf(g, func(v int64) bool { return v > 0 }), grid.KeyOf(g)}
		data, err := json.Marshal(want)
		check.NoError(t, err)
		var got saved
		check.NoError(t, json.Unmarshal(data, &got))
		check.Equal(t, got, want, "%s", data)
	}
}

func TestJSONWithoutRowsLeavesMasksAndKeys(t *testing.T) {
	t.Parallel()
	mask, key := grid.NewMask(1, 2), grid.KeyOf(grid.New[int8](1, 2))
	for text, ok := range map[string]bool{`{}`: false, "{ \n}": false, `null`: true, `{"a":1}`: false, `[[],[300]]`: false, `[[true],[]]`: false} {
		got := []bool{json.Unmarshal([]byte(text), mask) == nil, json.Unmarshal([]byte(text), &key) == nil}
		check.Equal(t, got, []bool{ok, ok}, "whether %s reads", text)
		check.Equal(t, []int{mask.Cols(), key.Grid().Cols()}, []int{2, 2}, "columns after %s", text)
	}
}
