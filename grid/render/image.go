package render

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
)

// Image returns p as a new, opaque image: the grid in a margin, with the legend and
// the caption below. A picture without cells is the margin and the text alone.
//
// A path is a line that ends in a dot, and is dotted where it jumps. It has a black or white edge, so it shows on any
// colour, and on a huge grid it is thicker, so it still shows when a viewer shrinks the image.
// Where several paths make the same move, each colours a part of it.
//
// A path runs under the text, which moves aside within its cell to hide as little of the
// path as it can. In a cell of less than 14 pixels, text that cannot get out of the way is
// left out. A path runs over the pieces that it passes. If cells are large enough to show
// text, a piece at either end stays on top.
//
// An image takes four bytes for each pixel, and time in proportion to the pixels of the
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

func (p Picture) draw(c canvas, l layout) {
	for at, cell := range p.Cells.All() {
		drawGround(c, l.cell(at), cell)
		drawPiece(c, l.cell(at), cell)
	}
	scale := textScale(l.cellSize, p.textWidth())
	pathLayer := c
	if scale > 0 {
		pathLayer.painted = newPixelSet(l.size)
	}
	p.drawPaths(pathLayer, l)
	if scale > 0 {
		p.drawTexts(c, l, scale, pathLayer.painted)
	}
	p.drawRegion(c, l)

	for i, label := range p.Legend {
		sample := image.Rect(0, 0, sampleSide, sampleSide).Add(l.labels[i])
		drawGround(c, sample, label.Cell)
		drawPiece(c, sample, label.Cell)
		drawText(c, sample, label.Cell, textScale(sampleSide, utf8.RuneCountInString(label.Cell.Text)), pixelSet{})
		at := image.Pt(sample.Max.X+charWidth/2, middle(sample).Y-capHeight*noteScale/2)
		c.write(at, label.Meaning, noteScale, ink)
	}
	for i, line := range l.caption {
		c.write(image.Pt(margin, l.captionTop+i*lineHeight), line, noteScale, ink)
	}
}

// drawTexts writes the text of each cell, clear of the paths. A piece that lies on top of
// them is drawn again, and keeps its text in the middle.
func (p Picture) drawTexts(c canvas, l layout, scale int, paths pixelSet) {
	onTop := p.piecesOnTop()
	for at, cell := range p.Cells.All() {
		avoid := paths
		if onTop.At(at) {
			drawPiece(c, l.cell(at), cell)
			avoid = pixelSet{}
		}
		drawText(c, l.cell(at), cell, scale, avoid)
	}
}

// drawRegion paints the sides that face out of the region. The line is centred on them,
// so that a region of one cell shows even if the cell is a single pixel.
func (p Picture) drawRegion(c canvas, l layout) {
	if len(p.Region) == 0 {
		return
	}
	region := p.regionMask()
	stroke := func(thickness int, paint color.RGBA) {
		for at := range region.All() {
			r := l.cell(at)
			corners := [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min}
			for i, side := range [...]grid.Point{moveset.Up, moveset.Right, moveset.Down, moveset.Left} {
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
