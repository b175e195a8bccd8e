package grid_test

import (
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestParseTakesSavedText(t *testing.T) {
	for name, text := range check.Encodings("# #\n  .\n,;#\n") {
		g, err := grid.Parse(text)
		check.NoError(t, err)
		check.Equal(t, g.String(), "# #\n  .\n,;#", "Parse, %s", name)
	}
	for name, text := range check.Encodings("🦈é\n\u00a0한\n") {
		g, err := grid.ParseRunes(text)
		check.NoError(t, err)
		check.Equal(t, g.String(), "🦈é\n\u00a0한", "ParseRunes, %s", name)
	}
	for name, text := range check.Spellings("1 -20 3\n4 +5 600\n") {
		g, err := grid.ParseInts[int16](text)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(g), [][]int16{{1, -20, 3}, {4, 5, 600}}, "ParseInts, %s", name)
	}
	for name, text := range check.Spellings("010\n4 5 6\n") {
		g, err := grid.ParseDigits(text)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(g), [][]int{{0, 1, 0}, {4, 5, 6}}, "ParseDigits, %s", name)
	}
}

func TestParseDropsOnlyMargins(t *testing.T) {
	for text, want := range map[string]string{
		"\n\t\ta \n\t\t b\n\t": "a \n b",
		"a\n \nb":              "a\n \nb",
		"ab   \ncd":            "ab\ncd",
		"  \n a b \n     \n":   "a b",
	} {
		check.Equal(t, gridtest.Must(grid.Parse(text)).String(), want, "Parse(%q)", text)
	}
}

func TestParseIntsCoversItsType(t *testing.T) {
	check.Equal(t, gridtest.Must(grid.ParseInts[int8]("-128 127 -0\n")).Row(0), []int8{-128, 127, 0}, "int8")
	check.Equal(t, gridtest.Must(grid.ParseInts[int64]("-9223372036854775808 9223372036854775807")).Row(0),
		[]int64{math.MinInt64, math.MaxInt64}, "int64")
	check.Equal(t, gridtest.Must(grid.ParseInts[uint64]("18446744073709551615")).Row(0), []uint64{math.MaxUint64}, "uint64")
}

func errorOf[T any](_ T, err error) error { return err }

func TestParseErrors(t *testing.T) {
	for _, tt := range []struct {
		err  error
		want string
	}{
		{errorOf(grid.Parse(" \n\n")), "expected a grid, found unexpected EOF"},
		{errorOf(grid.Parse("abc\nab\nabc")), "line 2: expected a row of 3 characters, found 2"},
		{errorOf(grid.Parse("\n ab\n abc")), "line 3: expected a row of 2 characters, found 3"},
		{errorOf(grid.Parse("ab\n\nab")), "line 2: expected a row of 2 characters, found 0"},
		{errorOf(grid.Parse("ab\naé")), "line 2, column 2: expected an ASCII character, found 'é'; read a grid of runes"},
		{errorOf(grid.Parse("a\x00b\x00")), "column 2: expected a printable character, found a NUL (UTF-16"},
		{errorOf(grid.Parse("a\x1ab")), `column 2: expected a printable character, found '\x1a'`},
		{errorOf(grid.ParseRunes("a\xff")), "column 2: expected a printable character, found bytes that are not valid"},
		{errorOf(grid.ParseRunes("\xff\xfea\x00\x00\xd8")), "column 2: expected a printable character"},
		{errorOf(grid.ParseRunes("\xff\xfea\x00b")), "column 2: expected a printable character"},
		{errorOf(grid.ParseInts[int]("")), "line 1: expected a grid"},
		{errorOf(grid.ParseInts[int]("1 2\n3")), "line 2: expected 2 values, found 1"},
		{errorOf(grid.ParseInts[int]("1,,2")), "line 1, column 3: expected a value, found an empty cell"},
		{errorOf(grid.ParseInts[int]("1,2\n,2")), "line 2, column 1: expected a value, found an empty cell"},
		{errorOf(grid.ParseInts[int]("1 2.5")), "column 4: expected a digit, found '.'"},
		{errorOf(grid.ParseInts[int]("1 - 2")), "column 4: expected a digit, found ' '"},
		{errorOf(grid.ParseInts[int]("1100\n0100")), "line 2, column 1: expected one number, found 0100; for a row of digits use ParseDigits"},
		{errorOf(grid.ParseInts[int8]("1 128 1\n")), "column 3: expected a number that fits int8, found 128"},
		{errorOf(grid.ParseInts[int8]("1 -129 1\n")), "fits int8, found -129"},
		{errorOf(grid.ParseInts[uint64]("1 -1 1\n")), "fits uint64, found -1"},
		{errorOf(grid.ParseInts[uint64]("18446744073709551616")), "fits uint64"},
		{errorOf(grid.ParseInts[int64]("9223372036854775808")), "fits int64"},
		{errorOf(grid.ParseInts[int64]("-18446744073709551615")), "fits int64"},
		{errorOf(grid.ParseDigits("0 10 0\n")), "column 3: expected a single digit, found 10"},
	} {
		check.Error(t, tt.err, tt.want)
	}
}
