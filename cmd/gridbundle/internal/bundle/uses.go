package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

// findUses records how n uses fields, variables and labels. It must see a node
// before that node's children.
func (s *selection) findUses(n ast.Node) {
	switch n := n.(type) {
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			if len(n.Rhs) == len(n.Lhs) {
				s.noteStore(target, n.Rhs[i])
			} else {
				s.noteStore(target, nil)
			}
			s.overwritten[lastName(target)] = n.Tok == token.ASSIGN || n.Tok == token.DEFINE
		}
	case *ast.KeyValueExpr:
		if key, ok := n.Key.(*ast.Ident); ok && s.privateField(key) != nil {
			s.noteStore(key, n.Value)
			s.overwritten[key] = true
		}
	case *ast.RangeStmt:
		s.noteStore(n.Key, nil)
		s.noteStore(n.Value, nil)
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			s.noteStore(n.X, nil)
		}
	case *ast.SelectorExpr:
		if s.takesAddress(n) {
			s.noteStore(n.X, nil)
		}
	case *ast.Field: // a parameter need not be used
		for _, name := range n.Names {
			s.usedLocals[name.Pos()] = true
		}
	case *ast.Ident:
		s.noteName(n)
	}
}

// noteStore records that target is given a value, which is nil if unknown.
func (s *selection) noteStore(target, value ast.Expr) {
	field := s.privateField(target)
	if field == nil {
		return
	}
	given := s.info.Types[value]
	isFalse := isBasic(field.Type()) && given.Value != nil && given.Value.String() == "false"
	if !given.IsNil() && !isFalse {
		s.note(field, set)
	}
}

func (s *selection) noteName(id *ast.Ident) {
	field := s.privateField(id)
	if field != nil {
		s.note(field, mentioned)
	}
	switch obj := s.info.Uses[id]; {
	case obj == nil || s.overwritten[id]:
	case field != nil:
		s.note(field, read)
	default:
		s.usedLocals[obj.Pos()] = true
	}
}

// wakeRequired wakes the parts that the bundle needs although no use of a field calls for them.
func (s *selection) wakeRequired() {
	byPlace := func(a, b ast.Node) int { return int(a.Pos() - b.Pos()) }
	for _, n := range slices.SortedFunc(maps.Keys(s.dormant), byPlace) {
		if d := s.dormant[n]; s.reflects || s.aligns || s.holdsLastUse(n) || s.isLastField(d, n) {
			s.wake(part{n, d})
		}
	}
}

// holdsLastUse reports whether a variable or label would go unused without n, which Go forbids.
func (s *selection) holdsLastUse(n ast.Node) bool {
	return s.mentions(n, func(obj types.Object) bool {
		switch obj.(type) {
		case *types.Var, *types.Label:
			within := n.Pos() <= obj.Pos() && obj.Pos() < n.End()
			return !within && !isMember(obj) && !isPackageLevel(obj) && !s.usedLocals[obj.Pos()]
		}
		return false
	})
}

// isLastField reports whether n is a field of d, a struct that has no other
// left. Pointers to empty structs need not differ.
func (s *selection) isLastField(d *decl, n ast.Node) bool {
	if _, ok := n.(*ast.Field); !ok {
		return false
	}
	fields := d.node.(*ast.TypeSpec).Type.(*ast.StructType).Fields.List
	return !slices.ContainsFunc(fields, func(f *ast.Field) bool {
		return s.dormant[f] == nil && !mayBeEmpty(s.info.TypeOf(f.Type))
	})
}

// mayBeEmpty reports whether a value of type t could take no memory.
func mayBeEmpty(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Array:
		return t.Len() == 0 || mayBeEmpty(t.Elem())
	case *types.Struct:
		return !slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return !mayBeEmpty(f.Type()) })
	}
	return shapeOf(t) == anyShape
}

// neverComparable reports whether == is forbidden on t, whatever its type arguments.
func neverComparable(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Slice, *types.Map, *types.Signature:
		return true
	case *types.Array:
		return neverComparable(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return neverComparable(f.Type()) })
	}
	return false
}
