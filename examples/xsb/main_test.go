package main

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// A game plays by the rules, with none of the solver's code. The board holds walls and boxes.
type game struct {
	board  grid.Key[byte]
	pusher grid.Point
}

func newGame(drawn *grid.Grid[byte]) (start game, solved grid.Key[byte]) {
	boxesAt := func(chars string) grid.Key[byte] {
		return grid.KeyOf(grid.Map(drawn, func(c byte) byte {
			if strings.IndexByte(chars, c) >= 0 {
				return '$'
			}
			if c == '#' {
				return c
			}
			return ' '
		}))
	}
	pusher, _ := grid.FindFunc(drawn, func(c byte) bool { return c == '@' || c == '+' })
	return game{boxesAt("$*"), pusher}, boxesAt(".+*")
}

// play returns the game after a move, and whether that is legal, in its case too.
func (g game) play(letter rune) (game, bool) {
	move, _ := grid.UDLR.Move(byte(unicode.ToUpper(letter)))
	board := g.board.Grid()
	ahead := g.pusher.Add(move)
	if unicode.IsLower(letter) {
		return game{g.board, ahead}, board.At(ahead) == ' '
	}
	if board.At(ahead) != '$' || board.At(ahead.Add(move)) != ' ' {
		return g, false
	}
	board.Swap(ahead, ahead.Add(move))
	return game{grid.KeyOf(board), ahead}, true
}

// fewestMoves tries everything. It returns -1 if there is no solution.
func fewestMoves(start game, solved grid.Key[byte]) int {
	dist := map[game]int{start: 0}
	for queue := []game{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from.board == solved {
			return dist[from]
		}
		for _, letter := range "lurdLURD" {
			to, legal := from.play(letter)
			if _, seen := dist[to]; legal && !seen {
				dist[to] = dist[from] + 1
				queue = append(queue, to)
			}
		}
	}
	return -1
}

// replay checks that answer solves the level in the fewest moves, or rightly says that none do.
func replay(t *testing.T, text, answer string) {
	t.Helper()
	g, solved := newGame(gridtest.Must(grid.ParseLines(text, ' ')))
	fewest := fewestMoves(g, solved)
	if want, ok := map[int]string{-1: "no solution", 0: "already solved"}[fewest]; ok {
		check.Equal(t, answer, want, "the answer to\n%s", text)
		return
	}
	check.Equal(t, len(answer), fewest, "the number of moves in %q for\n%s", answer, text)
	for i, letter := range answer {
		var legal bool
		g, legal = g.play(letter)
		if !legal {
			t.Fatalf("move %d of %q is illegal in\n%s", i+1, answer, text)
		}
	}
	check.Equal(t, g.board, solved, "the board after %q", answer)
}

func answers(t *testing.T, input string) []string {
	t.Helper()
	var out strings.Builder
	check.NoError(t, run(strings.NewReader(input), &out))
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func TestSampleReplays(t *testing.T) {
	t.Parallel()
	drawings, err := readDrawings(grid.NewReader(strings.NewReader(check.Sample(t))))
	check.NoError(t, err)
	lines := answers(t, check.Sample(t))
	check.Equal(t, len(lines), 4, "levels")
	check.Equal(t, []string{lines[0], lines[3]}, []string{"Level 1: R", "Level 4: no solution"}, "the first and the last")
	for i, line := range lines {
		replay(t, strings.Join(drawings[i].lines, "\n"), strings.TrimPrefix(line, fmt.Sprintf("Level %d: ", i+1)))
	}
}

func TestRandomLevelsReplay(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(1)
	solvable := 0
	for range check.Trials(200) {
		room := gridtest.Random(rng, 4, 5, []byte("     -_#")...)
		pieces := []string{"@$.", "+$", "@*", "@$$..", "@$.*"}[rng.IntN(5)]
		for i, index := range rng.Perm(room.Len())[:len(pieces)] {
			room.Set(room.Point(index), pieces[i])
		}
		text := room.Padded(1, '#').String()
		answer := strings.TrimPrefix(answers(t, text)[0], "Level 1: ")
		replay(t, text, answer)
		if !strings.Contains(answer, " ") {
			solvable++
		}
	}
	if solvable < check.Trials(20) {
		t.Errorf("only %d levels had moves to replay", solvable)
	}
}

func TestSavedText(t *testing.T) {
	t.Parallel()
	want := answers(t, check.Sample(t))
	for name, text := range check.Encodings(strings.ReplaceAll(check.Sample(t), "\r", "")) {
		if name != "indented" { // with a tab, which has no one width
			check.Equal(t, answers(t, text), want, "%s", name)
		}
	}
}

func TestGivingUpIsNotNoSolution(t *testing.T) {
	t.Parallel()
	l, err := parseLevel(drawing{lines: []string{"########", "#@   $.#", "########"}})
	check.NoError(t, err)
	check.Equal(t, []string{l.solve(3), l.solve(100)}, []string{"gave up", "rrrR"}, "answers")
}

func TestRunLengthRows(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"6#\n#@-$.#\n6#", "6#|#@-$.#|6#", "6#|\n#@-$.#|6#|\n", "2-12#|3#@ $.7#|14#", "2(2(3#)|)#@-$.#|3(2#)",
	} {
		check.Equal(t, answers(t, "1 (#3)\n"+text), []string{"Level 1: rR"}, "the answer to %q", text)
	}
}

