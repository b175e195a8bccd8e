package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
)

// perIterationLoops is the version from which each iteration of a loop has its
// own variables. A file can have only one of the two meanings.
const perIterationLoops = "go1.22"

// refuseSharedLoopVars fails if a file for an older Go captures a loop variable, whose meaning would change.
func (s *selection) refuseSharedLoopVars() error {
	for d := range s.decls(s.order...) {
		written := s.info.FileVersions[d.file.File]
		if !isBefore(written, perIterationLoops) {
			continue
		}
		if ids := s.escapingLoopVars(d); len(ids) > 0 {
			return fmt.Errorf("%s: cannot bundle the loop variable %s: this file is written for %s, where iterations share it, and from %s on they do not",
				s.where(ids[0].Pos()), ids[0].Name, version.Lang(written), perIterationLoops)
		}
	}
	return nil
}

// escapingLoopVars returns the uses in d that may keep a loop's variable beyond
// its iteration: those in a closure, and those that take its address.
func (s *selection) escapingLoopVars(d *decl) []*ast.Ident {
	loopVars := map[types.Object]bool{}
	declare := func(names ...ast.Expr) {
		for _, name := range names {
			if id, ok := name.(*ast.Ident); ok && s.info.Defs[id] != nil {
				loopVars[s.info.Defs[id]] = true
			}
		}
	}
	var escaping []*ast.Ident
	escape := func(id *ast.Ident) {
		if loopVars[s.info.Uses[id]] {
			escaping = append(escaping, id)
		}
	}
	s.inspect(d, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.RangeStmt:
			declare(n.Key, n.Value)
		case *ast.ForStmt:
			if init, ok := n.Init.(*ast.AssignStmt); ok {
				declare(init.Lhs...)
			}
		case *ast.FuncLit: // its own loops have not been seen yet
			for inner := range ast.Preorder(n.Body) {
				if id, ok := inner.(*ast.Ident); ok {
					escape(id)
				}
			}
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				escape(s.variableHolding(n.X))
			}
		case *ast.SliceExpr:
			escape(s.variableInline(n.X))
		case *ast.SelectorExpr:
			if s.takesAddress(n) {
				escape(s.variableHolding(n.X))
			}
		}
	})
	return escaping
}

// variableHolding returns the variable that e is, or is a part of, or nil.
func (l *loader) variableHolding(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		if l.qualifier(e) == nil {
			return l.variableInline(e.X)
		}
	case *ast.IndexExpr:
		return l.variableInline(e.X)
	}
	return nil
}

// variableInline is like variableHolding, but returns nil if e is a pointer, a
// slice or a string, whose contents are stored elsewhere.
func (l *loader) variableInline(e ast.Expr) *ast.Ident {
	switch t := l.info.TypeOf(e).Underlying().(type) {
	case *types.Pointer, *types.Slice:
		return nil
	case *types.Basic:
		if t.Kind() == types.String {
			return nil
		}
	}
	return l.variableHolding(e)
}

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}
