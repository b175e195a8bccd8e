package render

import (
	"fmt"
	"image/color"
	"io"
	"os"
)

// wantsColor reports whether w is a terminal whose user accepts colour.
func wantsColor(w io.Writer) bool {
	// Of the consoles that set no TERM, Windows Terminal is known to take colour.
	term := os.Getenv("TERM")
	if os.Getenv("NO_COLOR") != "" || term == "dumb" || term == "" && os.Getenv("WT_SESSION") == "" {
		return false
	}
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	// The null device is a character device too, but nobody sees what goes there.
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

const resetColor = "\x1b[0m"

// setColor uses the palette of 256, which more terminals have than true colour.
func setColor(face color.RGBA) string {
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm", xterm(inkOn(face)), xterm(face))
}

// xterm returns the nearest of the palette's 6x6x6 cube and 24 greys.
func xterm(c color.RGBA) int {
	levels := [...]int{0, 95, 135, 175, 215, 255}
	level := func(v uint8) int {
		i := 0
		for i < len(levels)-1 && 2*int(v) > levels[i]+levels[i+1] {
			i++
		}
		return i
	}
	distance := func(r, g, b int) int {
		r, g, b = r-int(c.R), g-int(c.G), b-int(c.B)
		return r*r + g*g + b*b
	}
	r, g, b := level(c.R), level(c.G), level(c.B)
	grey := min(23, max(0, int(c.R)+int(c.G)+int(c.B)-9)/30)
	if v := 8 + 10*grey; distance(v, v, v) < distance(levels[r], levels[g], levels[b]) {
		return 232 + grey
	}
	return 16 + 36*r + 6*g + b
}
