package grid_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// fuzzParser checks that parse either names a line or gives a grid that prints
// and parses back, in memory bounded by the text.
func fuzzParser[T comparable](f *testing.F, parse func(string) (*grid.Grid[T], error), verb, sample string) {
	for _, text := range check.Encodings(sample) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var g *grid.Grid[T]
		var err error
		checkMemory(t, text, func() { g, err = parse(text) })
		if err != nil {
			checkPlaced(t, err)
			return
		}
		back, err := parse(fmt.Sprintf(verb, g))
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(back), gridtest.Rows(g), "printed and parsed")
	})
}

func checkMemory(t *testing.T, text string, read func()) {
	if bytes := check.Allocated(read); bytes > uint64(4<<20+300*len(text)) {
		t.Fatalf("allocated %d bytes for %d of text", bytes, len(text))
	}
}

func checkPlaced(t *testing.T, err error) {
	if placed := new(grid.ParseError); !errors.As(err, &placed) || placed.Line < 1 {
		t.Fatalf("error %v names no line", err)
	}
}

func FuzzParse(f *testing.F)       { fuzzParser(f, grid.Parse, "%v", "# #\n\t..\n") }
func FuzzParseRunes(f *testing.F)  { fuzzParser(f, grid.ParseRunes, "%v", "é🦈\n\u3000.\n") }
func FuzzParseInts(f *testing.F)   { fuzzParser(f, grid.ParseInts[int64], "%v", "1,-2\n30; +4\n") }
func FuzzParseBytes(f *testing.F)  { fuzzParser(f, grid.ParseInts[uint8], "%d", "65 255\n0 9\n") }
func FuzzParseDigits(f *testing.F) { fuzzParser(f, grid.ParseDigits, "%v", "012\n3 4 5\n") }

func FuzzParseFloats(f *testing.F) {
	// Cells are compared as text, since NaN is not equal to itself.
	fuzzParser(f, func(text string) (*grid.Grid[string], error) {
		g, err := grid.ParseFloats[float32](text)
		if err != nil {
			return nil, err
		}
		return grid.Map(g, func(v float32) string { return fmt.Sprint(v) }), nil
	}, "%v", "# x\n1.5,-2e3\nnan inf\n")
}

func FuzzParseLines(f *testing.F) {
	fuzzParser(f, func(text string) (*grid.Grid[byte], error) {
		return grid.ParseLines(text[:min(len(text), maxRagged)], '~')
	}, "%c", " #\n\n\t..\n")
}

// maxRagged keeps padding, which can grow as the square of the text, within checkMemory's bound.
const maxRagged = 2000

// FuzzReader checks that neither the way in which text arrives nor a call of More
// changes anything.
func FuzzReader(f *testing.F) {
	for _, text := range check.Encodings("title\n2 2\n1 -2\n3,4\n01\n23\n#.\n #\né 🦈\na b\nword 5 6\n #\n##\n\n1 2\n\n3\n4 5 6 end\n") {
		f.Add(text, []byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
	}
	f.Fuzz(func(t *testing.T, text string, script []byte) {
		text = text[:min(len(text), maxRagged)]
		script = script[:min(len(script), 16)]
		want := play(t, text, reader(text), script, false)
		for _, r := range deliveries(text) {
			check.Equal(t, play(t, text, r, script, true), want, "reads in pieces, with More")
		}
	})
}

// play makes the reads that script names, and returns their results.
func play(t *testing.T, text string, r *grid.Reader, script []byte, lookAhead bool) (log string) {
	rows, cols := 2, 2
	reads := []func() string{
		func() string { return fmt.Sprint(r.NextCase()) },
		func() string { rows, cols = r.Int(), r.Int(); return fmt.Sprint(rows, cols) },
		func() string { return shown(r.Ints(rows, cols)) },
		func() string { return shown(r.Digits(rows, cols)) },
		func() string { return shown(r.Bytes(rows, cols)) },
		func() string { return shown(r.Runes(rows, cols)) },
		r.Word,
		func() string { return fmt.Sprint(r.IntLine(cols), r.More()) },
		func() string { return shown(r.Block('~')) },
		func() string { return shown(r.IntBlock()) },
		func() string { return fmt.Sprint(r.IntList(cols)) },
		func() string { return fmt.Sprint(r.Point(1)) },
		r.Line,
	}
	for _, op := range script {
		if lookAhead {
			r.More()
		}
		checkMemory(t, text, func() { log += reads[int(op)%len(reads)]() })
		log += fmt.Sprintln(r.Locate(grid.Pt(0, 1)))
	}
	if r.Err() != nil {
		checkPlaced(t, r.Err())
	}
	// The remark on swapped sizes is about the rows that have arrived.
	message, _, _ := strings.Cut(fmt.Sprint(r.Err()), "; the rows ")
	return log + message
}

// shown returns the size of g and its first cells.
func shown[T any](g *grid.Grid[T]) string {
	return fmt.Sprint(g.Rows(), g.Cols(), g.Window(grid.Point{}, min(g.Rows(), 4), min(g.Cols(), 4)))
}

func FuzzJSON(f *testing.F) {
	f.Add("[[1,2], [3,4]]")
	f.Add("[[],null]")
	f.Fuzz(func(t *testing.T, text string) {
		var g, back grid.Grid[byte]
		if g.UnmarshalJSON([]byte(text)) != nil {
			return
		}
		data, err := json.Marshal(g)
		check.NoError(t, err)
		check.NoError(t, json.Unmarshal(data, &back))
		check.Equal(t, gridtest.Rows(&back), gridtest.Rows(&g), "encoded and decoded")
	})
}

func FuzzJSONOfMasksAndKeys(f *testing.F) {
	for _, text := range []string{"[[true,false]]", "[[1],[-2]]", "{}"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		type saved struct {
			Mask *grid.Mask
			Key  grid.Key[int8]
		}
		want := saved{Mask: new(grid.Mask)}
		// After an error each stays empty, which must read back too.
		_ = want.Mask.UnmarshalJSON([]byte(text))
		_ = want.Key.UnmarshalJSON([]byte(text))
		data, err := json.Marshal(want)
		check.NoError(t, err)
		var got saved
		check.NoError(t, json.Unmarshal(data, &got))
		check.Equal(t, got, want, "encoded and decoded")
	})
}
