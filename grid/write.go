package grid

import (
	"fmt"
	"io"
	"strconv"

	"golang.org/x/exp/constraints"
)

// WriteInts writes g to w as a judge compares it: a row to a line, in decimal, with
// one space between numbers and a newline after each row. [ParseInts] reads it back.
//
// It writes in large pieces, so w needs no buffer, and it stops at w's first error,
// which it wraps.
func WriteInts[T constraints.Integer](w io.Writer, g *Grid[T]) error {
	const pieceSize = 32 << 10
	text := make([]byte, 0, min(4*g.Len(), pieceSize))
	for r := range g.Rows() {
		for c, v := range g.Row(r) {
			if len(text) >= pieceSize {
				if err := write(w, text); err != nil {
					return err
				}
				text = text[:0]
			}
			if c > 0 {
				text = append(text, ' ')
			}
			switch {
			case v < 0:
				text = strconv.AppendInt(text, int64(v), 10)
			case v < 10:
				text = append(text, '0'+byte(v))
			default:
				text = strconv.AppendUint(text, uint64(v), 10)
			}
		}
		text = append(text, '\n')
	}
	return write(w, text)
}

func write(w io.Writer, text []byte) error {
	if _, err := w.Write(text); err != nil {
		return fmt.Errorf("grid: write failed: %w", err)
	}
	return nil
}
