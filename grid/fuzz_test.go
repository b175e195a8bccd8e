package grid_test

import (
	"encoding/json"
	"errors"
	"fmt"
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

// FuzzReader checks that the way in which text arrives changes nothing.
func FuzzReader(f *testing.F) {
	for _, text := range check.Encodings("title\n2 2\n1 -2\n3,4\n01\n23\n#.\n #\né🦈\nab\nword 5 6\n") {
		f.Add(text, []byte{0, 1, 2, 3, 4, 5, 6, 7})
	}
	f.Fuzz(func(t *testing.T, text string, script []byte) {
		var logs []string
		for _, r := range deliveries(text) {
			log, rows, cols := "", 2, 2
			reads := []func() string{
				func() string { return fmt.Sprint(r.NextCase()) },
				func() string { rows, cols = r.Int(), r.Int(); return fmt.Sprint(rows, cols) },
				func() string { return fmt.Sprint(r.Ints(rows, cols).Len()) },
				func() string { return fmt.Sprint(r.Digits(rows, cols).Len()) },
				func() string { return fmt.Sprint(r.Bytes(rows, cols).Len()) },
				func() string { return fmt.Sprint(r.Runes(rows, cols).Len()) },
				r.Word,
				func() string { return fmt.Sprint(r.IntLine(cols), r.More()) },
			}
			for _, op := range script[:min(len(script), 12)] {
				checkMemory(t, text, func() { log += reads[int(op)%len(reads)]() })
				log += fmt.Sprintln(r.Locate(grid.Pt(0, 1)))
			}
			if r.Err() != nil {
				checkPlaced(t, r.Err())
			}
			logs = append(logs, log+fmt.Sprint(r.Err()))
		}
		check.Equal(t, logs[1:], []string{logs[0], logs[0]}, "reads in pieces")
	})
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
