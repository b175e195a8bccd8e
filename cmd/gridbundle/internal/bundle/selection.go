package bundle

import (
	"go/ast"
	"go/types"
	"iter"
	"slices"
)

// An interfaceMode says whether unexported methods that nothing calls may be
// dropped from interfaces.
type interfaceMode int

const (
	trimInterfaces interfaceMode = iota
	wholeInterfaces
)

// A selection is the least set of decls that holds its roots and all that they
// can reach. It grows from nothing, so no method is kept by its own imports.
type selection struct {
	*loader
	order []*pkg // of initialisation; the main package is last
	mode  interfaceMode

	kept    map[*decl]bool
	pending []*decl       // kept, but not yet read
	linked  map[*pkg]bool // the standard packages that kept code depends on

	live      []*liveType
	contracts []contract
	trimmable []*decl         // the optional methods of kept interfaces
	wanted    map[string]bool // unexported interface methods that must stay, by Id
	reflects  bool            // whether methods can be found by reflection
}

// roots returns what runs whether or not anything refers to it.
func (l *loader) roots(pkgs []*pkg) []*decl {
	main := pkgs[len(pkgs)-1]
	roots := []*decl{l.declOf[main.types.Scope().Lookup("main")]}
	for _, p := range pkgs {
		for _, d := range p.decls {
			if l.hasEffects(d) {
				roots = append(roots, d)
			}
		}
	}
	return roots
}

func selectFrom(l *loader, order []*pkg, roots []*decl, mode interfaceMode) (*selection, error) {
	s := &selection{
		loader: l, order: order, mode: mode,
		kept: map[*decl]bool{}, linked: map[*pkg]bool{}, wanted: map[string]bool{},
	}
	s.contracts = []contract{contractOf(types.Universe.Lookup("error").Type())}
	s.link("runtime")
	for _, path := range s.blankImports() {
		s.link(path)
	}
	for _, d := range roots {
		s.keep(d)
	}
	for len(s.pending) > 0 {
		for len(s.pending) > 0 {
			d := s.pending[0]
			s.pending = s.pending[1:]
			s.read(d)
		}
		if err := s.keepDynamicMethods(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *selection) main() *pkg        { return s.order[len(s.order)-1] }
func (s *selection) libraries() []*pkg { return s.order[:len(s.order)-1] }

// decls yields the kept decls of pkgs in source order.
func (s *selection) decls(pkgs ...*pkg) iter.Seq[*decl] {
	return func(yield func(*decl) bool) {
		for _, p := range pkgs {
			for _, d := range p.decls {
				if s.kept[d] && !yield(d) {
					return
				}
			}
		}
	}
}

// files returns the files of p that hold kept decls.
func (s *selection) files(p *pkg) []*file {
	var files []*file
	for d := range s.decls(p) {
		files = append(files, d.file)
	}
	return slices.Compact(files)
}

func (s *selection) keep(d *decl) {
	if d != nil && !s.kept[d] {
		s.kept[d] = true
		s.pending = append(s.pending, d)
	}
}

func (s *selection) link(path string) {
	if p := s.pkgs[path]; p != nil {
		s.addWithImports(s.linked, p)
	}
}

func (s *selection) links(paths ...string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return s.linked[s.pkgs[path]] })
}

// read keeps what d refers to, and notes its types and interfaces.
func (s *selection) read(d *decl) {
	for _, earlier := range d.earlier {
		s.keep(earlier)
	}
	s.trimmable = append(s.trimmable, d.optional...)
	s.inspect(d, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Ident:
			s.use(s.info.Uses[n])
		case *ast.TypeSpec:
			if !n.Assign.IsValid() && n.Name.Name != "_" {
				s.live = append(s.live, newLiveType(s.info.Defs[n.Name].Type()))
			}
		case *ast.StructType:
			s.live = append(s.live, newLiveType(s.info.TypeOf(n)))
		case *ast.InterfaceType:
			s.contracts = append(s.contracts, contractOf(s.info.TypeOf(n)))
			if spec, ok := d.node.(*ast.TypeSpec); !ok || spec.Type != n || spec.Assign.IsValid() || d.pkg == s.main() {
				s.wantAll(s.info.TypeOf(n))
			}
		}
		s.wantTested(n)
	})
}

func (s *selection) use(obj types.Object) {
	switch {
	case obj == nil:
	case s.isStd(obj):
		s.link(obj.Pkg().Path())
		s.reflects = s.reflects || findsMethods(obj)
	case isInterfaceMethod(obj):
		s.wanted[obj.Id()] = true
	default:
		s.keep(s.declOf[generic(obj)])
	}
}
