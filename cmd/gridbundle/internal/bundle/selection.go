package bundle

import (
	"go/ast"
	"go/types"
	"iter"
	"slices"
)

// A pruning says whether the libraries' interfaces may lose methods.
type pruning int

const (
	thorough pruning = iota // drop the methods that nothing calls
	cautious                // keep them all
)

// A selection is the smallest set of decls that holds the entry points and
// everything that they can reach. It starts empty and grows, so a method such as
// MarshalJSON is not kept merely because it imports encoding/json itself.
type selection struct {
	*loader
	order []*pkg // in order of initialisation; the main package is last
	mode  pruning

	kept    map[*decl]bool
	stubs   map[*decl]bool // kept methods that nothing calls, and that lose their bodies
	pending []*decl        // kept, but not yet read
	linked  map[*pkg]bool  // the standard packages that kept code depends on

	// These fields decide which methods are kept.
	live      []*liveType
	contracts []contract
	trimmable []*decl         // the optional methods of kept interfaces
	wanted    map[string]bool // the methods that the libraries' interfaces must keep, by Id
	called    map[string]bool // those of them that may be called through an interface
	reflects  bool            // whether methods can be found by reflection
	granted   map[grant]bool
	behind    map[*types.TypeName][]types.Type // the types that an interface or a type parameter may hold
}

func newSelection(l *loader, order []*pkg, mode pruning) *selection {
	s := &selection{
		loader:  l,
		order:   order,
		mode:    mode,
		kept:    map[*decl]bool{},
		stubs:   map[*decl]bool{},
		called:  map[string]bool{},
		linked:  map[*pkg]bool{},
		wanted:  map[string]bool{},
		granted: map[grant]bool{},
		behind:  map[*types.TypeName][]types.Type{},
	}
	errorType := types.Universe.Lookup("error").Type()
	s.contracts = []contract{contractOf(errorType)}
	s.wantExported(errorType)
	s.link("runtime")
	for _, path := range s.blankImports() {
		s.link(path)
	}
	return s
}

// complete keeps everything that the kept decls can reach.
func (s *selection) complete() error {
	for {
		for len(s.pending) > 0 {
			d := s.pending[0]
			s.pending = s.pending[1:]
			s.read(d)
		}
		before := len(s.wanted) + len(s.called)
		if err := s.keepDynamicMethods(); err != nil {
			return err
		}
		if len(s.pending) == 0 && len(s.wanted)+len(s.called) == before {
			return nil
		}
	}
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
	if d == nil || s.kept[d] && !s.stubs[d] {
		return
	}
	delete(s.stubs, d)
	s.kept[d] = true
	s.pending = append(s.pending, d)
	s.trimmable = append(s.trimmable, d.optional...)
	for _, earlier := range d.earlier {
		s.keep(earlier)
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

// inspect calls visit for each node of d, except those of the decls within it and
// the body of a stub.
func (s *selection) inspect(d *decl, visit func(ast.Node)) {
	ast.Inspect(d.node, func(n ast.Node) bool {
		if n == nil || n != d.node && s.declAt[n] != nil || s.stubs[d] && n == d.node.(*ast.FuncDecl).Body {
			return false
		}
		visit(n)
		return true
	})
}

// read keeps what d refers to, and records what it does with types.
func (s *selection) read(d *decl) {
	s.inspect(d, func(n ast.Node) {
		if id, ok := n.(*ast.Ident); ok {
			s.use(s.info.Uses[id])
		}
		s.findTypes(d, n)
		s.findConversions(n)
		s.wantTested(n)
	})
}

// findTypes notes the type or interface that n, a node of d, declares.
func (s *selection) findTypes(d *decl, n ast.Node) {
	spec, ok := d.node.(*ast.TypeSpec)
	isNamed := ok && spec.Type == n && !spec.Assign.IsValid()
	switch n := n.(type) {
	case *ast.TypeSpec:
		if !n.Assign.IsValid() && n.Name.Name != "_" {
			s.live = append(s.live, newLiveType(s.info.Defs[n.Name].Type()))
		}
	case *ast.StructType:
		if !isNamed {
			s.live = append(s.live, newLiveType(s.info.TypeOf(n)))
		}
	case *ast.InterfaceType:
		s.contracts = append(s.contracts, contractOf(s.info.TypeOf(n)))
		for method := range s.info.TypeOf(n).(*types.Interface).Methods() {
			// Only a library's named interface can lose methods, and not those
			// that it embeds from the standard library.
			if !isNamed || d.pkg == s.main() || s.isStd(method) {
				s.want(method)
			}
		}
	}
}

func (s *selection) use(obj types.Object) {
	switch {
	case obj == nil:
	case s.isStd(obj):
		s.link(obj.Pkg().Path())
		s.reflects = s.reflects || findsMethods(obj)
	case isInterfaceMethod(obj):
		s.want(obj)
	default:
		s.keep(s.declOf[generic(obj)])
	}
}
