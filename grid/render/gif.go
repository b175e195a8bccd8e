package render

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"io"
	"iter"
	"math"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/misuse"
)

const (
	maxGIFSide   = math.MaxUint16
	maxGIFMemory = 1 << 28
	// frameOverhead covers a frame's palette, so that frames without change count too.
	frameOverhead = 8 << 10

	tick = 10 * time.Millisecond
	// minTicks is the shortest delay that browsers do not replace with a longer one.
	minTicks = 2
)

// WriteGIF writes to w an animation that loops for ever. frames yields each picture
// with the time for which it shows, which is rounded to 10 ms and kept between 20 ms
// and 655 s. A picture is drawn before the next is asked for, so frames may yield
// the same cells again, changed.
//
// Each frame is a [Picture.Image], with the same cost and limit. The animation is as
// wide and as tall as any of them, and a smaller one stands at the top left. The
// colours are exact, unless a frame brings in more than 255.
//
// Of each frame WriteGIF keeps the rectangle that changed, at one byte for each pixel, and it
// writes nothing until it has them all. Past 256 MiB of those, or the format's 65,535
// pixels a side, the error wraps [grid.ErrTooLarge]. No frames at all is an error
// too, and an error from w is wrapped.
func WriteGIF(w io.Writer, frames iter.Seq2[Picture, time.Duration]) error {
	misuse.CheckFunc("render: WriteGIF", frames == nil)
	return writeGIF(w, frames, maxGIFMemory)
}

func writeGIF(w io.Writer, frames iter.Seq2[Picture, time.Duration], memory int) error {
	a := animation{memoryLeft: memory}
	for picture, delay := range frames {
		if err := a.add(picture.checked(), delay); err != nil {
			return fmt.Errorf("%w (frame %d)", err, len(a.Image)+1)
		}
	}
	if len(a.Image) == 0 {
		return errors.New("render: a GIF needs at least one frame")
	}
	a.Config.Width, a.Config.Height = a.size.X, a.size.Y
	// When the animation loops, the first frame must cover all that the last one drew.
	if first := a.Image[0]; first.Rect.Max != a.size {
		whole := newCanvas(a.size)
		draw.Draw(whole.RGBA, first.Rect, first, image.Point{}, draw.Src)
		a.Image[0] = paletted(whole, canvas{}, whole.Rect)
	}
	return writeFailure(gif.EncodeAll(w, &a.GIF))
}

// An animation is a GIF that is being built. shown is the screen after its last frame, and
// the next is drawn on spare.
type animation struct {
	gif.GIF
	size         image.Point
	shown, spare canvas
	memoryLeft   int
}

func (a *animation) add(p Picture, delay time.Duration) error {
	l, err := p.layOut()
	if err != nil {
		return err
	}
	if size := image.Pt(max(a.size.X, l.size.X), max(a.size.Y, l.size.Y)); size != a.size {
		if err := a.grow(size); err != nil {
			return err
		}
	}
	next := a.spare
	next.fill(next.Rect, paper)
	p.draw(next, l)

	area, under := next.Rect, canvas{}
	if len(a.Image) > 0 {
		area, under = changed(a.shown, next), a.shown
	}
	a.memoryLeft -= area.Dx()*area.Dy() + frameOverhead
	if a.memoryLeft < 0 {
		return fmt.Errorf("render: %w: the frames of a GIF take over %d MiB", grid.ErrTooLarge, maxGIFMemory>>20)
	}
	a.Image = append(a.Image, paletted(next, under, area))
	a.Delay = append(a.Delay, int(min(math.MaxUint16, max(minTicks, delay.Round(tick)/tick))))
	a.Disposal = append(a.Disposal, gif.DisposalNone)
	a.shown, a.spare = next, a.shown
	return nil
}

func (a *animation) grow(size image.Point) error {
	if max(size.X, size.Y) > maxGIFSide || size.Y > maxPixels/size.X {
		return fmt.Errorf("render: %w: a GIF %d pixels wide and %d tall has over %d a side or %d in all",
			grid.ErrTooLarge, size.X, size.Y, maxGIFSide, maxPixels)
	}
	shown := newCanvas(size)
	if len(a.Image) > 0 {
		draw.Draw(shown.RGBA, a.shown.Rect, a.shown.RGBA, image.Point{}, draw.Src)
	}
	a.size = size
	a.shown = shown
	a.spare = newCanvas(size)
	return nil
}

// changed returns the smallest rectangle that holds every difference, or one pixel if
// there is none, since a frame cannot be empty.
func changed(before, after canvas) (area image.Rectangle) {
	for y := range after.Rect.Dy() {
		a, b := before.row(after.Rect, y), after.row(after.Rect, y)
		if bytes.Equal(a, b) {
			continue
		}
		first, last := 0, len(a)-1
		for a[first] == b[first] {
			first++
		}
		for a[last] == b[last] {
			last--
		}
		area = area.Union(image.Rect(first/4, y, last/4+1, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// paletted returns an area of c as a frame. If the frame goes over another canvas,
// the pixels that they share are transparent, which compresses well.
func paletted(c, under canvas, area image.Rectangle) *image.Paletted {
	const maxColors = 256
	frame := image.NewPaletted(area, color.Palette{color.RGBA{}})
	indexes := map[uint32]uint8{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(area, y)
		var old []byte
		if under.RGBA != nil {
			old = under.row(area, y)
		}
		if bytes.Equal(old, row) {
			continue
		}
		out := frame.Pix[frame.PixOffset(area.Min.X, y):]
		for i := 0; i < len(row); i += 4 {
			pixel := binary.LittleEndian.Uint32(row[i:])
			if old != nil && pixel == binary.LittleEndian.Uint32(old[i:]) {
				continue
			}
			index, known := indexes[pixel]
			if !known {
				if len(frame.Palette) == maxColors {
					return approximated(c, area)
				}
				index = uint8(len(frame.Palette))
				indexes[pixel] = index
				frame.Palette = append(frame.Palette, color.RGBA{row[i], row[i+1], row[i+2], 255})
			}
			out[i/4] = index
		}
	}
	return frame
}

// approximated rounds each channel to the six levels of the web-safe palette.
func approximated(c canvas, area image.Rectangle) *image.Paletted {
	frame := image.NewPaletted(area, palette.WebSafe)
	level := func(v uint8) uint8 { return uint8((int(v) + 25) / 51) }
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			pixel := c.RGBAAt(x, y)
			frame.SetColorIndex(x, y, 36*level(pixel.R)+6*level(pixel.G)+level(pixel.B))
		}
	}
	return frame
}
