package grid_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func oneOf[T any](rng *rand.Rand, values ...T) T { return values[rng.IntN(len(values))] }

// randomGap returns one of the ways to separate numbers, the usual ones most often.
func randomGap(rng *rand.Rand) string {
	return oneOf(rng, " ", " ", " ", "  ", "\t", ",", ", ", " ,", ";", strings.Repeat(" ", 124))
}

func TestIntsAndTheirPlacesInAnySpelling(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(5)
	values := []int{0, 7, 42, 999, -1, 1000, 999999999, -999999999, 1000000000, -2147483648}
	for range check.Trials(150) {
		g := gridtest.Random(rng, 1+rng.IntN(12), 2+rng.IntN(30), values[:1+rng.IntN(len(values))]...)
		var text strings.Builder
		var places [][2]int
		for r := range g.Rows() {
			line, gap := oneOf(rng, "", "", " ", strings.Repeat(" ", 130)), randomGap(rng)
			for c, v := range g.Row(r) {
				if rng.IntN(60) == 0 {
					gap = randomGap(rng)
				}
				if c > 0 {
					line += gap
				}
				places = append(places, [2]int{r + 1, len(line) + 1})
				line += strconv.Itoa(v)
			}
			text.WriteString(line + oneOf(rng, "", "", gap) + "\n")
		}
		for _, r := range deliveries(text.String()) {
			check.Equal(t, r.Ints(g.Rows(), g.Cols()).String(), g.String(), "Ints of %q", text.String())
			for p := range g.All() {
				if line, column, _ := r.Locate(p); [2]int{line, column} != places[g.Index(p)] {
					t.Fatalf("Locate(%v) is %d:%d, want %v, in %q", p, line, column, places[g.Index(p)], text.String())
				}
			}
		}
		for _, r := range deliveries(text.String()) {
			check.Equal(t, grid.Map(g, func(int) int { return r.Int() }).String(), g.String(), "Int of %q", text.String())
		}
	}
}

// located returns the cells of g, the grid read last, with their places and r's error.
func located[T any](r *grid.Reader, g *grid.Grid[T]) string {
	text := fmt.Sprintln(g, r.Err())
	for p := range g.All() {
		text += fmt.Sprintln(r.Locate(p))
	}
	return text
}

// No fast path takes a line that ends in a no-break space, and the general code ignores it.
func TestFastAndGeneralRowsAgree(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(6)
	cells := []string{"0", "7", "42", "127", "-5", "128", "007", "-128", "65536", "+3", "9223372036854775808"}
	for range check.Trials(1500) {
		rows, cols := 1+rng.IntN(3), 1+rng.IntN(6)
		gap, kinds := oneOf(rng, "", randomGap(rng), randomGap(rng)), oneOf(rng, 2, 1+rng.IntN(len(cells)))
		var fast, general string
		for range rows {
			row := make([]string, cols)
			for c := range row {
				row[c] = oneOf(rng, cells[:kinds]...)
			}
			line := strings.Join(row, gap)
			if i := rng.IntN(5 * len(line)); 0 < i && i < len(line)-1 {
				line = line[:i] + oneOf(rng, "", " ", "-", ",", "/", ":", "~", "\x7f", "\x1f", "é") + line[i+1:]
			}
			fast += line + "\n"
			general += line + "\u00a0\u00a0\u00a0\u00a0\u00a0\u00a0\n"
		}
		readAll := func(text string) []string {
			ints, digits, bytes := reader(text), reader(text), reader(text)
			return []string{
				located(ints, ints.Ints(rows, cols)),
				located(digits, digits.Digits(rows, cols)),
				located(bytes, bytes.Bytes(rows, cols)),
				fmt.Sprint(grid.ParseInts[int8](text)),
				fmt.Sprint(grid.ParseInts[uint16](text)),
				fmt.Sprint(grid.ParseDigits(text)),
			}
		}
		check.Equal(t, readAll(fast), readAll(general), "%dx%d reads of %q", rows, cols, fast)
	}
}

// Long rows are checked eight bytes at a time.
func TestEveryByteIsJudgedAnywhereInARow(t *testing.T) {
	t.Parallel()
	const cols = 19
	for char := range 256 {
		for at := 1; at < cols-1; at++ {
			row := []byte(strings.Repeat("5", cols) + "\n")
			row[at] = byte(char)
			chars, digits := reader(string(row)), reader(string(row))
			chars.Bytes(1, cols)
			digits.Digits(1, cols)
			isText, isDigit := char == '\t' || ' ' <= char && char <= '~', '0' <= char && char <= '9'
			if (chars.Err() == nil) != isText || (digits.Err() == nil) != isDigit {
				t.Fatalf("the row %q gives the errors %v and %v", row, chars.Err(), digits.Err())
			}
		}
	}
}
