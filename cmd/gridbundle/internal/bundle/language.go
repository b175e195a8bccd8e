package bundle

import (
	"go/ast"
	"go/types"
	"go/version"
	"runtime"
	"slices"
	"strings"
)

// The versions of the language changes that the type checker accepts for any Go.
const (
	genericAliases       = "go1.24"
	recursiveConstraints = "go1.26"
	widerInference       = "go1.27"
)

// languageLacks finds the language features in out that target lacks, other than a range over a function.
func languageLacks(s *selection, out *output, target string) ([]lack, error) {
	if own := version.Lang(runtime.Version()); own != "" && !isBefore(target, own) {
		return nil, nil // verify has done this, and the checker rejects versions newer than itself
	}
	r, err := replicate(s, out, slices.MaxFunc([]string{target, rangeOverFunc}, version.Compare))
	if err != nil {
		return nil, err
	}
	var lacks []lack
	for _, fault := range r.faults {
		if strings.Contains(fault.Msg, "go1.") { // verify reports the others better
			lacks = append(lacks, lack{r.origin(fault.Pos), fault.Msg})
		}
	}
	require := func(id *ast.Ident, feature, since string) {
		if isBefore(target, since) {
			lacks = append(lacks, requires(r.origin(id.Pos()), feature+" "+id.Name, since))
		}
	}
	var specs []*ast.TypeSpec
	for n := range ast.Preorder(r.syntax) {
		if spec, ok := n.(*ast.TypeSpec); ok {
			specs = append(specs, spec)
			if spec.Assign.IsValid() && spec.TypeParams != nil {
				require(spec.Name, "the generic alias", genericAliases)
			}
		}
		for _, e := range r.newlyInferred(n) {
			if id, written := withoutTypeArgs(e); written < r.got.Instances[id].TypeArgs.Len() {
				require(id, "leaving out the type arguments of", widerInference)
			}
		}
	}
	for _, id := range r.constraintCycles(specs) {
		require(id, "a constraint that leads back to", recursiveConstraints)
	}
	return lacks, nil
}

// constraintCycles returns the names in lists of type parameters that close a cycle of types.
// Like an older compiler, it searches depth first and in source order, because
// that compiler accepts a cycle that closes anywhere else.
func (r *replica) constraintCycles(specs []*ast.TypeSpec) (closing []*ast.Ident) {
	unvisited := map[types.Object]*ast.TypeSpec{}
	for _, spec := range specs {
		unvisited[r.got.Defs[spec.Name]] = spec
	}
	onPath := map[types.Object]bool{}
	var visit func(types.Object)
	visit = func(obj types.Object) {
		spec := unvisited[obj]
		if spec == nil || obj == nil {
			return
		}
		delete(unvisited, obj)
		onPath[obj] = true
		for n := range ast.Preorder(spec) {
			id, _ := n.(*ast.Ident)
			if onPath[r.got.Uses[id]] && id.Pos() < spec.Type.Pos() {
				closing = append(closing, id)
			}
			visit(r.got.Uses[id])
		}
		onPath[obj] = false
	}
	for _, spec := range specs {
		visit(r.got.Defs[spec.Name])
	}
	return closing
}

// newlyInferred returns the operands of n where a generic function needs all its type arguments before widerInference.
func (r *replica) newlyInferred(n ast.Node) []ast.Expr {
	switch n := n.(type) {
	case *ast.CompositeLit:
		return n.Elts
	case *ast.KeyValueExpr:
		return []ast.Expr{n.Value}
	case *ast.SendStmt:
		return []ast.Expr{n.Value}
	case *ast.CallExpr:
		if r.got.Types[n.Fun].IsType() {
			return n.Args
		}
	}
	return nil
}
