package bundle

import (
	"fmt"
	"go/types"
)

// entryPoints returns what the judge will use: the declarations named in keep,
// each type with its methods, or else main.
func entryPoints(p *pkg, keep []string) ([]types.Object, error) {
	if len(keep) == 0 {
		if p.Name != "main" {
			return nil, fmt.Errorf("%s is not a main package; to bundle some of its declarations, name them with -keep", p.ImportPath)
		}
		main, ok := p.types.Scope().Lookup("main").(*types.Func)
		if !ok {
			return nil, fmt.Errorf("%s has no function main; to bundle other declarations, name them with -keep", p.ImportPath)
		}
		return []types.Object{main}, nil
	}
	var entries []types.Object
	for _, name := range keep {
		obj := p.types.Scope().Lookup(name)
		if obj == nil {
			return nil, fmt.Errorf("%s declares no %s to keep", p.ImportPath, name)
		}
		entries = append(entries, obj)
		if _, isType := obj.(*types.TypeName); isType {
			for method := range types.NewMethodSet(pointerUnlessInterface(obj.Type())).Methods() {
				entries = append(entries, method.Obj())
			}
		}
	}
	return entries, nil
}

func pointerUnlessInterface(t types.Type) types.Type {
	if types.IsInterface(t) {
		return t
	}
	return types.NewPointer(t)
}

// selectProgram selects what the entry points need, and what runs whether or
// not anything refers to it.
func selectProgram(l *loader, pkgs []*pkg, entries []types.Object, mode pruning) (*selection, error) {
	s := newSelection(l, pkgs, mode)
	for _, obj := range entries {
		s.use(obj)
		s.allow(obj.Type(), public) // the judge may print a result
	}
	for _, p := range pkgs {
		for _, d := range p.decls {
			if l.hasEffects(d) {
				s.keep(d)
			}
		}
	}
	return s, s.complete()
}
