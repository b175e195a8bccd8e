package render

import (
	"fmt"
	"image/color"
	"unicode"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
)

// A Cell is how one cell looks. A colour whose alpha is 0 is absent, and any other
// colour is drawn opaque. The zero Cell is blank.
type Cell struct {
	// Text is all that shows without colour. Keep it short: every cell is as wide
	// as the one with the most code points. An image leaves out text that does not
	// fit, and also "." and "#", which the ground already shows.
	Text string
	// Ground fills the cell.
	Ground color.RGBA
	// Piece is the colour of a disc that stands on the ground, under the text.
	Piece color.RGBA
}

// The two cells that most boards have.
var (
	Floor = Cell{Text: "."}
	Wall  = Cell{Text: "#", Ground: color.RGBA{14, 15, 18, 255}}
)

// A program can change the exported variables, so the package reads these copies.
var floorCell, wallCell = Floor, Wall

// A LegendEntry says what a kind of cell means.
type LegendEntry struct {
	Cell    Cell
	Meaning string
}

// A Picture is a grid and what is drawn over and around it. Every field is
// optional, and the zero Picture is an empty one.
//
// Control characters in any text are drawn as '?'. In an image, so is every character
// that is not ASCII. Drawing panics if a point of Path, Paths or Region is outside Cells,
// or CellSize is negative.
type Picture struct {
	Cells *grid.Grid[Cell]
	// Path is a walk through the cells, start first. A move of more than one row or
	// column is shown as a jump. To show it as a walk, add the cells of its [grid.Line].
	Path []grid.Point
	// Paths are more walks, to show beside Path or without it. Path is red, and
	// Paths[i] has the colour Hue(i).
	Paths [][]grid.Point
	// Region is a set of cells to outline. For a mask m, use slices.Collect(m.All()).
	Region []grid.Point
	// Caption may have several lines. An image wraps those that are too long.
	Caption string
	Legend  []LegendEntry
	// CellSize is the side of a cell in an image, in pixels. If it is 0, a size
	// from 1 to 56 is chosen that keeps the grid within 640 pixels where it can.
	CellSize int
}

// Maze returns a picture of a grid of characters. '#' is a [Wall], '.' and a blank
// are [Floor], and any other character is a piece, whose [Hue] follows from the
// character; a key a matches its door A. The cells are new, and take linear time
// and memory: for a huge grid, ask [CheckSize] first.
func Maze[T byte | rune](g *grid.Grid[T]) Picture {
	var asciiCells [utf8.RuneSelf]Cell // made once, so that equal cells share their text
	for char := range asciiCells {
		asciiCells[char] = mazeCell(rune(char))
	}
	return Picture{Cells: grid.Map(g, func(char T) Cell {
		if uint32(char) < uint32(len(asciiCells)) {
			return asciiCells[char]
		}
		return mazeCell(rune(char))
	})}
}

func mazeCell(char rune) Cell {
	switch char {
	case '#':
		return wallCell
	case '.', ' ':
		return floorCell
	}
	// S and E are 14 letters apart, so without the subtraction they would share one
	// of the 7 hues.
	code := int(unicode.ToLower(char))
	return Cell{Text: string(char), Piece: Hue(code - code/len(hues))}
}

// checked returns p with Cells that are not nil, or panics on misuse.
func (p Picture) checked() Picture {
	if p.Cells == nil {
		p.Cells = new(grid.Grid[Cell])
	}
	if p.CellSize < 0 {
		panic(fmt.Sprintf("render: negative CellSize %d", p.CellSize))
	}
	p.checkInside("Path", p.Path)
	for i, path := range p.Paths {
		p.checkInside(fmt.Sprintf("Paths[%d]", i), path)
	}
	p.checkInside("Region", p.Region)
	return p
}

func (p Picture) checkInside(field string, points []grid.Point) {
	for i, at := range points {
		if !p.Cells.In(at) {
			panic(fmt.Sprintf("render: %s[%d] is %v, outside the %dx%d grid", field, i, at, p.Cells.Rows(), p.Cells.Cols()))
		}
	}
}

func (p Picture) regionMask() *grid.Mask {
	region := grid.NewMask(p.Cells.Rows(), p.Cells.Cols())
	for _, at := range p.Region {
		region.Set(at, true)
	}
	return region
}

// textWidth returns the code points in the longest text of a cell, at least 1.
func (p Picture) textWidth() int {
	width := 1
	for _, cell := range p.Cells.All() {
		if len(cell.Text) > width {
			width = max(width, utf8.RuneCountInString(cell.Text))
		}
	}
	return width
}

// printable keeps a text from moving the cursor or setting a colour.
func printable(char rune) rune {
	if unicode.IsControl(char) {
		return '?'
	}
	return char
}
