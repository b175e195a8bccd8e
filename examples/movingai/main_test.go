package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

const yardMap, yardScenario = "testdata/yard.map", "testdata/yard.scen"

// The yard's lengths are 0, 6, 2+√2, 2 (round a corner that may not be cut) and 9+2√2.
func TestYard(t *testing.T) {
	t.Parallel()
	var out, progress strings.Builder
	check.NoError(t, run(yardMap, yardScenario, &out, &progress))
	check.Equal(t, out.String(), "routes that agree: 5\n", "the output")
	check.Contains(t, progress.String(), "\rroute 1 of 5", "\rroute 5 of 5\r ")
}

func TestCorpus(t *testing.T) {
	t.Parallel()
	for _, name := range check.Corpus(t, "movingai/*.map") {
		terrain, err := readMap(name)
		check.NoError(t, err)
		routes, err := readScenario(name+".scen", terrain)
		check.NoError(t, err)
		if check.IsFull() {
			check.NoError(t, verify(terrain, routes, io.Discard))
			continue
		}
		// A scenario runs from its shortest routes to its longest.
		const parts = 50
		var sample []route
		for i := range parts + 1 {
			sample = append(sample, routes[i*(len(routes)-1)/parts])
		}
		check.NoError(t, verify(terrain, sample, io.Discard))
	}
}

// withInput returns a program that saves its input in a file, and passes f the name.
func withInput(t *testing.T, f func(name string, out io.Writer) error) check.Program {
	name := filepath.Join(t.TempDir(), "input")
	return func(in io.Reader, out io.Writer) error {
		text, err := io.ReadAll(in)
		check.NoError(t, err)
		check.NoError(t, os.WriteFile(name, text, 0o600))
		return f(name, out)
	}
}

// checkLengths holds the lengths that a scenario may give for a route to those that
// agree and those that do not. rows is a map with / between its rows.
func checkLengths(t *testing.T, rows string, start, goal grid.Point, right, wrong string) {
	t.Helper()
	lines := strings.Split(rows, "/")
	mapFile := filepath.Join(t.TempDir(), "map")
	header := fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n", len(lines), len(lines[0]))
	check.NoError(t, os.WriteFile(mapFile, []byte(header+strings.Join(lines, "\n")), 0o600))
	program := withInput(t, func(name string, out io.Writer) error { return run(mapFile, name, out, io.Discard) })
	head := fmt.Sprintln("version 1.0\n0 map", len(lines[0]), len(lines), start.Col, start.Row, goal.Col, goal.Row)
	head = strings.TrimSpace(head) + " "
	for _, length := range strings.Fields(right) {
		check.Answers(t, program, head+length, "routes that agree: 1")
	}
	for _, length := range strings.Fields(wrong) {
		check.Refuses(t, program, map[string]string{head + length: "but the scenario says"})
	}
}

func TestTerrain(t *testing.T) {
	t.Parallel()
	checkLengths(t, ".WG/.S.", grid.Pt(0, 0), grid.Pt(0, 2), "4", "0 2 2.83")
	checkLengths(t, "W.W/WWW", grid.Pt(0, 0), grid.Pt(0, 2), "4", "0 2 2.83")
	for _, apart := range []string{".@./.@.", ".O./.T.", "..W/...", "W../...", "@../..."} {
		checkLengths(t, apart, grid.Pt(0, 0), grid.Pt(0, 2), "0 0.00", "2 0.4")
	}
}

func openField(rows, cols int) string {
	return strings.Repeat("/"+strings.Repeat(".", cols), rows)[1:]
}

func TestRoundedLengths(t *testing.T) {
	t.Parallel()
	checkLengths(t, "../..", grid.Pt(0, 0), grid.Pt(1, 1), "1.4 1.41 1.414 1.41421356 1.41e+00", "0 1 1. 1.5 1.40 1.42 1.410 1.412")
	// 930 straight steps and 50 diagonals make 1000.7107.
	checkLengths(t, openField(51, 981), grid.Pt(0, 0), grid.Pt(50, 980), "1000.71 1000.7 1.00071E3", "1000.72 1000.70 1001 1e3")
	// 901 and 70 make 999.9949, and 862 and 169 make 1101.0021.
	checkLengths(t, openField(71, 972), grid.Pt(0, 0), grid.Pt(70, 971), "999.995 999.99 1000.0", "999 1000.01")
	checkLengths(t, openField(170, 1032), grid.Pt(0, 0), grid.Pt(169, 1031), "1101 1101.00", "1101.01 1101.000")
}

