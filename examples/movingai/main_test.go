package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

const yardMap, yardScenario = "testdata/yard.map", "testdata/yard.scen"

// The yard's lengths are 0, 6, 2+√2, 2 (round a corner that may not be cut) and 9+2√2.
func TestYard(t *testing.T) {
	var out, progress strings.Builder
	check.NoError(t, run(yardMap, yardScenario, &out, &progress))
	check.Equal(t, out.String(), "routes within 0.001: 5\n", "the output")
	check.Contains(t, progress.String(), "\rroute 1 of 5", "\rroute 5 of 5\r ")
}

func TestCorpus(t *testing.T) {
	for _, name := range check.Corpus(t, "movingai/*.map") {
		terrain, err := readMap(name)
		check.NoError(t, err)
		routes, err := readScenario(name+".scen", terrain)
		check.NoError(t, err)
		// A scenario runs from its shortest routes to its longest.
		const parts = 10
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

func TestBadMap(t *testing.T) {
	program := withInput(t, func(name string, out io.Writer) error { return run(name, yardScenario, out, io.Discard) })
	good := check.ReadFile(t, yardMap)
	check.Refuses(t, program, map[string]string{
		"":                                       "type octile",
		"type octile\nwidth 1\nheight 1\nmap\n.": "in that order",
		"type octile\nheight 0\nwidth 70000\nmap":      "0x70000",
		strings.Replace(good, "T", "W", 1):             "line 6, column 5: expected one of",
		strings.Replace(good, "T", "", 1):              "line 6",
		strings.Replace(good, ".......", "....@..", 1): "route 2: no way",
	})
	check.Survives(t, program, good)
	check.Error(t, run("testdata/absent.map", yardScenario, io.Discard, io.Discard), "absent.map")
}

func TestBadScenario(t *testing.T) {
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
		head + "7 4 2 1 6 0 6":      "start (1,2)",
		head + "7 4 0 x":            "line 2",
	})
	check.Survives(t, program, head+"7 4 0 0 6 0 6\n")
	check.Error(t, run(yardMap, "testdata/absent.scen", io.Discard, io.Discard), "absent.scen")
}

func TestNoProgressInAPipe(t *testing.T) { check.Exits(t, main, 0, yardMap, yardScenario) }

func TestExitStatus(t *testing.T) { check.Exits(t, main, 1, yardScenario, yardMap) }

func TestUsage(t *testing.T) { check.Exits(t, main, 2) }
