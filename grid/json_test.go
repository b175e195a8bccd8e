package grid_test

import (
	"encoding/json"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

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