const onePush = "#####\n#@$.#\n#####\n\n"

func TestALevelPastALimitDoesNotEndTheFile(t *testing.T) {
	t.Parallel()
	const tooManyCells = "too many cells, at most 65536"
	for text, want := range map[string]string{
		"16#|#@13*#|16#":                    "too many boxes: 13, at most 12",
		"15#|#@12*#|15#":                    "already solved",
		"256#|#@#|253(3#|)3#":               "already solved",
		"256#|#@#|254(3#|)3#":               tooManyCells,
		"#@" + strings.Repeat("#", 1<<16-1): tooManyCells,
		"99999999999999999999#":             tooManyCells,
		"#9999(9999(9999(9999#)))":          tooManyCells,
	} {
		got := answers(t, onePush+text+"\n\n"+onePush)
		check.Equal(t, got, []string{"Level 1: R", "Level 2: " + want, "Level 3: R"}, "the answers around %.30q", text)
	}
}

func TestAnInvalidLevelDoesNotEndTheFile(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"#@$.#", "#####\n#@x.#\n#####", "#####"} {
		var out strings.Builder
		check.Error(t, run(strings.NewReader(onePush+text+"\n\n"+onePush), &out), "level 2, from line 5")
		check.Contains(t, out.String(), "Level 1: R\nLevel 2: invalid: ", "\nLevel 3: R\n")
	}
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	check.Refuses(t, run, map[string]string{
		"; nothing here\n":          "no level",
		"; 1\n#####\n#@x.#\n#####":  `line 3: expected one of " -_#.@+$*", found "x.#"`,
		"\t#####\n\t#@$.#\n\t#####": `found "\t#####"`,
		"; 1\n\n#####\n#@$.#\n":     "level 1, from line 3: the walls do not enclose",
		"#####\n# $.#\n#####":       "one pusher, found 0",
		"#####\n#@$$#\n#####":       "2 and 0",
		"5#\n#@2x#\n5#":             `line 2: expected one of " -_#.@+$*", found "2x#"`,
		"5#\n2#x#\n5#":              `line 2: expected one of`,
		"5#|#@$.#|#4":               `found "4"`,
		"5#|#@$.0-#|5#":             `found "0-#|5#"`,
		"5#|#@$.#|5(#":              `a "(" has no ")"`,
		"5#|#@$.#|5#)":              `a ")" has no "("`,
	})
}

func TestDamagedInput(t *testing.T) {
	t.Parallel()
	check.Survives(t, run, "; 1\n ####\n##  #\n#@$.#\n#####\n")
	check.Survives(t, run, "2(5#|)#@$.#|5#\n")
}

func TestExitStatus(t *testing.T) { check.Exits(t, main, 1) }

func TestAnEmptyRowDoesNotEndALevel(t *testing.T) {
	t.Parallel()
	const level, border = "#####\n#@$.#\n#####\n", "#####\n"
	for _, empty := range []string{"-\n", "_\n", "-----\n", "5-\n", "-\n-\n"} {
		check.Equal(t, answers(t, border+empty+level+empty+border), []string{"Level 1: R"}, "a level with the rows %q", empty)
		check.Equal(t, answers(t, empty+level+empty+level+empty), []string{"Level 1: R", "Level 2: R"}, "two levels around %q", empty)
	}
}
