package render

import (
	"image"

	"github.com/gridkit/gridkit/grid"
)

// A pixelSet records where something was painted. The zero pixelSet records nothing.
type pixelSet struct{ mask *grid.Mask }

func newPixelSet(size image.Point) pixelSet { return pixelSet{grid.NewMask(size.Y, size.X)} }

// clip returns the part of r that s can hold.
func (s pixelSet) clip(r image.Rectangle) image.Rectangle {
	if s.mask == nil {
		return image.Rectangle{}
	}
	return r.Intersect(image.Rect(0, 0, s.mask.Cols(), s.mask.Rows()))
}

func (s pixelSet) add(r image.Rectangle) {
	r = s.clip(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			s.mask.Set(grid.Pt(y, x), true)
		}
	}
}

// count returns how many pixels of r are in s.
func (s pixelSet) count(r image.Rectangle) (n int) {
	r = s.clip(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if s.mask.At(grid.Pt(y, x)) {
				n++
			}
		}
	}
	return n
}
