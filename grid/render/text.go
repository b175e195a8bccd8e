package render

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
)

// Print writes the lines of [Picture.String] to w, each with a newline, in linear
// time. It returns the first error from w, wrapped.
//
// It adds colour only if w is an *os.File that is a terminal, NO_COLOR is unset or
// empty, and TERM names a terminal other than "dumb". Windows Terminal needs no TERM.
func (p Picture) Print(w io.Writer) error {
	return writeFailure(p.print(w, wantsColor(w)))
}

// String returns p as text without colour: the caption, the cells in aligned
// columns and the legend, with no newline after the last line.
//
// A cell of the region stands in brackets. A cell of the path shows the way in which
// the path last leaves it: ^ < > v for a step, \ or / for a diagonal one, and * for
// any other move; the last cell shows x. But a piece at either end keeps its text.
// The legend leaves out the cells that have no text.
func (p Picture) String() string {
	var text strings.Builder
	_ = p.print(&text, false) // a Builder does not fail
	return strings.TrimSuffix(text.String(), "\n")
}

func writeFailure(err error) error {
	if err != nil {
		return fmt.Errorf("render: write failed: %w", err)
	}
	return nil
}

func (p Picture) print(w io.Writer, colored bool) error {
	p = p.checked()
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	for line := range strings.Lines(p.Caption) {
		fmt.Fprintln(out, strings.Map(printable, strings.TrimSuffix(line, "\n")))
	}
	if p.Cells.Len() > 0 {
		if err := p.printCells(out, colored); err != nil {
			return err
		}
	}
	var labels []string
	for _, label := range p.Legend {
		sample := strings.Map(printable, label.Cell.Text)
		if colored {
			sample = fmt.Sprintf("%s%-2s%s", setColor(label.Cell.face()), sample, resetColor)
		}
		if sample != "" {
			labels = append(labels, sample+" "+strings.Map(printable, label.Meaning))
		}
	}
	if len(labels) > 0 {
		fmt.Fprintln(out, strings.Join(labels, "   "))
	}
	return out.Flush()
}

func (p Picture) printCells(out io.Writer, colored bool) error {
	width := p.textWidth()
	region := p.regionMask()
	marks := p.pathMarks()
	var line strings.Builder
	for row := range p.Cells.Rows() {
		line.Reset()
		for col, cell := range p.Cells.Row(row) {
			if mark, ok := marks[grid.Pt(row, col)]; ok {
				cell = Cell{Text: mark, Ground: pathColor}
			}
			before, after := "", " "
			if region.At(grid.Pt(row, col)) {
				before, after = "[", "]"
			} else if len(p.Region) > 0 {
				before = " "
			}
			if colored {
				line.WriteString(setColor(cell.face()))
			}
			padding := strings.Repeat(" ", width-utf8.RuneCountInString(cell.Text))
			line.WriteString(before + padding + strings.Map(printable, cell.Text) + after)
		}
		if colored {
			line.WriteString(resetColor)
		}
		if _, err := fmt.Fprintln(out, strings.TrimRight(line.String(), " ")); err != nil {
			return err
		}
	}
	return nil
}

// pathMarks returns the text that the path puts in place of its cells' own.
func (p Picture) pathMarks() map[grid.Point]string {
	if len(p.Path) == 0 {
		return nil
	}
	marks := make(map[grid.Point]string, len(p.Path))
	for i, to := range p.Path[1:] {
		marks[p.Path[i]] = arrow(to.Sub(p.Path[i]))
	}
	first, last := p.Path[0], p.Path[len(p.Path)-1]
	marks[last] = "x"
	for _, end := range []grid.Point{first, last} {
		if present(p.Cells.At(end).Piece) {
			delete(marks, end)
		}
	}
	return marks
}

func arrow(move grid.Point) string {
	if move.Chebyshev(grid.Point{}) != 1 {
		return "*"
	}
	const arrows = `\^/` + `< >` + `/v\`
	i := 3*(move.Row+1) + move.Col + 1
	return arrows[i : i+1]
}
