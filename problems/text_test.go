package problems_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/problems"
)

// texts holds two cases of each problem, and their answers.
var texts = map[string]struct{ first, second, answers string }{
	"shark":  {"3\n0 0 1\n0 9 0\n1 2 0\n", "2\n9 3\n3 1\n", "7\n0\n"},
	"monkey": {"1\n4 3\n0 1 0 0\n1 1 0 1\n0 0 0 0\n", "0\n2 2\n0 1\n1 0\n", "3\n-1\n"},
	"lab":    {"3 4\n2 0 0 0\n0 0 0 0\n0 0 0 1\n", "1 4\n0 0 0 0\n", "7\n1\n"},
	"lab2":   {"3 1\n2 0 0\n1 1 0\n2 0 2\n", "2 1\n2 1\n1 2\n", "4\n-1\n"},
	"ruins": {
		"1 10\n1 1 2 3 4\n5 6 7 2 3\n3 4 5 6 7\n2 1 3 4 5\n6 7 2 3 4\n4 2 7 1 5 6 3 1 2 6\n",
		"2 3\n1 2 3 4 5\n6 7 1 2 3\n4 5 6 7 1\n2 3 4 5 6\n7 1 2 3 4\n1 2 3\n", "6\n\n",
	},
}

func judge(name string, in io.Reader) (string, error) {
	p, _ := problems.Lookup(name)
	var out strings.Builder
	err := p.Run(in, &out)
	return out.String(), err
}

func judgeText(name, text string) (string, error) { return judge(name, strings.NewReader(text)) }

func TestLookup(t *testing.T) {
	t.Parallel()
	var got []string
	for _, name := range []string{"ruins", "16236", "1600", "14502", "17141", "0", "", "Shark"} {
		if p, ok := problems.Lookup(name); ok {
			got = append(got, p.Name)
		}
	}
	check.Equal(t, got, []string{"ruins", "shark", "monkey", "lab", "lab2"}, "problems found")
	check.Error(t, errorOf(judgeText("none", "1")), "Lookup")
}

func TestSavedTextGivesTheSameAnswers(t *testing.T) {
	t.Parallel()
	boardRow := regexp.MustCompile(`(?m)^\d( \d){2,}$`)
	for name, tt := range texts {
		forms := check.Spellings(tt.first + tt.second)
		forms["run together"] = boardRow.ReplaceAllStringFunc(tt.first, func(row string) string { return strings.ReplaceAll(row, " ", "") }) + tt.second
		for form, text := range check.Encodings("예제 입력 1\n" + tt.first + "answer: 7\n---\n# note\n" + tt.second + "-end-\n") {
			forms["titles, "+form] = text
		}
		for form, text := range forms {
			out, err := judgeText(name, text)
			check.Equal(t, fmt.Sprint(out, err), tt.answers+"<nil>", "%s, %s", name, form)
		}
	}
}

// A spreadsheet pads every line with empty cells to the width of the longest.
func TestPaddedLinesGiveTheSameAnswers(t *testing.T) {
	t.Parallel()
	out, err := judgeText("lab", "3,4,,\n2,0,0,0\n0,0,0,0\n0,0,0,0\n")
	check.Equal(t, fmt.Sprint(out, err), "8\n<nil>", "a padded header")

	const width = 10
	for name, tt := range texts {
		for _, comma := range []string{",", ";"} {
			var text strings.Builder
			for line := range strings.Lines(tt.first + "\n" + tt.second) {
				cells := make([]string, width)
				copy(cells, strings.Fields(line))
				fmt.Fprintln(&text, strings.Join(cells, comma))
			}
			out, err := judgeText(name, text.String())
			check.Equal(t, fmt.Sprint(out, err), tt.answers+"<nil>", "%s:\n%s", name, &text)
		}
	}
}

