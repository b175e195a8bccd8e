// Package bundle combines a main package and its imports outside the standard
// library into one source file. Begin with [Load], then call [Program.Bundle].
//
// A bundle is made in four steps: select the declarations that the program
// reaches, give each a name that is free in a single package, copy their text
// with those names, and check that the copy means what the original did.
// For an older Go, the stand-ins (replacements for newer standard functions) are
// added as a library before the first step, and package rangefunc rewrites the
// loops after the last.
//
// The target is the version of Go that the bundle is written for. Read this
// file first, and then selection.go.
//
// The programs of one Load share caches, so only one goroutine may use them
// at a time.
package bundle

import (
	"bytes"
	"errors"
	"fmt"
	"go/format"

	"github.com/gridkit/gridkit/cmd/gridbundle/internal/rangefunc"
)

// A Program is a package that a pattern matched.
type Program struct {
	loader *loader
	main   *pkg
}

// Options say what a bundle is for.
type Options struct {
	// GoVersion is empty, or a language version from [OldestTarget] on. Iterators
	// are translated for it. Whatever else the bundle needs from a later Go is an error.
	GoVersion string
	// Keep names declarations to bundle in place of main. The bundle is then a
	// fragment, with no package clause.
	Keep []string
	// Limit is the [Result.Size] above which the libraries lose their layout.
	// Zero means no limit.
	Limit int
}

func (o Options) isFragment() bool { return len(o.Keep) > 0 }

// A Result is a bundled program.
type Result struct {
	Source    []byte
	Size      int      // in bytes, with each line end counted twice
	Compacted bool     // whether the libraries lost their layout; if not, Source is as gofmt writes it
	Parts     []Part   // the largest first
	Dirs      []string // the directories of the packages read
	Notes     []string // what the user should know before relying on Source
}

// Load runs the go command in dir and returns the packages that match pattern.
// An error in one of them is reported by its Bundle method.
func Load(dir, pattern string) ([]*Program, error) {
	l, err := newLoader(dir, pattern)
	if err != nil {
		return nil, err
	}
	var programs []*Program
	for _, p := range l.matched {
		programs = append(programs, &Program{l, p})
	}
	return programs, nil
}

// Bundle returns the program as one file.
func (p *Program) Bundle(opts Options) (*Result, error) {
	result, err := p.bundleWith(opts, thorough)
	if errors.Is(err, errUnfaithful) {
		// Type inference can depend on an interface method that nothing calls, so
		// try again with all of them.
		return p.bundleWith(opts, cautious)
	}
	return result, err
}

func (p *Program) bundleWith(opts Options, mode pruning) (*Result, error) {
	s, err := p.selectDecls(opts, mode)
	if err != nil {
		return nil, err
	}
	if err := s.refuseSharedLoopVars(); err != nil {
		return nil, err
	}
	out, err := write(s, opts)
	if err != nil {
		return nil, err
	}
	result := assemble(out.sections, opts.Limit)
	result.Notes = out.notes
	for _, p := range s.order {
		if p.ImportPath != standInPath {
			result.Dirs = append(result.Dirs, p.Dir)
		}
	}
	return result, nil
}

func (p *Program) selectDecls(opts Options, mode pruning) (*selection, error) {
	l := p.loader
	pkgs, err := l.program(p.main)
	if err != nil {
		return nil, err
	}
	entries, err := entryPoints(p.main, opts.Keep)
	if err != nil {
		return nil, err
	}
	if isBefore(opts.GoVersion, newestStandIn) {
		l, pkgs, err = l.withStandIns(pkgs, opts.GoVersion)
		if err != nil {
			return nil, err
		}
	}
	return selectProgram(l, pkgs, entries, mode)
}

// write returns the checked and formatted text of s, in the sections of an output.
func write(s *selection, opts Options) (*output, error) {
	rewritesLoops := isBefore(opts.GoVersion, rangeOverFunc)
	reserved := []string{"init"}
	if rewritesLoops {
		reserved = append(reserved, rangefunc.Predeclared...)
	}
	if opts.isFragment() {
		reserved = append(reserved, "main")
	}
	names, err := assignNames(s, reserved)
	if err == nil && opts.isFragment() {
		err = names.checkFragment(opts.Keep)
	}
	if err != nil {
		return nil, err
	}
	out, err := emit(names, opts)
	if err != nil {
		return nil, err
	}
	// This check comes first, because a feature that the target lacks can also
	// make verify fail, with a less helpful message.
	if err := checkVersion(s, out, opts.GoVersion); err != nil {
		return nil, err
	}
	verified, err := verify(s, out)
	if err != nil {
		return nil, err
	}
	text := out.text
	if rewritesLoops {
		text, err = verified.translateLoops(opts.GoVersion)
		if err != nil {
			return nil, err
		}
	}
	text, err = gofmt(text)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnfaithful, err)
	}
	split(text, out.sections)
	if first := &out.sections[0]; opts.isFragment() {
		first.text, err = withoutPackageClause(first.text)
	}
	return out, err
}

// gofmt formats src until it stops changing, which can take more than one pass where
// lines were cut from between comments.
func gofmt(src []byte) ([]byte, error) {
	for range 5 {
		formatted, err := format.Source(src)
		if err != nil || bytes.Equal(formatted, src) {
			return formatted, err
		}
		src = formatted
	}
	return nil, errors.New("formatting never stops changing the text")
}
