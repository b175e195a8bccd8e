// Solve answers the five judge problems of package problems.
//
// Usage:
//
//	solve NAME [FILE]
//
// It reads the judge's text from FILE, or else from standard input, and prints the
// judge's answer. The exit status is 1 for bad input and 2 for bad usage.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/gridkit/gridkit/problems"
)

const (
	exitBadInput = 1
	exitBadUsage = 2
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {}
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		usage(stdout)
		return 0
	case err != nil || flags.NArg() < 1 || flags.NArg() > 2:
		usage(stderr)
		return exitBadUsage
	}
	problem, ok := problems.Lookup(flags.Arg(0))
	if !ok {
		fmt.Fprintf(stderr, "solve: no problem %q\n", flags.Arg(0))
		usage(stderr)
		return exitBadUsage
	}
	if err := solve(problem, flags.Arg(1), stdin, stdout); err != nil {
		fmt.Fprintln(stderr, "solve:", err)
		return exitBadInput
	}
	return 0
}

func solve(problem problems.Problem, file string, in io.Reader, out io.Writer) error {
	if file != "" && file != "-" {
		f, err := os.Open(file)
		if err != nil {
			return err
		}
		defer func() { _ = f.Close() }() // it was only read
		in = f
	}
	return problem.Run(in, out)
}

func usage(w io.Writer) {
	fmt.Fprint(w, "usage: solve NAME [FILE]\n\nReads the judge's text from FILE or standard input. NAME is one of:\n\n")
	for _, p := range problems.All() {
		fmt.Fprintf(w, "  %-8s%s", p.Name, p.Title)
		if p.Number != 0 {
			fmt.Fprintf(w, " (or %d)", p.Number)
		}
		fmt.Fprintln(w)
	}
}
