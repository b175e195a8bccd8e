package render

import (
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func floor(rows, cols int) *grid.Grid[Cell] {
	cells := grid.New[Cell](rows, cols)
	cells.Fill(Floor)
	return cells
}

// points takes rows and columns in turn.
func points(coordinates ...int) (all []grid.Point) {
	for i := 0; i < len(coordinates); i += 2 {
		all = append(all, grid.Pt(coordinates[i], coordinates[i+1]))
	}
	return all
}

func TestString(t *testing.T) {
	t.Parallel()
	runes, err := grid.ParseRunes("é b\n##c")
	check.NoError(t, err)
	controls := floor(1, 2)
	controls.Set(grid.Pt(0, 0), Cell{Text: "\x1b\n"})
	for name, c := range map[string]struct {
		picture Picture
		want    string
	}{
		"zero":           {Picture{}, ""},
		"no columns":     {Picture{Cells: floor(3, 0), Caption: "a\nb\n"}, "a\nb"},
		"one cell":       {Picture{Cells: floor(1, 2), Path: points(0, 1)}, ". x"},
		"jump":           {Picture{Cells: floor(2, 3), Path: points(0, 0, 1, 2, 1, 1)}, "* . .\n. x <"},
		"diagonals":      {Picture{Cells: floor(3, 3), Path: points(0, 1, 1, 2, 2, 1, 1, 0, 0, 1)}, ". x .\n/ . /\n. \\ ."},
		"path in region": {Picture{Cells: floor(1, 3), Path: points(0, 0, 0, 1), Region: points(0, 1, 0, 2, 0, 2)}, " > [x][.]"},
		"pieces":         {Picture{Cells: Maze(runes).Cells, Path: points(0, 0, 0, 1, 0, 2, 1, 2)}, "é > v\n# # c"},
		"controls":       {Picture{Cells: controls, Caption: "\a", Legend: []LegendEntry{{Cell{Text: "\r"}, "\t"}}}, "?\n??  .\n? ?"},
	} {
		check.Equal(t, c.picture.String(), c.want, "%s", name)
	}
}

func TestColorOnlyAddsToTheText(t *testing.T) {
	t.Parallel()
	picture := Picture{Cells: floor(2, 3), Path: points(0, 0, 0, 1), Region: points(1, 1)}
	picture.Cells.Set(grid.Pt(1, 2), Cell{Text: "k", Piece: color.RGBA{0, 0, 255, 255}})
	var colored strings.Builder
	check.NoError(t, picture.print(&colored, true))
	check.Contains(t, colored.String(), "\x1b[38;5;231;48;5;21m k "+resetColor+"\n")
	stripped := regexp.MustCompile(" *\x1b\\[0m|\x1b\\[[0-9;]+m").ReplaceAllString(colored.String(), "")
	check.Equal(t, stripped, picture.String()+"\n", "text without the escapes")
}

func TestXterm(t *testing.T) {
	t.Parallel()
	for want, c := range map[int]color.RGBA{16: ink, 231: paper, 196: {R: 250}, 67: {95, 135, 175, 255}, 244: {128, 128, 128, 255}} {
		check.Equal(t, xterm(c), want, "xterm(%v)", c)
	}
}

func openOrSkip(t *testing.T, name string, flag int) *os.File {
	f, err := os.OpenFile(name, os.O_RDWR|flag, 0o600)
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(func() { check.NoError(t, f.Close()) })
	return f
}

func TestColorOnATerminal(t *testing.T) {
	terminal := openOrSkip(t, "/dev/ptmx", 0) // a new pseudo-terminal
	t.Setenv("WT_SESSION", "")
	for _, c := range []struct {
		term, noColor string
		want          bool
	}{{"xterm", "", true}, {"xterm", "1", false}, {"xterm", "0", false}, {"dumb", "", false}, {"", "", false}} {
		t.Setenv("TERM", c.term)
		t.Setenv("NO_COLOR", c.noColor)
		check.Equal(t, wantsColor(terminal), c.want, "colour with %+v", c)
	}
}

func TestNoColorElsewhere(t *testing.T) {
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	r, pipe, err := os.Pipe()
	check.NoError(t, err)
	check.Equal(t, wantsColor(pipe), false, "colour on a pipe")
	check.NoError(t, r.Close())
	check.NoError(t, pipe.Close())
	check.Equal(t, wantsColor(pipe), false, "colour on a closed file")
	check.Equal(t, wantsColor(new(strings.Builder)), false, "colour in memory")
	check.Equal(t, wantsColor(openOrSkip(t, filepath.Join(t.TempDir(), "out"), os.O_CREATE)), false, "colour in a file")
}
