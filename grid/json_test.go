package grid_test

import (
	"encoding/json"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// Users store these forms: they must never change.
func TestStoredForms(t *testing.T) {
	maze, heights := gridtest.Must(grid.Parse("#.\n.#")), gridtest.Must(grid.FromRows([][]int{{1, -20}, {300, 4}}))
	check.Equal(t, maze.String(), "#.\n.#", "text of bytes")
	check.Equal(t, heights.String(), "  1 -20\n300   4", "text of ints")
	check.Equal(t, gridtest.Must(grid.FromRows([][]byte{{9, 9}})).String(), "9 9", "text of small bytes")

	type saved struct {
		Maze    *grid.Grid[byte]
		Heights grid.Grid[int]
		Narrow  *grid.Grid[bool]
	}
	const text = `{"Maze":[[35,46],[46,35]],"Heights":[[1,-20],[300,4]],"Narrow":[[],[]]}`
	data, err := json.Marshal(saved{maze, *heights, grid.New[bool](2, 0)})
	check.NoError(t, err)
	check.Equal(t, string(data), text, "JSON")
	var back saved
	check.NoError(t, json.Unmarshal([]byte(text), &back))
	check.Equal(t, gridtest.Rows(back.Maze), gridtest.Rows(maze), "Maze")
	check.Equal(t, gridtest.Rows(&back.Heights), gridtest.Rows(heights), "Heights")
	check.Equal(t, back.Narrow.Rows(), 2, "rows of Narrow")
}

func TestBadJSONLeavesTheGrid(t *testing.T) {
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