func TestACaseIsNotTakenForATitle(t *testing.T) {
	t.Parallel()
	digit := regexp.MustCompile(`\d+`)
	toFullWidth := func(char rune) rune {
		if '0' <= char && char <= '9' {
			return char - '0' + '\uff10'
		}
		return char
	}
	for name, tt := range texts {
		firstAnswer := strings.SplitAfter(tt.answers, "\n")[0]
		place := fmt.Sprintf("line %d,", strings.Count(tt.first, "\n")+1)
		for _, second := range []string{
			strings.Map(toFullWidth, tt.second),
			digit.ReplaceAllString(tt.second, `"$0"`),
			digit.ReplaceAllString(tt.second, `'$0'`),
		} {
			out, err := judgeText(name, tt.first+second)
			check.Error(t, err, place, "expected a number")
			check.Equal(t, out, firstAnswer, "%s: output for %q", name, second)
		}
	}
}

func TestDamagedTextNamesItsLine(t *testing.T) {
	t.Parallel()
	const count, answers = "a leading count of cases", "appended answers"
	for name, tt := range texts {
		rows := strings.Count(tt.first, "\n")
		lastRow := strings.LastIndex(tt.first[:len(tt.first)-1], "\n") + 1
		head, row := tt.first[:lastRow], tt.first[lastRow:]
		firstAnswer := strings.SplitAfter(tt.answers, "\n")[0]
		last := fmt.Sprint("line ", rows)
		for _, bad := range []struct{ text, out, place, want string }{
			{"", "", "line 1:", "unexpected EOF; the input is empty"},
			{"only a title\n", "", "line 2:", "unexpected EOF"},
			{head, "", last + ":", "unexpected EOF"},
			{head + row[2:], "", last + ":", "values, found"},
			{head + "1 " + row, "", last + ":", "values, found"},
			{head + "---\n" + row, "", last + ", column 2:", "found '-'"},
			{head + row[:2] + "x" + row[3:], "", last + ", column 3:", "found 'x'"},
			{head + row[:2] + "8" + row[3:], "", last + ", column 3:", "found 8"},
			{head + row[:2] + "12" + row[3:], "", last + ", column 3:", "found 12"},
			{head + row[:1] + ",," + row[2:], "", last + ", column 3:", "empty cell"},
			{"99999999999999999999" + tt.first[1:], "", "line 1, column 1:", "out of range"},
			{"-" + tt.first, "", "line 1", "found -"},
			{tt.first + head, firstAnswer, fmt.Sprint("line ", 2*rows, ":"), "unexpected EOF"},
			{"1\n" + tt.first, "", "line ", count},
			{"2\n\n" + tt.first + tt.second + tt.answers, "", "line ", count},
			{tt.first + firstAnswer, firstAnswer, "line ", answers},
			{tt.first + tt.second + "\n" + tt.answers, tt.answers, "line ", answers},
		} {
			out, err := judgeText(name, bad.text)
			check.Error(t, err, bad.place, bad.want)
			check.Equal(t, out, bad.out, "%s: output for %q", name, bad.text)
			says := func(part string) bool { return strings.Contains(err.Error(), part) }
			got := []bool{errors.As(err, new(*grid.ParseError)), says(count), says(answers)}
			check.Equal(t, got, []bool{true, bad.want == count, bad.want == answers}, "%s: place, count and answers in %q", name, err)
		}
	}
}

func TestSwappedSizesAreNamed(t *testing.T) {
	t.Parallel()
	check.Error(t, errorOf(judgeText("monkey", "0\n2 3\n0 0 0\n0 0 0\n")), "line 3: expected 2 values, found 3", "swapped")
	check.Error(t, errorOf(judgeText("lab", "3 2\n000\n000\n")), "line 2: expected 2 values, found 3", "swapped")
}

