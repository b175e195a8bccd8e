package render

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"iter"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func sequence(pictures ...Picture) iter.Seq2[Picture, time.Duration] {
	return func(yield func(Picture, time.Duration) bool) {
		for _, p := range pictures {
			if !yield(p, time.Second) {
				return
			}
		}
	}
}

func roundTrip(t *testing.T, frames iter.Seq2[Picture, time.Duration]) *gif.GIF {
	t.Helper()
	var file bytes.Buffer
	check.NoError(t, WriteGIF(&file, frames))
	decoded, err := gif.DecodeAll(&file)
	check.NoError(t, err)
	return decoded
}

// The frames change the same cells in place, and grow and shrink.
func TestGIFPlaysBackAsItsImages(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for round := range check.Trials(20) {
		var want []*image.RGBA
		decoded := roundTrip(t, func(yield func(Picture, time.Duration) bool) {
			cells := floor(4, 5)
			anywhere := func() grid.Point { return grid.Pt(random.IntN(4), random.IntN(5)) }
			for range 5 {
				cells.Set(anywhere(), Cell{Text: "7", Ground: Heat(random.IntN(9), 0, 8), Piece: Hue(random.IntN(7))})
				p := Picture{Cells: cells, CellSize: 8 + 4*random.IntN(2), Caption: strings.Repeat("a\n", random.IntN(5)/3)}
				p.Path, p.Region = []grid.Point{anywhere(), anywhere()}, []grid.Point{anywhere()}
				for range 1 + random.IntN(2) {
					want = append(want, imageOf(t, p))
					if !yield(p, time.Second) {
						return
					}
				}
			}
		})
		check.Equal(t, len(decoded.Image), len(want), "frames")
		screen := image.NewRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))
		for i, frame := range decoded.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			padded := newCanvas(screen.Rect.Max)
			draw.Draw(padded.RGBA, want[i].Rect, want[i], image.Point{}, draw.Src)
			if !bytes.Equal(screen.Pix, padded.Pix) {
				t.Fatalf("round %d: frame %d differs from its image", round, i)
			}
		}
	}
}

func TestGIFColors(t *testing.T) {
	t.Parallel()
	// The margin's white is one more colour.
	for colors, tolerance := range map[int]int{254: 0, 255: 25, 1000: 25} {
		cells := grid.New[Cell](1, colors)
		for p := range cells.All() {
			cells.Set(p, Cell{Ground: color.RGBA{uint8(p.Col), uint8(p.Col / 4), 100, 255}})
		}
		frame := roundTrip(t, sequence(Picture{Cells: cells, CellSize: 1})).Image[0]
		for p, cell := range cells.All() {
			got, want := frame.At(margin+p.Col, margin).(color.RGBA), cell.Ground
			for _, off := range []int{int(got.R) - int(want.R), int(got.G) - int(want.G), int(got.B) - int(want.B)} {
				if max(off, -off) > tolerance {
					t.Fatalf("of %d colours, %v became %v", colors, want, got)
				}
			}
		}
	}
}

func TestGIFDelays(t *testing.T) {
	t.Parallel()
	decoded := roundTrip(t, func(yield func(Picture, time.Duration) bool) {
		for _, delay := range []time.Duration{-time.Second, 0, 256 * time.Millisecond, math.MaxInt64} {
			if !yield(Picture{}, delay) {
				return
			}
		}
	})
	check.Equal(t, decoded.Delay, []int{2, 2, 26, 65535}, "delays")
	check.Equal(t, decoded.LoopCount, 0, "loop count")
}

func TestGIFLimits(t *testing.T) {
	t.Parallel()
	const longest = 65535 - 2*margin
	check.Equal(t, roundTrip(t, sequence(Picture{Cells: floor(1, longest)})).Config.Width, 65535, "width")
	check.Error(t, WriteGIF(io.Discard, sequence()), "at least one frame")

	for name, frames := range map[string]iter.Seq2[Picture, time.Duration]{
		"wide":           sequence(Picture{}, Picture{Cells: floor(1, longest+1)}),
		"tall":           sequence(Picture{Cells: floor(longest+1, 1)}),
		"wide then tall": sequence(Picture{Cells: floor(1, 9000)}, Picture{Cells: floor(9000, 1)}),
		"endless": func(yield func(Picture, time.Duration) bool) {
			for more := true; more; {
				more = yield(Picture{}, 0)
			}
		},
	} {
		var file bytes.Buffer
		if err := writeGIF(&file, frames, 1<<20); !errors.Is(err, grid.ErrTooLarge) || file.Len() > 0 {
			t.Errorf("%s: error %v after %d bytes", name, err, file.Len())
		}
	}
}
