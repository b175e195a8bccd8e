// Gridbundle folds a main package and all its imports outside the standard
// library into one source file, for a judge that takes no modules.
//
// Usage:
//
//	gridbundle [-o FILE] [-go VERSION] PACKAGE
//
// PACKAGE is a directory such as ./solution, an import path, or one Go file.
// The flags are:
//
//	-o FILE
//		Write to FILE, whole or not at all, and not to standard output.
//	-go VERSION
//		Fail if the bundle needs more than this version of Go, such as 1.24,
//		and say what it lacks.
//
// The bundle begins with the program's own code, followed by as much of each
// library as the program reaches, and their licences. Its size is reported on
// standard error. Cgo, assembly, go:embed and go:linkname are refused.
//
// The exit status is 1 if the program cannot be bundled, and 2 for bad usage.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/build"
	"go/version"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridkit/gridkit/cmd/gridbundle/internal/bundle"
)

// codeforcesLimit is the size of the largest source file that Codeforces takes.
const codeforcesLimit = 64<<10 - 1

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

func run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("gridbundle", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: gridbundle [-o FILE] [-go VERSION] PACKAGE")
		flags.PrintDefaults()
	}
	outPath := flags.String("o", "", "write to `FILE` and not to standard output")
	var goVersion string
	flags.Func("go", "fail if the bundle needs more than this `VERSION` of Go, such as 1.24", func(arg string) error {
		goVersion = version.Lang("go" + strings.TrimPrefix(arg, "go"))
		if !strings.HasPrefix(goVersion, "go1.") {
			return errors.New("want a Go version such as 1.24")
		}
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

	result, err := fold(flags.Arg(0), goVersion)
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
	fmt.Fprintln(stderr, "gridbundle:", describeSize(len(result.Source)))
	return 0
}

func fold(pattern, goVersion string) (*bundle.Result, error) {
	// A directory or file is loaded from where it is, so that it need not be in the current module.
	dir, name := "", pattern
	if info, err := os.Stat(pattern); err == nil {
		if !info.IsDir() && filepath.Ext(pattern) == ".go" {
			dir, name = filepath.Split(pattern)
		} else if info.IsDir() && (build.IsLocalImport(filepath.ToSlash(pattern)) || filepath.IsAbs(pattern)) {
			dir, name = pattern, "."
		}
	}
	programs, err := bundle.Load(dir, name)
	if err != nil {
		return nil, err
	}
	if len(programs) != 1 {
		return nil, fmt.Errorf("%s matches %d packages; want one", pattern, len(programs))
	}
	return programs[0].Bundle(goVersion)
}

func describeSize(size int) string {
	text := fmt.Sprintf("%d bytes (%.1f KB)", size, float64(size)/1024)
	if size > codeforcesLimit {
		text += ", too large for Codeforces' 64 KB"
	}
	return text
}
