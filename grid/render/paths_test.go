package render

import (
	"image/color"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func TestPathsThatShareAMoveAllShow(t *testing.T) {
	const size = 60
	img := imageOf(t, Picture{
		Cells:    floor(2, 4),
		CellSize: size,
		Path:     points(0, 1, 0, 2, 0, 3),
		Paths: [][]grid.Point{
			points(0, 0, 0, 1, 0, 2, 0, 1, 0, 2, 1, 2), // it makes the move three times
			nil,
			points(0, 2, 0, 1, 1, 1), // backwards
		},
	})
	// at takes pixels from the middle of the first cell.
	at := func(x, y int) color.RGBA { return img.RGBAAt(margin+size/2+x, margin+size/2+y) }
	check.Equal(t, []color.RGBA{at(70, 0), at(88, 0), at(108, 0)}, []color.RGBA{Hue(0), Hue(2), pathColor}, "the shared move")
	check.Equal(t, []color.RGBA{at(10, 0), at(60, 30), at(130, 0)}, []color.RGBA{Hue(0), Hue(2), pathColor}, "moves of their own")
	check.Equal(t, []color.RGBA{at(128, 60), at(68, 60), at(188, 0)}, []color.RGBA{Hue(0), Hue(2), pathColor}, "dots")
}

func TestPathsAsText(t *testing.T) {
	picture := Picture{
		Cells: floor(3, 3),
		Path:  points(1, 0, 1, 1, 1, 2),
		Paths: [][]grid.Point{points(0, 1, 1, 1, 2, 1), points(2, 2, 2, 1, 2, 0)},
	}
	check.Equal(t, picture.String(), ". v .\n> > x\nx < <", "text")
	var colored strings.Builder
	check.NoError(t, picture.print(&colored, true))
	check.Contains(t, colored.String(), setColor(Hue(0))+"v", setColor(Hue(1))+"<", setColor(pathColor)+">")
}
