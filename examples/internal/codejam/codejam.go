// Package codejam has the loop over cases that the examples from Google's coding
// competitions share. To use such an example outside this module, copy this file too.
package codejam

import (
	"fmt"
	"io"
	"math"
	"os"

	"github.com/gridkit/gridkit/grid"
)

// Main calls run with the standard streams. After an error it exits with status 1.
func Main(name string, run func(io.Reader, io.Writer) error) {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
		os.Exit(1)
	}
}

// Run reads the number of cases, and has solve read and answer each. It writes "Case #N:"
// and then the answer in the given format.
func Run[A any](in io.Reader, out io.Writer, format string, solve func(*grid.Reader) (A, error)) error {
	r := grid.NewReader(in)
	for i := range r.IntIn(0, math.MaxInt) {
		answer, err := solve(r)
		if err != nil {
			return fmt.Errorf("case %d: %w", i+1, err)
		}
		if _, err := fmt.Fprintf(out, "Case #%d:"+format+"\n", i+1, answer); err != nil {
			return err
		}
	}
	return r.Err()
}
