package rangefunc

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
)

// namesIn returns the identifiers under root.
func namesIn(root ast.Node) map[string]bool {
	names := map[string]bool{}
	for n := range ast.Preorder(root) {
		if id, ok := n.(*ast.Ident); ok {
			names[id.Name] = true
		}
	}
	return names
}

func (r *rewriter) findImports() {
	scope := r.Info.Scopes[r.Syntax]
	for _, name := range scope.Names() {
		if imported, ok := scope.Lookup(name).(*types.PkgName); ok {
			r.imports[imported.Imported().Path()] = name
		}
	}
}

// fresh returns a name like base for a local of the current declaration.
func (r *rewriter) fresh(base string) string { return r.claim(base, r.inDecl) }

// freshInFile returns a name like base that no declaration uses.
func (r *rewriter) freshInFile(base string) string { return r.claim(base, r.inFile) }

// claim adds to taken a name like base that was not in it, and hides nothing.
func (r *rewriter) claim(base string, taken map[string]bool) string {
	name := base
	for i := 2; ; i++ {
		_, global := r.Info.Scopes[r.Syntax].LookupParent(name, token.NoPos)
		if global == nil && !taken[name] {
			r.inDecl[name] = true
			r.inFile[name] = true
			return name
		}
		name = fmt.Sprint(base, i)
	}
}

// reveal makes obj visible at pos, by renaming the locals that hide it there.
func (r *rewriter) reveal(obj types.Object, pos token.Pos) {
	scope := r.Package.Scope().Innermost(pos)
	for {
		found, hider := scope.LookupParent(obj.Name(), pos)
		if hider == nil || hider.Pos() == obj.Pos() || found == r.Package.Scope() || found == r.Info.Scopes[r.Syntax] {
			return
		}
		if r.renamed[hider.Pos()] == "" {
			r.renamed[hider.Pos()] = r.fresh(hider.Name())
		}
		scope = found.Parent()
	}
}

func (r *rewriter) revealPredeclared(pos token.Pos, names ...string) {
	for _, name := range names {
		r.reveal(types.Universe.Lookup(name), pos)
	}
}

// renameLocals goes by place, because the variable of a type switch is a
// different object in each clause.
func (r *rewriter) renameLocals() {
	for n := range ast.Preorder(r.Syntax) {
		id, ok := n.(*ast.Ident)
		if !ok {
			continue
		}
		declared := id.Pos()
		if obj := r.Info.Uses[id]; obj != nil {
			declared = obj.Pos()
		}
		if name := r.renamed[declared]; name != "" {
			r.replace(id.Pos(), id.End(), name)
		}
	}
}

// spell returns t as it must be written at pos.
func (r *rewriter) spell(t types.Type, pos token.Pos) string {
	r.revealNames(t, pos)
	return types.TypeString(t, r.qualifier)
}

// revealNames reveals each name in the written form of t.
func (r *rewriter) revealNames(t types.Type, pos token.Pos) {
	for _, part := range partsOf(t) {
		r.revealNames(part, pos)
	}
	switch t := t.(type) {
	case *types.Basic:
		if predeclared := types.Universe.Lookup(t.Name()); predeclared != nil {
			r.reveal(predeclared, pos)
		}
	case interface{ Obj() *types.TypeName }:
		if qualifier := r.qualifier(t.Obj().Pkg()); qualifier == "" {
			r.reveal(t.Obj(), pos)
		} else if imported := r.Info.Scopes[r.Syntax].Lookup(qualifier); imported != nil {
			r.reveal(imported, pos)
		}
	}
}

// partsOf returns the types that the written form of t has directly within it.
func partsOf(t types.Type) []types.Type {
	var parts []types.Type
	switch t := t.(type) {
	case interface{ TypeArgs() *types.TypeList }:
		for arg := range t.TypeArgs().Types() {
			parts = append(parts, arg)
		}
	case *types.Map:
		parts = append(parts, t.Key(), t.Elem())
	case interface{ Elem() types.Type }:
		parts = append(parts, t.Elem())
	case *types.Signature:
		parts = append(parts, t.Params(), t.Results())
	case *types.Tuple:
		for v := range t.Variables() {
			parts = append(parts, v.Type())
		}
	case *types.Struct:
		for field := range t.Fields() {
			parts = append(parts, field.Type())
		}
	case *types.Interface:
		for method := range t.ExplicitMethods() {
			parts = append(parts, method.Type())
		}
		for embedded := range t.EmbeddedTypes() {
			parts = append(parts, embedded)
		}
	}
	return parts
}

// qualifier returns the name of p in the file. A loop's variable may have its
// type from a package that the file does not import yet.
func (r *rewriter) qualifier(p *types.Package) string {
	if p == nil || p == r.Package {
		return ""
	}
	if r.imports[p.Path()] == "" {
		r.imports[p.Path()] = r.freshInFile(p.Name())
		r.missing = append(r.missing, r.imports[p.Path()]+" "+strconv.Quote(p.Path()))
	}
	return r.imports[p.Path()]
}

func (r *rewriter) addImports() {
	end := r.Syntax.Name.End()
	for _, spec := range r.missing {
		r.replace(end, end, "\n\nimport "+spec)
	}
}
