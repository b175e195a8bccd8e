package bundle

import (
	"go/ast"
	"go/types"
)

// A liveType is a named or struct type that kept code declares.
type liveType struct {
	name    *types.TypeName        // nil for an unnamed struct
	methods map[string]*types.Func // the method set of a pointer to it, by Id
	members []member               // its own and embedded ones, hidden or not
}

// A member is a field or method, found through depth embedded fields.
type member struct {
	types.Object
	depth int
}

func newLiveType(t types.Type) *liveType {
	live := &liveType{methods: map[string]*types.Func{}, members: membersOf(t)}
	if named, ok := t.(*types.Named); ok {
		live.name = named.Obj()
	}
	for sel := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		live.methods[sel.Obj().Id()] = sel.Obj().(*types.Func)
	}
	return live
}

func membersOf(t types.Type) []member {
	var members []member
	seen := map[*types.Named]bool{}
	level := []types.Type{t}
	for depth := 0; len(level) > 0; depth++ {
		var embedded []types.Type
		for _, t := range level {
			if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
				t = pointer.Elem()
			}
			if named, ok := types.Unalias(t).(*types.Named); ok {
				if seen[named.Origin()] {
					continue
				}
				seen[named.Origin()] = true
				for method := range named.Origin().Methods() {
					members = append(members, member{method, depth})
				}
			}
			switch t := t.Underlying().(type) {
			case *types.Interface:
				for method := range t.Methods() {
					members = append(members, member{method, depth})
				}
			case *types.Struct:
				for field := range t.Fields() {
					members = append(members, member{field, depth})
					if field.Embedded() {
						embedded = append(embedded, field.Type())
					}
				}
			}
		}
		level = embedded
	}
	return members
}

// keepDynamicMethods keeps the methods that are needed although no selector names them.
func (s *selection) keepDynamicMethods() error {
	var stdContracts []contract
	for p := range s.linked {
		contracts, err := s.contractsIn(p)
		if err != nil {
			return err
		}
		stdContracts = append(stdContracts, contracts...)
	}
	s.reflects = s.reflects || s.links("text/template", "net/rpc")

	for _, d := range s.trimmable {
		if s.mustStay(s.info.Defs[d.node.(*ast.Field).Names[0]]) {
			s.keep(d)
		}
	}
	for _, t := range s.live {
		if s.isCallable(t) {
			// The standard library may call any method of its own interfaces.
			for _, method := range t.methodsFor(stdContracts) {
				s.keepMember(method)
			}
			for _, method := range t.methodsFor(s.contracts) {
				if s.called[method.Id()] {
					s.keepMember(method)
				} else if s.mustStay(method) {
					s.keepUncalled(method)
				}
			}
		}
		for _, method := range t.methods {
			if s.reflects && method.Exported() {
				s.keepMember(method)
			}
		}
		s.keepHiders(t)
	}
	return nil
}

// methodsFor returns the methods with which t may meet any of the contracts.
func (t *liveType) methodsFor(contracts []contract) []*types.Func {
	var methods []*types.Func
	for _, c := range contracts {
		if c.mayBeMetBy(t) {
			for _, required := range c {
				methods = append(methods, t.methods[required.id])
			}
		}
	}
	return methods
}

// keepMember keeps a field or method of a live type, which may have it from an
// embedded interface.
func (s *selection) keepMember(obj types.Object) {
	if isInterfaceMethod(obj) {
		s.want(obj)
	}
	s.keep(s.declOf[generic(obj)])
}

// keepUncalled keeps a field or method that matters only because it exists. A
// library's method becomes a stub, until something calls it.
func (s *selection) keepUncalled(obj types.Object) {
	if isInterfaceMethod(obj) {
		s.wanted[obj.Id()] = true
	}
	if d := s.declOf[generic(obj)]; d != nil && !s.kept[d] {
		s.keep(d)
		s.stubs[d] = d.pkg != s.main() && s.mode == thorough
	}
}

// isCallable reports whether a value of type t may be held by an interface.
func (s *selection) isCallable(t *liveType) bool {
	return t.name == nil || s.granted[grant{t.name, callable}] || s.reflects || s.mode == cautious
}

// mustStay reports whether kept interfaces keep their methods of this name.
// Deciding by name keeps one interface assignable to another.
func (s *selection) mustStay(method types.Object) bool {
	return s.wanted[method.Id()] || s.reflects || s.mode == cautious
}

// keepHiders keeps each member that stops a method from being promoted to t.
func (s *selection) keepHiders(t *liveType) {
	deepest := map[string]int{}
	for _, m := range t.members {
		if _, ok := m.Object.(*types.Func); ok && s.survives(m.Object) {
			deepest[m.Id()] = m.depth
		}
	}
	for _, m := range t.members {
		if depth, ok := deepest[m.Id()]; ok && m.depth <= depth {
			s.keepUncalled(m.Object)
		}
	}
}

// survives reports whether the bundle has a given member of a live type.
func (s *selection) survives(obj types.Object) bool {
	if isInterfaceMethod(obj) {
		return s.isStd(obj) || s.mustStay(obj)
	}
	d := s.declOf[generic(obj)]
	return d == nil || s.kept[d]
}

// wantTested keeps all methods of any interface that n may test a value against,
// because more values would pass the test if it had fewer methods.
func (s *selection) wantTested(n ast.Node) {
	switch n := n.(type) {
	case *ast.TypeAssertExpr:
		s.wantAll(s.info.TypeOf(n.Type))
	case *ast.CaseClause:
		for _, e := range n.List {
			if tv := s.info.Types[e]; tv.IsType() {
				s.wantAll(tv.Type)
			}
		}
	case *ast.Ident: // generic code may assert to its type parameter
		for arg := range s.info.Instances[n].TypeArgs.Types() {
			s.wantAll(arg)
		}
	}
	if e, ok := n.(ast.Expr); ok { // errors.As takes a pointer to the interface
		if pointer, ok := s.info.TypeOf(e).(*types.Pointer); ok {
			s.wantAll(pointer.Elem())
		}
	}
}

// want keeps the methods that have this method's name in all kept interfaces, to be called.
func (s *selection) want(method types.Object) {
	s.wanted[method.Id()] = true
	s.called[method.Id()] = true
}

// wantAll keeps every method of t, if it is an interface, though nothing may call them.
func (s *selection) wantAll(t types.Type) {
	if _, isParam := types.Unalias(t).(*types.TypeParam); t == nil || isParam {
		return
	}
	if iface, ok := t.Underlying().(*types.Interface); ok {
		for method := range iface.Methods() {
			s.wanted[method.Id()] = true
		}
	}
}

// wantExported keeps the exported methods of t, if it is an interface.
func (s *selection) wantExported(t types.Type) {
	if iface, ok := t.Underlying().(*types.Interface); ok {
		for method := range iface.Methods() {
			if method.Exported() {
				s.want(method)
			}
		}
	}
}

// findsMethods reports whether obj, of the standard library, lets a program
// discover methods that it does not name.
func findsMethods(obj types.Object) bool {
	switch obj.Name() {
	case "Method", "Methods", "MethodByName", "NumMethod", "Implements":
		return obj.Pkg().Path() == "reflect"
	}
	return false
}
