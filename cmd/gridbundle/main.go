// Gridbundle combines a main package and all its imports outside the standard
// library into one source file, for an online judge that accepts no modules.
//
// Usage:
//
//	gridbundle [-o FILE] [-go VERSION] [-keep NAMES] [-limit BYTES] PACKAGE
//
// PACKAGE is a directory, an import path, or one Go file. "gridbundle -h" describes
// the flags, and docs/judges.md has the flags for each judge.
//
// The bundle begins with the program's own code, followed by the parts of each
// library that the program uses, and their licences. Its size is reported on
// standard error. Cgo, assembly, go:embed and go:linkname are refused.
//
// The exit status is 1 if the program cannot be bundled, and 2 for bad usage.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/token"
	"go/version"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/cmd/gridbundle/internal/bundle"
)

// codeforcesLimit is the size of the largest source file that Codeforces takes.
const codeforcesLimit = 65_535

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

func run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("gridbundle", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: gridbundle [-o FILE] [-go VERSION] [-keep NAMES] [-limit BYTES] PACKAGE")
		flags.PrintDefaults()
	}
	outPath := flags.String("o", "", "write to `FILE` instead of standard output")
	opts := bundle.Options{Limit: codeforcesLimit}
	flags.Func("go", "write for this `VERSION` of Go, such as 1.22, or say what it lacks", func(arg string) error {
		opts.GoVersion = version.Lang("go" + strings.TrimPrefix(arg, "go"))
		if version.Compare(opts.GoVersion, bundle.OldestTarget) < 0 || !strings.HasPrefix(opts.GoVersion, "go1.") {
			return errors.New("want a Go version such as 1.24; the oldest is " + bundle.OldestTarget)
		}
		return nil
	})
	flags.Func("keep", "bundle the declarations with these comma-separated `NAMES` instead of main, with no package clause", func(arg string) error {
		for name := range strings.SplitSeq(arg, ",") {
			name = strings.TrimSpace(name)
			if !token.IsIdentifier(name) {
				return errors.New("want the names of functions, types, variables or constants, with commas between them")
			}
			opts.Keep = append(opts.Keep, name)
		}
		return nil
	})
	flags.Func("limit", fmt.Sprintf("try to fit the bundle into this many `BYTES`, a line end counting as two, and warn if it is larger (default %d)", codeforcesLimit), func(arg string) error {
		limit, err := strconv.Atoi(arg)
		if err != nil || limit <= 0 {
			return errors.New("want a positive number of bytes, such as 50000")
		}
		opts.Limit = limit
		return nil
	})
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case flags.NArg() != 1:
		fmt.Fprintln(stderr, "gridbundle: want one package, after the flags")
		flags.Usage()
		return 2
	}

	result, err := bundleOne(flags.Arg(0), opts)
	if err == nil {
		err = deliver(result, *outPath, stdout)
	}
	if err != nil {
		fmt.Fprintln(stderr, "gridbundle:", err)
		return 1
	}
	for _, note := range result.Notes {
		fmt.Fprintln(stderr, "gridbundle: note:", note)
	}
	reportSize(stderr, result, opts.Limit)
	return 0
}

// bundleOne bundles the one package that pattern matches.
func bundleOne(pattern string, opts bundle.Options) (*bundle.Result, error) {
	programs, err := bundle.Load(locate(pattern))
	if err != nil {
		return nil, err
	}
	if len(programs) != 1 {
		return nil, fmt.Errorf("%s matches %d packages; want one", pattern, len(programs))
	}
	return programs[0].Bundle(opts)
}

// locate returns the directory in which to run the go command, and the pattern to give it
// there, so that the program does not have to be in the current module.
func locate(arg string) (dir, pattern string) {
	info, err := os.Stat(arg)
	switch {
	case err == nil && info.IsDir():
		return arg, "."
	case err == nil && filepath.Ext(arg) == ".go":
		return filepath.Split(arg)
	}
	return "", arg
}

// reportSize prints the size of the bundle, and a warning if it is over limit.
func reportSize(w io.Writer, result *bundle.Result, limit int) {
	size := result.Size
	fmt.Fprintf(w, "gridbundle: %d bytes (%.1f KB), counting each line end twice", size, float64(size)/1024)
	if result.Compacted {
		fmt.Fprint(w, "; the libraries lost their layout to save room")
	}
	fmt.Fprintln(w)
	if size <= limit {
		return
	}
	fmt.Fprintf(w, "gridbundle: warning: too large for the limit of %d bytes, by %d; its parts are:\n", limit, size-limit)
	for _, part := range result.Parts {
		fmt.Fprintf(w, "%8d  %s\n", part.Size, part.Name)
	}
}