func TestErrorsNameOnlyPossibleCauses(t *testing.T) {
	t.Parallel()
	const (
		count     = " may be a leading count of cases, which this format does not have"
		answers   = ` may begin appended answers (put "#" before each)`
		cutOff    = " is cut off"
		orAnswers = ` is cut off, or else that line begins appended answers (put "#" before each)`
	)
	shark, monkey, lab, ruins := texts["shark"].first, texts["monkey"].first, texts["lab"].first, texts["ruins"].first
	for _, tt := range []struct{ name, text, hint string }{
		{"shark", shark + "3\n", "the case on line 5" + orAnswers},
		{"shark", shark + "3\n\n\n\n", "the case on line 5" + orAnswers},
		{"shark", shark + "3\n0 0 1\n", "the case on line 5" + cutOff},
		{"shark", "3\n", "the case on line 1" + cutOff},
		{"monkey", monkey + "1\n", "the case on line 6" + orAnswers},
		{"monkey", monkey + "1\n4 3\n", "the case on line 6" + cutOff},
		{"lab", lab + "3 4\n", "the case on line 5" + cutOff},
		{"lab", lab + "27", "the case on line 5" + orAnswers},
		{"ruins", ruins + "17 3\n", "the case on line 8" + orAnswers},
		{"ruins", ruins + "2 10\n", "the case on line 8" + cutOff},

		{"shark", shark + "0\n", "line 5" + answers},
		{"shark", shark + "1031\n", "line 5" + answers},
		{"shark", shark + "14\n60\n", "line 5" + answers},
		{"monkey", monkey + "-1\n", "line 6" + answers},
		{"ruins", ruins + "12 4 6\n", "line 8" + answers},

		{"shark", "# mine\n1\n" + shark, "line 2" + count},
		{"shark", "1\n" + "9\n" + strings.Repeat("0 ", 9), "line 1" + count},
		{"shark", "2\n" + "20\n" + strings.Repeat("0 ", 20) + "\n", "line 1" + count},
		{"lab", "# mine\n1\n" + lab, "line 2" + count},

		{"shark", "3 3\n", ""},
		{"shark", "0\n", ""},
		{"shark", "3\nx 0 1\n", ""},
		{"shark", "2\n0 0\n0 0\n", ""},
		{"shark", shark + "0 0 0\n", ""},
		{"shark", shark + "2\n0 0\n0 0\n", ""},
		{"shark", shark + "3\n0 0 1\n0 9\n", ""},
		{"monkey", "0\n4\n", ""},
		{"monkey", "1\n3 2\n0\n", ""},
		{"lab", "3 x\n", ""},
		{"lab", "2 0 0 0\n0 0 1 0\n", ""},
		{"lab", lab + "0 0 1 0\n", ""},
		{"lab2", "2 0 0\n0 0 1\n0 0 0\n", ""},
		{"monkey", "1\n0 0 0\n0 0 0\n", ""},
		{"ruins", strings.Repeat("1 2 3 4 5\n", 5), ""},
		{"lab", lab + "3 4\n0\n", ""},
	} {
		_, err := judgeText(tt.name, tt.text)
		check.Error(t, err, "line ")
		_, hint, _ := strings.Cut(err.Error(), "; ")
		check.Equal(t, hint, tt.hint, "%s: the hint in %q, for %q", tt.name, err, tt.text)
	}
}

func TestWallThatRunsOutNamesItsCase(t *testing.T) {
	t.Parallel()
	_, err := judgeText("ruins", "\n1 0\n"+strings.Repeat("11111\n", 5))
	check.Error(t, err, "line 2:", "turn 1")
	if !errors.Is(err, problems.ErrWallExhausted) {
		t.Errorf("got the error %v, want one that wraps %v", err, problems.ErrWallExhausted)
	}
}

