package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"unicode"

	"github.com/gridkit/gridkit/cmd/gridbundle/internal/standin"
)

// standInPath is the import path of the stand-ins. No module can have it.
const standInPath = "gridbundle's stand-ins"

const constraintsPath = "golang.org/x/exp/constraints"

// withStandIns returns pkgs with the stand-ins before them, and a view of l in
// which every name of something that target lacks refers to its stand-in.
// From there on, the stand-ins are a library like any other.
func (l *loader) withStandIns(pkgs []*pkg, target string) (*loader, []*pkg, error) {
	standIns, err := l.loadStandIns()
	if err != nil {
		return nil, nil, err
	}
	pkgs = append([]*pkg{standIns}, pkgs...)
	info := *l.info
	info.Uses = maps.Clone(info.Uses)
	qualifier := types.NewPkgName(token.NoPos, nil, standIns.Name, standIns.types)
	for _, p := range pkgs {
		for _, f := range p.files {
			for n := range ast.Preorder(f.File) {
				switch n := n.(type) {
				case *ast.SelectorExpr:
					if l.standIn(n.Sel, target) != nil {
						info.Uses[n.X.(*ast.Ident)] = qualifier
					}
				case *ast.Ident:
					if replacement := l.standIn(n, target); replacement != nil {
						info.Uses[n] = replacement
					}
				}
			}
		}
	}
	view := *l
	view.info = &info
	return &view, pkgs, nil
}

// standIn returns what must replace id in a bundle for target, or nil.
func (l *loader) standIn(id *ast.Ident, target string) types.Object {
	obj := l.info.Uses[id]
	if obj == nil || !isPackageLevel(obj) {
		return nil
	}
	if path := obj.Pkg().Path(); path != constraintsPath && !isBefore(target, standin.Since[path]) {
		return nil
	}
	return l.pkgs[standInPath].types.Scope().Lookup(withInitial(unicode.ToUpper, obj.Pkg().Name()) + obj.Name())
}

func (l *loader) loadStandIns() (*pkg, error) {
	if p := l.pkgs[standInPath]; p != nil {
		return p, nil
	}
	f, err := l.parseSource("standin.go", standin.Source)
	if err != nil {
		return nil, err
	}
	p := &pkg{listing: listing{ImportPath: standInPath, Name: f.Name.Name}, files: []*file{f}}
	for _, spec := range f.Imports {
		p.Imports = append(p.Imports, importPath(spec))
	}
	if err := l.loadStd(p.Imports); err != nil {
		return nil, err
	}
	if err := l.check(p); err != nil {
		return nil, err
	}
	l.pkgs[standInPath] = p
	return p, nil
}
