package render

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
)

// Image returns p as a new, opaque image: the grid in a margin, with the legend and
// the caption below. A path is a line that ends in a dot, and runs under the pieces
// and the text. Where paths make the same move, each colours a part of it. A picture
// without cells is the margin and the text alone.
//
// An image takes four bytes a pixel, and time in proportion to the pixels of the
// image and of the paths. Past 2^26 pixels, the error wraps [grid.ErrTooLarge];
// [CheckSize] tells that before any cells are made.
func (p Picture) Image() (*image.RGBA, error) {
	p = p.checked()
	l, err := p.layOut()
	if err != nil {
		return nil, err
	}
	c := newCanvas(l.size)
	p.draw(c, l)
	return c.RGBA, nil
}

// WritePNG writes [Picture.Image] to w as a PNG. An error from w is wrapped. If the
// image is too large, nothing is written.
func (p Picture) WritePNG(w io.Writer) error {
	img, err := p.Image()
	if err != nil {
		return err
	}
	var encoder png.Encoder
	if img.Rect.Dx()*img.Rect.Dy() > manyPixels {
		encoder.CompressionLevel = png.BestSpeed
	}
	return writeFailure(encoder.Encode(w, img))
}

// Past manyPixels, the usual compression of a noisy image takes many seconds.
const manyPixels = 1 << 22

// detailSize is the least side of a cell that has room for rules and rims.
const detailSize = 10

func (p Picture) draw(c canvas, l layout) {
	for at, cell := range p.Cells.All() {
		drawGround(c, l.cell(at), cell)
	}
	p.drawPaths(c, l)
	scale := textScale(l.cellSize, p.textWidth())
	for at, cell := range p.Cells.All() {
		if present(cell.Piece) || scale > 0 {
			drawFigure(c, l.cell(at), cell, scale)
		}
	}
	p.drawRegion(c, l)

	for i, label := range p.Legend {
		sample := image.Rect(0, 0, sampleSide, sampleSide).Add(l.labels[i])
		drawGround(c, sample, label.Cell)
		drawFigure(c, sample, label.Cell, textScale(sampleSide, utf8.RuneCountInString(label.Cell.Text)))
		at := image.Pt(sample.Max.X+charWidth/2, middle(sample).Y-capHeight*noteScale/2)
		c.write(at, label.Meaning, noteScale, ink)
	}
	for i, line := range l.caption {
		c.write(image.Pt(margin, l.captionTop+i*lineHeight), line, noteScale, ink)
	}
}

// textScale returns the pixels to a dot at which so many characters suit a cell,
// or 0 if they do not fit.
func textScale(cellSize, chars int) int {
	if chars == 0 || cellSize < detailSize || chars > (cellSize-2)/advance {
		return 0
	}
	return max(1, min(cellSize/(2*capHeight), cellSize*3/4/(chars*advance)))
}

func drawGround(c canvas, r image.Rectangle, cell Cell) {
	ground := solid(cell.Ground, bareFloor)
	if r.Dx() >= detailSize {
		c.fill(r, blend(ground, ink, 1, 8))
		r.Max = r.Max.Sub(image.Pt(1, 1))
	}
	c.fill(r, ground)
}

func drawFigure(c canvas, r image.Rectangle, cell Cell, scale int) {
	face := cell.face()
	if present(cell.Piece) {
		if r.Dx() >= detailSize {
			rim := r.Inset(r.Dx() / 12)
			c.disc(rim, blend(face, ink, 1, 2))
			c.disc(rim.Inset(1), face)
		} else {
			c.fill(r, face)
		}
	}
	if scale > 0 && cell.Text != "" && cell.Text != Floor.Text && cell.Text != Wall.Text {
		size := image.Pt(utf8.RuneCountInString(cell.Text)*advance-1, capHeight).Mul(scale)
		box := image.Rectangle{Max: size}.Add(middle(r).Sub(size.Div(2)))
		if !present(cell.Piece) {
			c.fill(box.Inset(-scale).Intersect(r.Inset(1)), face) // so that no path crosses the text
		}
		c.write(box.Min, cell.Text, scale, inkOn(face))
	}
}

// drawRegion paints the sides that face out of the region. The line straddles them,
// so that one cell shows even where it is a single pixel.
func (p Picture) drawRegion(c canvas, l layout) {
	if len(p.Region) == 0 {
		return
	}
	region := p.regionMask()
	stroke := func(thickness int, paint color.RGBA) {
		for at := range region.All() {
			r := l.cell(at)
			corners := [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min}
			for i, side := range [...]grid.Point{grid.Up, grid.Right, grid.Down, grid.Left} {
				if next := at.Add(side); !region.In(next) || !region.At(next) {
					c.line(corners[i], corners[i+1], thickness, paint)
				}
			}
		}
	}
	thickness := max(2, l.cellSize/12)
	if l.cellSize >= detailSize {
		stroke(thickness+2, paper)
	}
	stroke(thickness, regionColor)
}