func TestFilesAsTheyAreSaved(t *testing.T) {
	t.Parallel()
	asMap := withInput(t, func(name string, out io.Writer) error { return run(name, yardScenario, out, io.Discard) })
	asScenario := withInput(t, func(name string, out io.Writer) error { return run(yardMap, name, out, io.Discard) })
	for _, text := range check.Encodings(check.ReadFile(t, yardMap)) {
		check.Answers(t, asMap, text, "routes that agree: 5")
	}
	for _, text := range check.Encodings(check.ReadFile(t, yardScenario)) {
		check.Answers(t, asScenario, text, "routes that agree: 5")
	}
}

func TestBlanksInTheNameOfTheMap(t *testing.T) {
	t.Parallel()
	program := withInput(t, func(name string, out io.Writer) error { return run(yardMap, name, out, io.Discard) })
	for _, name := range []string{"my map.map", "maps 2/7 4 yard.map", "마당\u3000지도.map"} {
		text := strings.ReplaceAll(check.ReadFile(t, yardScenario), "yard.map", name)
		check.Answers(t, program, text, "routes that agree: 5")
		check.Answers(t, program, strings.ReplaceAll(text, "\t", " "), "routes that agree: 5")
	}
}

func TestBadMap(t *testing.T) {
	t.Parallel()
	program := withInput(t, func(name string, out io.Writer) error { return run(name, yardScenario, out, io.Discard) })
	good := check.ReadFile(t, yardMap)
	check.Refuses(t, program, map[string]string{
		"":                                       "type octile",
		"type octile\nwidth 1\nheight 1\nmap\n.": "in that order",
		"type octile\nheight 0\nwidth 70000\nmap":      "height 4 and width 7",
		good + ".......\n":                             "past its height of 4",
		strings.Replace(good, "T", "X", 1):             "line 6, column 5: expected one of",
		strings.Replace(good, "T", "", 1):              "line 6",
		strings.Replace(good, ".......", "....@..", 1): "route 2: no way",
	})
	check.Survives(t, program, good)
	check.Error(t, run("testdata/absent.map", yardScenario, io.Discard, io.Discard), "absent.map")
}

func TestBadScenario(t *testing.T) {
	t.Parallel()
	program := withInput(t, func(name string, out io.Writer) error { return run(yardMap, name, out, io.Discard) })
	const head = "version 1\n0 yard.map "
	check.Refuses(t, program, map[string]string{
		"":                          "version 1",
		head + "7 4 0 0 6 0 6.0011": "route 1: the length is 6.0000",
		head + "7 4 0 0 6 0 5.9989": "route 1: the length is 6.0000",
		head + "7 4 0 0 6 0 NaN":    "want a number",
		head + "7 4 0 0 6 0 six":    "want a number",
		head + "4 7 0 0 6 0 6":      "height 7 and width 4",
		head + "7 4 0 0 7 0 7":      "goal (0,7)",
		head + "7 4 2 1 6 0 6":      "from (1,2) (closed)",
		head + "7 4 0 0 6 0 -6":     "want a number",
		head + "7 4 0 0 6 0 Inf":    "want a number",
		head + "7 4 0 0 1 1 1,41":   "want a number",
		"version 2\n":               "version 1",
		head + "7 4 0 0":            "line 2: want 9 fields",
		head + "7 4 0 x 6 0 6":      `line 2: want a whole number, found "x"`,
		head + "7 4 0 0 6 0 6 1":    "height 0 and width 4",
	})
	check.Survives(t, program, head+"7 4 0 0 6 0 6\n")
	check.Error(t, run(yardMap, "testdata/absent.scen", io.Discard, io.Discard), "absent.scen")
}

func TestNoProgressInAPipe(t *testing.T) { check.Exits(t, main, 0, yardMap, yardScenario) }

func TestExitStatus(t *testing.T) { check.Exits(t, main, 1, yardScenario, yardMap) }

func TestUsage(t *testing.T) { check.Exits(t, main, 2) }