func TestTextPastALimitIsRefusedCheaply(t *testing.T) {
	check.Slow(t)
	for _, tt := range []struct {
		name string
		in   io.Reader
	}{
		{"shark", strings.NewReader("30000\n")},
		{"monkey", strings.NewReader("1\n2000000000 2000000000\n")},
		{"lab", strings.NewReader("400 400\n")},
		{"lab2", strings.NewReader("40 20\n" + strings.Repeat(strings.Repeat("2", 40)+"\n", 40))},
		{"ruins", strings.NewReader("1 2000000000\n")},
		{"lab", check.Endless("x")},
		{"shark", check.Endless(" ")},
	} {
		var err error
		if bytes := check.Allocated(func() { _, err = judge(tt.name, tt.in) }); bytes > 8<<20 || !errors.Is(err, grid.ErrTooLarge) {
			t.Errorf("%s: allocated %d bytes, error %v", tt.name, bytes, err)
		}
	}
}

type brokenWriter struct{ err error }

func (w brokenWriter) Write([]byte) (int, error) { return 0, w.err }

func TestFailedReadsAndWritesAreWrapped(t *testing.T) {
	t.Parallel()
	broken := errors.New("broken")
	for _, p := range problems.All() {
		text := texts[p.Name].first
		errs := []error{p.Run(strings.NewReader(text), brokenWriter{broken})}
		for cut := range len(text) + 1 {
			errs = append(errs, p.Run(io.MultiReader(strings.NewReader(text[:cut]), iotest.ErrReader(broken)), io.Discard))
		}
		for i, err := range errs {
			if !errors.Is(err, broken) || strings.Contains(err.Error(), ";") {
				t.Errorf("%s, failure %d: error %v", p.Name, i, err)
			}
		}
	}
}

func TestGoroutinesShareAProblemAndABoard(t *testing.T) {
	t.Parallel()
	sea := boardOf("0 0 1\n0 9 0\n1 2 0")
	var wg sync.WaitGroup
	for name, tt := range texts {
		for range 3 {
			wg.Add(1)
			go func() {
				defer wg.Done()
				hunt, _ := problems.SolveBabyShark(sea)
				if out, err := judgeText(name, tt.first+tt.second); out != tt.answers || hunt.Seconds != 7 {
					t.Errorf("%s gave %q, %v; the shark took %d", name, out, err, hunt.Seconds)
				}
			}()
		}
	}
	wg.Wait()
}

func TestSavedCorpus(t *testing.T) {
	t.Parallel()
	want := map[string]struct{ out, err string }{
		"lab-answer-appended.txt":       {"27", "appended answers"},
		"lab-back-to-back.txt":          {"27 9 3", "<nil>"},
		"lab-cases-answers.txt":         {"27 9 3", "appended answers"},
		"monkey-no-eol.txt":             {"4", "<nil>"},
		"shark-back-to-back.txt":        {"0 3 14 60 48 39 1031 0", "<nil>"},
		"shark-count-cases-answers.txt": {"", "a leading count"},
		"shark-crlf-no-eol.txt":         {"60", "<nil>"},
	}
	for file, want := range want {
		name, _, _ := strings.Cut(file, "-")
		out, err := judgeText(name, check.ReadFile(t, check.Corpus(t, "saved/"+file)[0]))
		check.Equal(t, strings.Fields(out), strings.Fields(want.out), "answers to %s", file)
		check.Contains(t, fmt.Sprint(err), want.err)
	}
}

func FuzzRun(f *testing.F) {
	for i, p := range problems.All() {
		tt := texts[p.Name]
		f.Add(uint8(i), tt.first+"# next\n"+tt.second)
		f.Add(uint8(i), "2\r\n"+tt.first+tt.answers)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		name := problems.All()[which%5].Name
		var out string
		var err error
		if bytes := check.Allocated(func() { out, err = judgeText(name, text) }); bytes > uint64(4<<20+len(text)<<14) {
			t.Fatalf("allocated %d bytes for %d of text", bytes, len(text))
		}
		if err == nil && out == "" || err != nil && (!errors.As(err, new(*grid.ParseError)) || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), "line 0")) {
			t.Fatalf("output %q, error %q", out, err)
		}
	})
}
