package render

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestPathsThatShareAMoveAllShow(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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

// patches returns pictures of 3x6 cells in which every cell has a piece or a number.
func patches() map[string]Picture {
	return map[string]Picture{
		"pieces":  Maze(gridtest.Must(grid.Parse("S~~===\n~~~===\n~~~==E"))),
		"numbers": HeatMap(grid.Map(gridtest.Numbered(3, 6), func(v int) int { return 100 + v }), -1),
	}
}

func TestPathsAreUnbroken(t *testing.T) {
	t.Parallel()
	for name, picture := range patches() {
		// The other path ends in a cell that the first one passes through.
		picture.Path = points(0, 0, 0, 1, 0, 2, 1, 2, 1, 3, 0, 4, 1, 5, 2, 5)
		picture.Paths = [][]grid.Point{points(2, 1, 1, 2)}
		for _, picture.CellSize = range []int{1, 4, 10, 13, 56} {
			img := imageOf(t, picture)
			l, err := picture.layOut()
			check.NoError(t, err)
			ownEnds := []image.Rectangle{l.cell(grid.Pt(0, 0)), l.cell(grid.Pt(2, 5))}
			for i, to := range picture.Path[1:] {
				for part := range 61 {
					at := along(middle(l.cell(picture.Path[i])), middle(l.cell(to)), part, 60)
					got := img.RGBAAt(at.X, at.Y)
					if got != pathColor && got != Hue(0) && !slices.ContainsFunc(ownEnds, at.In) {
						t.Fatalf("%s at size %d: the path to %v has the colour %v at %v", name, l.cellSize, to, got, at)
					}
				}
			}
		}
	}
}

// pixelsOf counts the pixels of one colour in a part of an image.
func pixelsOf(img *image.RGBA, r image.Rectangle, paint color.RGBA) (n int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if img.RGBAAt(x, y) == paint {
				n++
			}
		}
	}
	return n
}

func TestAJumpIsDottedAndHidesNoCell(t *testing.T) {
	t.Parallel()
	for _, size := range []int{10, 20, 56} {
		picture := Picture{Cells: floor(5, 12), CellSize: size, Path: points(2, 1, 2, 0, 2, 11, 2, 10)}
		img := imageOf(t, picture)
		l, err := picture.layOut()
		check.NoError(t, err)
		passedOver := l.cell(grid.Pt(2, 2)).Union(l.cell(grid.Pt(2, 9)))
		check.AtLeast(t, pixelsOf(img, passedOver, pathColor), 1, "size %d: pixels of the jump", size)
		for col := 2; col <= 9; col++ {
			inner := l.cell(grid.Pt(2, col)).Inset(size / 4)
			check.Equal(t, pixelsOf(img, inner, bareFloor), inner.Dx()*inner.Dy(), "size %d: pixels of floor in column %d", size, col)
		}
	}
}

func TestTextMovesAsideWhole(t *testing.T) {
	t.Parallel()
	picture := Picture{Cells: floor(3, 3), CellSize: 56}
	picture.Cells.Set(grid.Pt(1, 1), Cell{Text: "8"})
	cell := image.Rect(56, 56, 112, 112).Add(image.Pt(margin, margin))
	dots := strings.Count(glyph('8'), "#")
	for _, in := range grid.King {
		for _, out := range grid.King {
			center := grid.Pt(1, 1)
			picture.Path = []grid.Point{center.Add(in), center, center.Add(out)}
			inked := pixelsOf(imageOf(t, picture), cell, ink)
			if !slices.Contains([]int{4 * dots, 9 * dots, 16 * dots}, inked) {
				t.Errorf("beside %v, a glyph of %d dots has %d pixels", picture.Path, dots, inked)
			}
		}
	}
}

func TestTextWithoutAFreePlaceStaysAndHidesLittle(t *testing.T) {
	t.Parallel()
	const text = "88"
	dots := len(text) * strings.Count(glyph('8'), "#")
	center := grid.Pt(1, 1)
	for size := 2 * capHeight; size < 28; size++ {
		for _, move := range grid.King {
			for _, path := range [][]grid.Point{{center.Sub(move), center, center.Add(move)}, {center.Sub(move), center}} {
				picture := Picture{Cells: floor(3, 3), CellSize: size, Path: path}
				cell := image.Rect(size, size, 2*size, 2*size).Add(image.Pt(margin, margin))
				bare := pixelsOf(imageOf(t, picture), cell, pathColor)
				picture.Cells.Set(center, Cell{Text: text})
				img := imageOf(t, picture)
				check.Equal(t, pixelsOf(img, cell, ink), dots, "size %d, path %v: pixels of the text", size, path)
				check.AtLeast(t, 2*pixelsOf(img, cell, pathColor), bare, "size %d, path %v: twice the pixels of the path", size, path)
			}
		}
	}
}

func TestPiecesAtTheEndsStayOnTop(t *testing.T) {
	t.Parallel()
	picture := patches()["pieces"]
	without := imageOf(t, picture)
	picture.Path = points(0, 0, 0, 5, 2, 5)
	with := imageOf(t, picture)
	l, err := picture.layOut()
	check.NoError(t, err)
	for _, end := range points(0, 0, 2, 5) {
		inner := l.cell(end).Inset(l.cellSize / 4)
		check.Equal(t, pixelsOf(with, inner, pathColor), 0, "pixels of the path at %v", end)
		check.Equal(t, pixelsOf(with, inner, ink), pixelsOf(without, inner, ink), "pixels of the text at %v", end)
	}
}

// On a huge grid a cell is one pixel, and a viewer shows the image at a third of its size.
func TestPathStandsOutOnAnyGround(t *testing.T) {
	t.Parallel()
	const rows, cols = 100, 2000
	brightness := func(c color.RGBA) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	grounds := append(slices.Concat(hues[:], heatStops[:]), pathColor, paper, ink)
	picture := Picture{Cells: grid.NewFunc(rows, cols, func(p grid.Point) Cell {
		return Cell{Ground: grounds[p.Col/100%len(grounds)]}
	})}
	across := func(row int) []grid.Point { return slices.Collect(grid.Line(grid.Pt(row, 0), grid.Pt(row, cols-1))) }
	picture.Path = across(88)
	for i := range hues {
		picture.Paths = append(picture.Paths, across(4+12*i))
	}
	img := imageOf(t, picture)
	for _, path := range picture.trails() {
		for i, ground := range grounds {
			contrasting := 0
			for y := -5; y <= 5; y++ {
				difference := brightness(img.RGBAAt(margin+100*i+50, margin+path.cells[0].Row+y)) - brightness(ground)
				if max(difference, -difference) >= 64 {
					contrasting++
				}
			}
			check.AtLeast(t, contrasting, 4, "pixels across a path of %v that differ clearly from %v", path.paint, ground)
		}
	}
}
