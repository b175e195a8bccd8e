package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Only its own package can name an unexported field, so kept code shows every
// use of one. Three parts of a library's declarations lie dormant until a
// certain use of a field is seen, and are cut if it never is:
//
//	f T                    in a struct, until f is mentioned
//	x.f = v, or T{f: v}    until f is read
//	if x.f != nil { ... }  until f is set

// A useKind is a way to use a field.
type useKind int

const (
	mentioned useKind = iota
	read
	set
)

type fieldUse struct {
	field *types.Var
	kind  useKind
}

// A part is a field's declaration, a store or a branch within a kept decl.
type part struct {
	node ast.Node
	decl *decl
}

// note records a use of a field, and wakes what waited for it.
func (s *selection) note(field *types.Var, kind useKind) {
	use := fieldUse{field.Origin(), kind}
	if s.fieldUses[use] {
		return
	}
	s.fieldUses[use] = true
	for _, p := range s.waiting[use] {
		s.wake(p)
	}
}

// needField keeps a field with all its stores and tests.
func (s *selection) needField(field *types.Var) {
	s.note(field, mentioned)
	s.note(field, read)
	s.note(field, set)
}

func (s *selection) needFields(t *types.Struct) {
	if t == nil {
		return
	}
	for field := range t.Fields() {
		s.needField(field)
	}
}

// postpone leaves p dormant until one of the uses is seen.
func (s *selection) postpone(p part, until ...fieldUse) {
	if s.mode == cautious || slices.ContainsFunc(until, func(use fieldUse) bool { return s.fieldUses[use] }) {
		return
	}
	s.dormant[p.node] = p.decl
	for _, use := range until {
		s.waiting[use] = append(s.waiting[use], p)
	}
}

func (s *selection) wake(p part) {
	if s.dormant[p.node] != nil {
		delete(s.dormant, p.node)
		s.pending = append(s.pending, p)
	}
}

// postponeChildren finds the parts that stand directly in n.
func (s *selection) postponeChildren(d *decl, n ast.Node) {
	switch n := n.(type) {
	case *ast.TypeSpec:
		if fields, ok := n.Type.(*ast.StructType); ok && !n.Assign.IsValid() && n == d.node {
			s.postponeFields(d, fields)
		}
	case *ast.CompositeLit:
		for _, element := range n.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				s.postponeStore(part{pair, d}, pair.Key, pair.Value)
			}
		}
	case *ast.BlockStmt:
		s.postponeStatements(d, n.List)
	case *ast.CaseClause:
		s.postponeStatements(d, n.Body)
	}
}

func (s *selection) postponeFields(d *decl, fields *ast.StructType) {
	for _, line := range fields.Fields.List {
		var until []fieldUse
		for _, name := range line.Names {
			if field := s.info.Defs[name].(*types.Var); s.isPrivate(field) {
				until = append(until, fieldUse{field, mentioned})
			}
		}
		if len(until) > 0 && len(until) == len(line.Names) {
			s.postpone(part{line, d}, until...)
		}
	}
}

func (s *selection) postponeStatements(d *decl, list []ast.Stmt) {
	for _, stmt := range list {
		switch stmt := stmt.(type) {
		case *ast.AssignStmt:
			if stmt.Tok == token.ASSIGN && len(stmt.Lhs) == 1 {
				s.postponeStore(part{stmt, d}, stmt.Lhs[0], stmt.Rhs[0])
			}
		case *ast.IfStmt:
			if field := s.guardOf(stmt.Cond); field != nil && stmt.Init == nil && stmt.Else == nil {
				s.postpone(part{stmt, d}, fieldUse{field, set})
			}
		}
	}
}

func (s *selection) postponeStore(p part, target, value ast.Expr) {
	field := s.privateField(target)
	if field == nil || !s.uncompared[field] || !isInert(target) || !isInert(value) {
		return
	}
	if isBasic(field.Type()) {
		return // it pulls in nothing, and may be there to keep the compiler from dropping a load
	}
	s.noteStore(target, value) // a branch that tests the field may be its only reader
	s.postpone(p, fieldUse{field, read})
}

// guardOf returns a field that must have been set for cond to hold, or nil.
func (s *selection) guardOf(cond ast.Expr) *types.Var {
	test, isBinary := ast.Unparen(cond).(*ast.BinaryExpr)
	switch {
	case !isBinary && isInert(cond):
		return s.privateField(cond)
	case isBinary && test.Op == token.NEQ && s.info.Types[test.Y].IsNil() && isInert(test.X):
		return s.privateField(test.X)
	case isBinary && test.Op == token.LAND:
		return s.guardOf(test.X)
	}
	return nil
}

// isInert reports whether evaluating e does nothing, unless it follows a nil pointer.
func isInert(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident, *ast.BasicLit, *ast.FuncLit:
		return true
	case *ast.SelectorExpr:
		return isInert(e.X)
	case *ast.UnaryExpr:
		return e.Op != token.ARROW && isInert(e.X)
	case *ast.KeyValueExpr:
		return isInert(e.Key) && isInert(e.Value)
	case *ast.CompositeLit:
		return !slices.ContainsFunc(e.Elts, func(element ast.Expr) bool { return !isInert(element) })
	}
	return false
}

// isPrivate reports whether field is one that the bundle can do without.
func (s *selection) isPrivate(field *types.Var) bool {
	return s.declaredFields[field.Origin()] && !field.Exported() && !field.Embedded() && field.Name() != "_" && field.Pkg() != s.main().types
}

// privateField returns the private field that a selector or a literal's key names, or nil.
func (s *selection) privateField(e ast.Expr) *types.Var {
	if field, ok := s.info.Uses[lastName(e)].(*types.Var); ok && s.isPrivate(field) {
		return field.Origin()
	}
	return nil
}

// lastName returns the f of f or x.f, or nil.
func lastName(e ast.Expr) *ast.Ident {
	if sel, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		return sel.Sel
	}
	id, _ := ast.Unparen(e).(*ast.Ident)
	return id
}
