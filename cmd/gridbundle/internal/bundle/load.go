package bundle

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A loader reads and type-checks packages, each at most once.
type loader struct {
	dir     string
	env     goEnv
	pkgs    map[string]*pkg // by import path, the standard library's included
	matched []*pkg
	std     types.Importer

	fset   *token.FileSet
	info   *types.Info
	declOf map[types.Object]*decl
	declAt map[ast.Node]*decl

	stdContracts map[string][]contract
}

// A pkg is a package. Those of the standard library have only a listing.
type pkg struct {
	listing
	files     []*file
	decls     []*decl // in source order
	types     *types.Package
	initOrder []*types.Initializer
}

type file struct {
	*ast.File
	path string
	src  []byte
}

func newLoader(dir, pattern string) (*loader, error) {
	env, err := readEnv(dir)
	if err != nil {
		return nil, err
	}
	listings, err := listPackages(dir, pattern, env)
	if err != nil {
		return nil, err
	}
	l := &loader{
		dir:          dir,
		env:          env,
		pkgs:         map[string]*pkg{},
		fset:         token.NewFileSet(),
		declOf:       map[types.Object]*decl{},
		declAt:       map[ast.Node]*decl{},
		stdContracts: map[string][]contract{},
		info: &types.Info{
			Types:        map[ast.Expr]types.TypeAndValue{},
			Instances:    map[*ast.Ident]types.Instance{},
			Defs:         map[*ast.Ident]types.Object{},
			Uses:         map[*ast.Ident]types.Object{},
			FileVersions: map[*ast.File]string{},
		},
	}
	for _, entry := range listings {
		p := &pkg{listing: entry}
		l.pkgs[p.ImportPath] = p
		if !p.DepOnly {
			l.matched = append(l.matched, p)
		}
	}
	l.std = importer.ForCompiler(l.fset, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(l.pkgs[path].Export)
	})
	return l, l.loadStd(l.stdImports())
}

// stdImports returns the standard packages that the others import.
func (l *loader) stdImports() []string {
	var paths []string
	for _, p := range l.pkgs {
		for _, q := range l.imports(p) {
			if q.Standard && !p.Standard {
				paths = append(paths, q.ImportPath)
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// loadStd lists standard packages and locates their compiled form, which is
// much faster to read than their source.
func (l *loader) loadStd(paths []string) error {
	if len(paths) == 0 {
		return nil
	}
	args := append([]string{"list", "-e", "-deps", "-export", "-json=Export," + listingFields}, paths...)
	listings, err := goJSON[listing](l.dir, args...)
	for _, entry := range listings {
		p := l.pkgs[entry.ImportPath]
		if p == nil {
			l.pkgs[entry.ImportPath] = &pkg{listing: entry}
			continue
		}
		p.Export = entry.Export
		p.Error = cmp.Or(p.Error, entry.Error)
	}
	return err
}

func (l *loader) imports(p *pkg) []*pkg {
	var imported []*pkg
	for _, path := range p.Imports {
		if q := l.pkgs[path]; q != nil { // "C" is not a package
			imported = append(imported, q)
		}
	}
	return imported
}

// addWithImports adds p and all that it depends on to set.
func (l *loader) addWithImports(set map[*pkg]bool, p *pkg) {
	if set[p] {
		return
	}
	set[p] = true
	for _, q := range l.imports(p) {
		l.addWithImports(set, q)
	}
}

// program returns main and its imports outside the standard library,
// type-checked and in order of initialisation.
func (l *loader) program(main *pkg) ([]*pkg, error) {
	set := map[*pkg]bool{}
	l.addWithImports(set, main)
	all := byPath(set)
	for _, p := range all {
		if err := l.parse(p); err != nil {
			return nil, err
		}
	}
	if main.Standard {
		return nil, fmt.Errorf("%s is not a main package outside the standard library", main.ImportPath)
	}
	pkgs := slices.DeleteFunc(l.packageOrder(all), func(p *pkg) bool { return p.Standard })
	for _, p := range pkgs {
		if err := l.check(p); err != nil {
			return nil, err
		}
	}
	return pkgs, nil
}

// parse reads p's files, unless p has an error or cannot be bundled.
func (l *loader) parse(p *pkg) error {
	if !p.Standard && p.files == nil {
		if err := refuseForeignFiles(p); err != nil {
			return err
		}
		var files []*file
		for _, name := range p.GoFiles {
			f, err := l.parseFile(filepath.Join(p.Dir, name))
			if err != nil {
				return err
			}
			files = append(files, f)
		}
		p.files = files
	}
	if p.Error != nil {
		return errors.New(strings.TrimPrefix(p.Error.Pos+": "+p.Error.Err, ": "))
	}
	return nil
}

func (l *loader) parseFile(path string) (*file, error) {
	src, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return l.parseSource(path, src)
}

func (l *loader) parseSource(path string, src []byte) (*file, error) {
	src = plainText(src)
	syntax, err := parser.ParseFile(l.fset, path, src, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	f := &file{syntax, path, src}
	return f, l.refuseDirectives(f)
}

// plainText removes a byte order mark, which is allowed only at the top of a
// file, and carriage returns, which the parser leaves out of a comment's length.
func plainText(src []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(src, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
}

// check type-checks p, whose imports have been checked.
func (l *loader) check(p *pkg) error {
	if p.types != nil {
		return nil
	}
	var goVersion string
	if p.Module != nil {
		goVersion = "go" + cmp.Or(p.Module.GoVersion, "1.16") // the go command's default
	}
	var syntax []*ast.File
	for _, f := range p.files {
		syntax = append(syntax, f.File)
	}
	checked, err := l.config(goVersion).Check(p.ImportPath, l.fset, syntax, l.info)
	if err != nil {
		return err
	}
	p.types = checked
	p.initOrder = slices.Clone(l.info.InitOrder)
	l.index(p)
	return nil
}

func (l *loader) config(goVersion string) *types.Config {
	return &types.Config{Importer: l, GoVersion: goVersion, Sizes: types.SizesFor("gc", l.env.GOARCH)}
}

// Import implements [types.Importer].
func (l *loader) Import(path string) (*types.Package, error) {
	switch p := l.pkgs[path]; {
	case p != nil && p.types != nil:
		return p.types, nil
	case p == nil || !p.Standard:
		return nil, errors.New("go list did not find it")
	}
	return l.std.Import(path)
}

// isStd reports whether obj belongs to the standard library.
func (l *loader) isStd(obj types.Object) bool {
	if obj == nil || obj.Pkg() == nil {
		return false
	}
	p := l.pkgs[obj.Pkg().Path()]
	return p != nil && p.Standard
}

// where names a place in the source, for a message.
func (l *loader) where(pos token.Pos) string {
	return l.fset.PositionFor(pos, false).String()
}
