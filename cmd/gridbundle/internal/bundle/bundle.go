// Package bundle folds a main package and its imports outside the standard
// library into one source file. Begin with [Load], then call [Program.Bundle].
//
// A bundle is made in four steps: select the declarations that the program
// reaches, give each a name that is free in a single package, copy their text
// with those names, and check that the copy means what the original did.
//
// The programs of one Load share caches, so only one goroutine may use them
// at a time.
package bundle

import (
	"bytes"
	"errors"
	"fmt"
	"go/format"
)

// A Program is a package that a pattern matched.
type Program struct {
	loader *loader
	main   *pkg
}

// A Result is a bundled program.
type Result struct {
	Source []byte   // gofmt-clean
	Dirs   []string // the directories of the packages read
	Notes  []string // what the user should know before relying on Source
}

// Load runs the go command in dir and returns the packages that match pattern.
// A fault in one of them is reported by its Bundle method.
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

// Path returns the program's import path.
func (p *Program) Path() string { return p.main.ImportPath }

// Bundle returns the program as one file. If goVersion is not empty, it is a
// language version such as "go1.22", and whatever the file needs from a later
// Go is an error.
func (p *Program) Bundle(goVersion string) (*Result, error) {
	pkgs, err := p.loader.program(p.main)
	if err != nil {
		return nil, err
	}
	result, err := p.fold(pkgs, goVersion, thorough)
	if errors.Is(err, errUnfaithful) {
		// Type inference can depend on an interface method that nothing calls.
		return p.fold(pkgs, goVersion, cautious)
	}
	return result, err
}

// fold bundles pkgs, which are in order of initialisation.
func (p *Program) fold(pkgs []*pkg, goVersion string, mode pruning) (*Result, error) {
	s, err := selectFrom(p.loader, pkgs, p.loader.roots(pkgs), mode)
	if err != nil {
		return nil, err
	}
	names, err := assignNames(s)
	if err != nil {
		return nil, err
	}
	out, err := emit(s, names)
	if err != nil {
		return nil, err
	}
	if err := verify(s, out); err != nil {
		return nil, err
	}
	if err := checkVersion(s, out, goVersion); err != nil {
		return nil, err
	}
	source, err := gofmt(out.text)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnfaithful, err)
	}
	result := &Result{Source: source, Notes: platformNotes(s)}
	for _, p := range pkgs {
		result.Dirs = append(result.Dirs, p.Dir)
	}
	return result, nil
}

// gofmt formats src until it settles, which can take more than one pass where
// lines were cut from between comments.
func gofmt(src []byte) ([]byte, error) {
	for range 5 {
		formatted, err := format.Source(src)
		if err != nil || bytes.Equal(formatted, src) {
			return formatted, err
		}
		src = formatted
	}
	return nil, errors.New("formatting does not settle")
}
