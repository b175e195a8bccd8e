package render

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"regexp"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func imageOf(t *testing.T, p Picture) *image.RGBA {
	t.Helper()
	img, err := p.Image()
	check.NoError(t, err)
	return img
}

func TestImageShowsEachPart(t *testing.T) {
	t.Parallel()
	const size = 20
	picture := Picture{Cells: floor(3, 4), CellSize: size, Path: points(0, 0, 0, 1, 0, 2, 1, 3), Region: points(2, 0, 2, 1)}
	picture.Cells.Set(grid.Pt(1, 0), Wall)
	picture.Cells.Set(grid.Pt(0, 2), Cell{Piece: Hue(1)})
	picture.Cells.Set(grid.Pt(1, 1), Cell{Text: "|", Ground: color.RGBA{0, 0, 9, 1}})
	picture.Cells.Set(grid.Pt(0, 0), Cell{Text: "_"})
	img := imageOf(t, picture)
	check.Equal(t, img.Rect, image.Rect(0, 0, 4*size+2*margin, 3*size+2*margin), "bounds")
	for name, c := range map[string]struct {
		x, y int
		want color.RGBA
	}{
		"floor":                 {70, 10, bareFloor},
		"wall, with no text":    {9, 29, Wall.Ground},
		"ground made opaque":    {23, 23, color.RGBA{0, 0, 9, 255}},
		"text on a dark cell":   {30, 30, paper},
		"path":                  {30, 10, pathColor},
		"path through a text":   {10, 10, pathColor},
		"slanting path":         {60, 20, pathColor},
		"path over a piece":     {50, 10, pathColor},
		"the rest of the piece": {50, 5, Hue(1)},
		"edge of the region":    {40, 50, regionColor},
		"within the region":     {20, 50, bareFloor},
	} {
		check.Equal(t, img.RGBAAt(margin+c.x, margin+c.y), c.want, "%s", name)
	}
}

func TestPNGOfEveryShape(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		cells         *grid.Grid[Cell]
		width, height int
	}{{nil, 0, 0}, {floor(0, 9), 0, 0}, {floor(9, 0), 0, 0}, {floor(1, 2), 112, 56}, {floor(64, 1), 10, 640}, {floor(1, 5000), 5000, 1}} {
		picture := Picture{Cells: c.cells}
		var file bytes.Buffer
		check.NoError(t, picture.WritePNG(&file))
		decoded, err := png.Decode(&file)
		check.NoError(t, err)
		check.Equal(t, decoded.Bounds(), image.Rect(0, 0, c.width+2*margin, c.height+2*margin), "bounds")
		got := image.NewRGBA(decoded.Bounds())
		draw.Draw(got, got.Rect, decoded, image.Point{}, draw.Src)
		if want := imageOf(t, picture); !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("the PNG of size %v differs from the image within %v", got.Rect, changed(canvas{RGBA: want}, canvas{RGBA: got}))
		}
	}
}

func TestTooManyPixelsCostNoMemory(t *testing.T) {
	for _, size := range []int{5000, 1 << 24, math.MaxInt} {
		var file bytes.Buffer
		var err error
		used := check.Allocated(func() { err = Picture{Cells: floor(2, 2), CellSize: size}.WritePNG(&file) })
		if !errors.Is(err, grid.ErrTooLarge) || file.Len() > 0 || used > 1<<20 {
			t.Errorf("cell size %d: error %v after %d bytes written and %d allocated", size, err, file.Len(), used)
		}
	}
}

func TestCheckSizeAgreesWithImage(t *testing.T) {
	// With its margins, a row of this length has just under 2^26 pixels.
	const longest = maxPixels/(1+2*margin) - 2*margin
	for _, fits := range []grid.Point{grid.Pt(8176, 8176), grid.Pt(1, longest), grid.Pt(longest, 1), grid.Pt(0, math.MaxInt)} {
		check.NoError(t, CheckSize(fits.Row, fits.Col))
	}
	for _, size := range []grid.Point{grid.Pt(8176, 8177), grid.Pt(8192, 8192), grid.Pt(1, longest+1), grid.Pt(math.MaxInt, math.MaxInt)} {
		var err error
		used := check.Allocated(func() { err = CheckSize(size.Row, size.Col) })
		if !errors.Is(err, grid.ErrTooLarge) || used > 1<<20 {
			t.Errorf("size %v: error %v after %d bytes allocated", size, err, used)
		}
	}
	_, err := Picture{Cells: grid.New[Cell](1, longest+1)}.Image()
	check.Error(t, err, CheckSize(1, longest+1).Error())
	check.Panics(t, func() { _ = CheckSize(-1, 2) }, "render:", "-1x2")
}

// outputs are the three ways to write a picture.
var outputs = []func(Picture, io.Writer) error{
	Picture.Print,
	Picture.WritePNG,
	func(p Picture, w io.Writer) error { return WriteGIF(w, sequence(p, p)) },
}

var errFull = errors.New("full")

type smallDisk struct{ room int }

func (d *smallDisk) Write(p []byte) (int, error) {
	n := min(len(p), d.room)
	d.room -= n
	if n < len(p) {
		return n, errFull
	}
	return n, nil
}

func TestFailingWriter(t *testing.T) {
	t.Parallel()
	picture := Picture{Cells: floor(60, 60), CellSize: 1, Caption: "caption"}
	for i, write := range outputs {
		var whole bytes.Buffer
		check.NoError(t, write(picture, &whole))
		for _, room := range []int{0, whole.Len() / 2, whole.Len() - 1} {
			if err := write(picture, &smallDisk{room}); !errors.Is(err, errFull) {
				t.Errorf("output %d with room for %d of %d bytes: error %v", i, room, whole.Len(), err)
			}
		}
	}
}

func TestMisuse(t *testing.T) {
	t.Parallel()
	for _, write := range outputs {
		for want, picture := range map[string]Picture{
			"Path[1] is (0,3), outside the 2x3": {Cells: floor(2, 3), Path: points(0, 0, 0, 3)},
			"Paths[1][0] is (2,0), outside":     {Cells: floor(2, 3), Paths: [][]grid.Point{nil, points(2, 0)}},
			"Region[0] is (0,0), outside":       {Region: points(0, 0)},
			"CellSize -1":                       {CellSize: -1},
		} {
			check.Panics(t, func() { _ = write(picture, io.Discard) }, "render:", want)
		}
	}
}

func TestWrap(t *testing.T) {
	t.Parallel()
	check.Equal(t, wrap("ab cd ef\n\nabcdefgé", 5), []string{"ab cd", "ef", "", "abcde", "fgé"}, "lines")
}

func TestGlyphsAreWellFormedAndDistinct(t *testing.T) {
	t.Parallel()
	form, seen := regexp.MustCompile(`^[.#]{5}( [.#]{5}){0,8}$`), map[string]bool{}
	for char := '!'; char <= '~'; char++ {
		if !form.MatchString(glyph(char)) || seen[glyph(char)] {
			t.Errorf("glyph %q is %q", char, glyph(char))
		}
		seen[glyph(char)] = true
	}
	check.Equal(t, glyph('é'), glyph('?'), "glyph outside ASCII")
}
