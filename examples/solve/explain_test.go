package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/render"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/problems"
)

func TestExplainSamples(t *testing.T) {
	t.Parallel()
	for name, parts := range map[string][]string{
		"shark":  {"Second 7: size 2, eats the 1 at (5,0) and grows to 3.", "\n> > @ . . 6\n", "8 meals and 26 seconds"},
		"monkey": {"at (3,2) after 3 steps down", "at (4,6) after jump 1 of 2", "\n. # > > * # # # #\n", "7 steps and 2 jumps"},
		"lab":    {"Build walls at (0,1) (1,0) (4,5).", "\no o o # x W x x\n", "24 cells safe"},
		"lab2":   {"(2,4) (4,2) (5,7)", "\n7 # # 4 5 4 3 2\n", "after 7 seconds"},
		"ruins":  {"around (1,2) by 270 degrees", "\n 3 [5][5][3] 2\n", "the refill clears 3 pieces", "22 pieces in all"},
	} {
		got := command("", name, sample(name), "-explain")
		check.Equal(t, got, result{Stdout: got.Stdout}, "%s", name)
		check.Contains(t, got.Stdout, append(parts, "\nAnswer: "+sampleAnswers[name]+"\n")...)
	}
}

func TestExplainWithoutAWitness(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, text, want string }{
		{"shark", "1\n9\n", "0 meals and 0 seconds"},
		{"monkey", "0\n1 1\n0\n", "takes 0 moves"},
		{"monkey", "9\n4 1\n0 0 1 0\n", "Any number of jumps would reach only the marked cells.\nM + # G\n"},
		{"monkey", "0\n3 2\n0 1 0\n0 1 0\n", "without more jumps. Only the marked cells are in reach.\nM # .\n+ # G\n"},
		{"monkey", "1\n5 3\n0 1 1 1 1\n1 1 0 0 1\n1 1 1 1 0\n", "Only the marked cells are in reach.\nM # # # #\n# # + + #\n# # # # G\n"},
		{"lab", "1 4\n0 0 0 0\n", "1 cell safe"},
		{"lab2", "2 1\n2 1\n1 0\n", "the room at (1,1) has no site.\n ?  #\n # [.]\n"},
		{"lab2", "2 1\n2 1\n1 2\n", "each of its 2 rooms needs a virus"},
		{"ruins", "1 1\n41627\n35162\n53746\n17253\n64315\n1\n", "No rotation scores"},
	} {
		check.Contains(t, command(c.text, c.name, "-explain").Stdout, c.want)
	}
}

// fullSea has a shark and otherwise only prey.
func fullSea(side int) string {
	return fmt.Sprintf("%d\n9%s", side, strings.Repeat(strings.Repeat("1", side)+"\n", side)[1:])
}

func TestExplainAbridges(t *testing.T) {
	t.Parallel()
	for side, want := range map[int]string{20: "... 341 steps left out ...", 60: "60x60, too large to print"} {
		got := command(fullSea(side), "shark", "-explain").Stdout
		check.Contains(t, got, want, fmt.Sprint(side*side-1, " meals"))
		if lines := strings.Count(got, "\n"); lines > 120 {
			t.Errorf("side %d takes %d lines", side, lines)
		}
	}
}

// A story replays the rules by itself, so its end must agree with the solver.
func TestStoriesEndInTheAnswer(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	board := func(rows, cols int, values ...int) *grid.Grid[int] {
		return grid.Map(grid.New[int](rows, cols), func(int) int { return values[random.IntN(len(values))] })
	}
	end := func(name string, c problems.Case) (answer, words string, cells *grid.Grid[render.Cell]) {
		s, err := tellers[name](c)
		check.NoError(t, err)
		for scene := range s.scenes {
			words = scene.words
			cells = scene.draw().Cells
		}
		return s.answer, words, cells
	}
	for range check.Trials(100) {
		sea := board(4, 6, 0, 0, 1, 1, 2, 3, 4)
		sea.Set(grid.Pt(1, 2), sharkStart)
		answer, words, _ := end("shark", problems.Case{Board: sea})
		check.Contains(t, words, " and "+answer+" second")

		field := board(6, 4, 0, 1)
		field.Set(grid.Pt(0, 0), 0)
		field.Set(grid.Pt(5, 3), 0)
		answer, _, cells := end("monkey", problems.Case{Board: field, Count: random.IntN(3)})
		check.Equal(t, cells.At(grid.Pt(5, 3)) == monkeyCell, answer != "-1", "arrival on\n%v", field)

		lab := board(4, 5, 0, 0, 0, 0, 1, 1, 2)
		answer, _, cells = end("lab", problems.Case{Board: lab})
		check.Equal(t, strconv.Itoa(grid.Count(cells, safeCell)), answer, "safe cells of\n%v", lab)

		lab.Set(grid.Pt(0, 0), virus)
		answer, _, cells = end("lab2", problems.Case{Board: lab, Count: 1})
		_, shown := grid.FindFunc(cells, func(c render.Cell) bool { return c.Text == answer })
		check.Equal(t, shown, answer != "-1", "second %s on\n%v", answer, lab)

		pieces := []int{1, 2, 3, 4, 5, 6, 7}
		answer, words, _ = end("ruins", problems.Case{Board: board(5, 5, pieces...), Count: 3, Wall: board(1, 200, pieces...).Row(0)})
		total := 0
		for _, score := range strings.Fields(answer) {
			n, err := strconv.Atoi(score)
			check.NoError(t, err)
			total += n
		}
		check.Contains(t, words, fmt.Sprint(" with ", total, " pieces"))
	}
}
