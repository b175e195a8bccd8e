package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A decl is the smallest piece of source that is kept or dropped as a whole.
type decl struct {
	pkg  *pkg
	file *file
	// node is an *ast.FuncDecl, *ast.TypeSpec or *ast.ValueSpec, or the
	// *ast.Field of a method in a library's named interface.
	node     ast.Node
	isVar    bool
	declares []types.Object // at package level
	earlier  []*decl        // the constants above it, if its value depends on its position in the group
	optional []*decl        // an interface's methods that may be dropped
}

// isInit reports whether d is an init function.
func (d *decl) isInit() bool {
	fn, ok := d.node.(*ast.FuncDecl)
	return ok && fn.Recv == nil && fn.Name.Name == "init"
}

// initialisers returns the expressions that d evaluates when the program starts.
func (d *decl) initialisers() []ast.Expr {
	if !d.isVar {
		return nil
	}
	return d.node.(*ast.ValueSpec).Values
}

// index splits p into decls.
func (l *loader) index(p *pkg) {
	for _, f := range p.files {
		for _, node := range f.Decls {
			switch node := node.(type) {
			case *ast.FuncDecl:
				d := l.addDecl(p, f, node, node.Name)
				if node.Recv != nil || d.isInit() {
					d.declares = nil
				}
			case *ast.GenDecl:
				l.indexGroup(p, f, node)
			}
		}
	}
}

func (l *loader) indexGroup(p *pkg, f *file, group *ast.GenDecl) {
	var earlier []*decl
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			d := l.addDecl(p, f, spec, spec.Names...)
			d.isVar = group.Tok == token.VAR
			if !d.isVar && (len(spec.Values) == 0 || l.mentions(spec, isIota)) {
				d.earlier = slices.Clip(earlier)
			}
			earlier = append(earlier, d)
		case *ast.TypeSpec:
			l.indexType(p, f, spec)
		}
	}
}

func (l *loader) indexType(p *pkg, f *file, spec *ast.TypeSpec) {
	d := l.addDecl(p, f, spec, spec.Name)
	iface, ok := spec.Type.(*ast.InterfaceType)
	if !ok || spec.Assign.IsValid() || p.Name == "main" {
		return
	}
	for _, method := range iface.Methods.List {
		if len(method.Names) == 1 {
			d.optional = append(d.optional, l.addDecl(p, f, method))
		}
	}
}

func (l *loader) addDecl(p *pkg, f *file, node ast.Node, names ...*ast.Ident) *decl {
	d := &decl{pkg: p, file: f, node: node}
	p.decls = append(p.decls, d)
	l.declAt[node] = d
	for _, name := range names {
		if obj := l.info.Defs[name]; obj != nil && name.Name != "_" {
			l.declOf[obj] = d
			d.declares = append(d.declares, obj)
		}
	}
	return d
}

// mentions reports whether root refers to an object that match accepts.
func (l *loader) mentions(root ast.Node, match func(types.Object) bool) bool {
	for n := range ast.Preorder(root) {
		if id, ok := n.(*ast.Ident); ok && l.info.Uses[id] != nil && match(l.info.Uses[id]) {
			return true
		}
	}
	return false
}

// qualifier returns the package that sel's left side names, or nil.
func (l *loader) qualifier(sel *ast.SelectorExpr) *types.PkgName {
	id, _ := sel.X.(*ast.Ident)
	name, _ := l.info.Uses[id].(*types.PkgName)
	return name
}

// callee returns the function or builtin that call names, or else some other object or nil.
func (l *loader) callee(call *ast.CallExpr) types.Object {
	name, _ := withoutTypeArgs(call.Fun)
	return l.info.Uses[name]
}

// withoutTypeArgs returns the f of f[A, B], and the number of type arguments, which may be none.
func withoutTypeArgs(e ast.Expr) (name *ast.Ident, args int) {
	switch instance := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		return lastName(instance.X), 1
	case *ast.IndexListExpr:
		return lastName(instance.X), len(instance.Indices)
	}
	return lastName(e), 0
}

// lastName returns the f of f or x.f, or nil.
func lastName(e ast.Expr) *ast.Ident {
	if sel, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		return sel.Sel
	}
	id, _ := ast.Unparen(e).(*ast.Ident)
	return id
}

// takesAddress reports whether sel is a method that gets the address of sel.X.
func (l *loader) takesAddress(sel *ast.SelectorExpr) bool {
	method, ok := l.info.Uses[sel.Sel].(*types.Func)
	return ok && isMember(method) && isPointer(method.Signature().Recv().Type()) && !isPointer(l.info.TypeOf(sel.X))
}

func isIota(obj types.Object) bool { return obj == types.Universe.Lookup("iota") }

func isPackageLevel(obj types.Object) bool {
	return obj.Pkg() != nil && obj.Pkg().Scope().Lookup(obj.Name()) == obj
}

// isMember reports whether obj is a field or a method.
func isMember(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.IsField()
	case *types.Func:
		return obj.Signature().Recv() != nil
	}
	return false
}

func isInterfaceMethod(obj types.Object) bool {
	fn, ok := obj.(*types.Func)
	return ok && isMember(fn) && types.IsInterface(fn.Signature().Recv().Type())
}

// generic returns the declared object of which obj may be an instance.
func generic(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.Origin()
	case *types.Func:
		return obj.Origin()
	}
	return obj
}
