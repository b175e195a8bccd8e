package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/gridkit/gridkit/problems"
)

type options struct {
	problem problems.Problem
	file    string
	explain bool
	gif     string
}

func parseArgs(args []string) (opts options, err error) {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&opts.explain, "explain", false, "")
	flags.Func("gif", "", func(name string) error {
		if name == "" || strings.HasPrefix(name, "-") {
			return errors.New("expected the name of a file to write")
		}
		opts.gif = name
		return nil
	})

	// Package flag stops at an operand, so parsing resumes after each.
	var operands []string
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return options{}, err
		}
		taken := min(1, flags.NArg())
		if parsed := len(args) - flags.NArg(); parsed > 0 && args[parsed-1] == "--" {
			taken = flags.NArg()
		}
		operands = append(operands, flags.Args()[:taken]...)
		args = flags.Args()[taken:]
	}
	switch len(operands) {
	case 0:
		return options{}, errors.New("name a problem")
	case 1:
	case 2:
		opts.file = operands[1]
	default:
		return options{}, fmt.Errorf("unexpected argument %q", operands[2])
	}
	problem, ok := problems.Lookup(operands[0])
	if !ok {
		return options{}, fmt.Errorf("no problem %q", operands[0])
	}
	opts.problem = problem
	return opts, nil
}

func usage(w io.Writer) {
	fmt.Fprint(w, `usage: solve [-explain] [-gif OUT] NAME [FILE]

Reads the judge's text from FILE or standard input. NAME is one of:

`)
	for _, p := range problems.All() {
		fmt.Fprintf(w, "  %-8s%s", p.Name, p.Title)
		if p.Number != 0 {
			fmt.Fprintf(w, " (or %d)", p.Number)
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, `
Flags, before or after NAME:

  -explain  tell how each answer comes about; a cell is (row,column), from 0
  -gif OUT  animate that in the file OUT, for up to %d cases
`, maxAnimatedCases)
}
