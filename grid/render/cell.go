package render

import (
	"image"
	"slices"
	"unicode/utf8"
)

// detailSize is the smallest side of a cell that has room for grid lines, for a round
// piece and for text.
const detailSize = 10

func drawGround(c canvas, r image.Rectangle, cell Cell) {
	ground := solid(cell.Ground, bareFloor)
	if r.Dx() >= detailSize {
		c.fill(r, blend(ground, ink, 1, 8))
		r.Max = r.Max.Sub(image.Pt(1, 1))
	}
	c.fill(r, ground)
}

func drawPiece(c canvas, r image.Rectangle, cell Cell) {
	switch {
	case !present(cell.Piece):
	case r.Dx() < detailSize:
		c.fill(r, cell.face())
	default:
		rim := r.Inset(r.Dx() / 12)
		c.disc(rim, blend(cell.face(), ink, 1, 2))
		c.disc(rim.Inset(1), cell.face())
	}
}

// textScale returns how many pixels wide a dot of the font should be, for a cell with so
// many characters. It returns 0 if they do not fit.
func textScale(cellSize, chars int) int {
	if chars == 0 || cellSize < detailSize || chars > (cellSize-2)/advance {
		return 0
	}
	return max(1, min(cellSize/(2*capHeight), cellSize*3/4/(chars*advance)))
}

// drawText writes the text of a cell in r, clear of the pixels of avoid if it can.
func drawText(c canvas, r image.Rectangle, cell Cell, scale int, avoid pixelSet) {
	if scale == 0 || cell.Text == "" || cell.Text == floorCell.Text || cell.Text == wallCell.Text {
		return
	}
	dots := image.Pt(utf8.RuneCountInString(cell.Text)*advance-1, capHeight)
	box, free := freeBox(r, dots.Mul(scale), avoid)
	for !free && scale > 1 {
		scale--
		box, free = freeBox(r, dots.Mul(scale), avoid)
	}
	if !free {
		if r.Dy() < 2*capHeight {
			return // the text would hide most of the path in this cell
		}
		box = leastCoveringBox(r, dots, avoid)
	}
	// Beside the middle, the text may reach past the edge of its piece, or onto a path.
	c.fill(box, cell.face())
	c.write(box.Min, cell.Text, scale, inkOn(cell.face()))
}

// textDirections lead from the middle of a cell to where its text may go, best first.
var textDirections = [...]image.Point{{0, -1}, {-1, 0}, {-1, -1}, {1, -1}, {0, 1}, {1, 0}, {-1, 1}, {1, 1}}

// boxAt returns a box of the given size in r. It lies so many eighths of the way from the
// middle to the side or corner in direction d.
func boxAt(r image.Rectangle, size, d image.Point, eighths int) image.Rectangle {
	centered := middle(r).Sub(size.Div(2))
	back, forward := centered.Sub(r.Min), r.Max.Sub(size).Sub(centered) // how far it can move
	shift := image.Pt(min(d.X, 0)*back.X+max(d.X, 0)*forward.X, min(d.Y, 0)*back.Y+max(d.Y, 0)*forward.Y)
	return image.Rectangle{Max: size}.Add(centered).Add(shift.Mul(eighths).Div(8))
}

// freeBox returns a box of the given size in r that is clear of avoid, and as near to the
// middle as it can find.
func freeBox(r image.Rectangle, size image.Point, avoid pixelSet) (box image.Rectangle, ok bool) {
	if box = boxAt(r, size, image.Point{}, 0); avoid.count(box) == 0 {
		return box, true
	}
	for eighths := 1; eighths <= 8; eighths++ {
		for _, d := range textDirections {
			if box = boxAt(r, size, d, eighths); avoid.count(box.Inset(-1)) == 0 {
				return box, true
			}
		}
	}
	return box, false
}

// leastCoveringBox returns the box of the given size, at a side or corner of r, that covers
// the fewest pixels of avoid.
func leastCoveringBox(r image.Rectangle, size image.Point, avoid pixelSet) image.Rectangle {
	best := slices.MinFunc(textDirections[:], func(d, e image.Point) int {
		return avoid.count(boxAt(r, size, d, 8)) - avoid.count(boxAt(r, size, e, 8))
	})
	return boxAt(r, size, best, 8)
}
