// Benchmarks times gridkit against its peers and against hand-written code, and
// prints the figures as a Markdown table. It is a module of its own, so that the
// peers stay out of the library's go.mod.
//
// Usage:
//
//	go run -C benchmarks . [-seed N] [-rounds N] [-only REGEXP]
//
// The two sides of a row take turns, each time is the median of the rounds, and
// every run checks its answer. A warm side reuses the memory of its last run,
// and a cold one starts from the input alone. Every row is also a Go benchmark,
// for profiling and for the bytes that a run allocates:
//
//	go test -C benchmarks -bench Speed/flood/maze/gridkit -cpuprofile cpu.out
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

func main() {
	o := options{only: regexp.MustCompile(""), sample: sampleTime}
	flag.IntVar(&o.seed, "seed", 1, "seed of the random inputs")
	flag.IntVar(&o.rounds, "rounds", 7, "rounds of which to take the median")
	flag.Func("only", "run only the rows whose name matches `regexp`", func(expr string) (err error) {
		o.only, err = regexp.Compile(expr)
		return err
	})
	flag.Parse()
	if flag.NArg() > 0 || o.rounds < 1 {
		fmt.Fprintln(os.Stderr, "benchmarks: want flags only, and at least one round")
		flag.Usage()
		os.Exit(2)
	}
	if err := report(os.Stdout, o); err != nil {
		fmt.Fprintln(os.Stderr, "benchmarks:", err)
		os.Exit(1)
	}
}

// report measures the chosen rows, and prints each as soon as it is known.
func report(w io.Writer, o options) error {
	chosen := slices.DeleteFunc(slices.Clone(comparisons), func(c comparison) bool { return !o.only.MatchString(c.name) })
	if len(chosen) == 0 {
		return errors.New("no row's name matches " + o.only.String())
	}
	printRow(w, "Name", "Work", "Against", "gridkit", "Baseline", "Speed-up")
	fmt.Fprintln(w, "|---|---|---|--:|--:|--:|")
	var speedUps []float64 // of the whole programs
	for _, c := range chosen {
		ours, theirs, err := o.measure(c)
		if err != nil {
			return err
		}
		printRow(w, c.name, c.work, c.against, duration(ours), duration(theirs), ratio(theirs/ours))
		if strings.HasPrefix(c.name, programPrefix) {
			speedUps = append(speedUps, theirs/ours)
		}
	}
	if len(speedUps) > 1 {
		work := fmt.Sprintf("the geometric mean of these %d programs", len(speedUps))
		printRow(w, programPrefix+"mean", work, byHand, "", "", ratio(geometricMean(speedUps)))
	}
	_, err := fmt.Fprintf(w, "\nSeed %d, rounds %d, %s, %s/%s, GOMAXPROCS %d.\n",
		o.seed, o.rounds, runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	return err
}
