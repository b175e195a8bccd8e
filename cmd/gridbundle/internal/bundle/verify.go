package bundle

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
)

var errUnfaithful = errors.New("the bundle would not be the same program")

// A replica is an output, parsed and type-checked.
type replica struct {
	*selection
	out    *output
	syntax *ast.File
	types  *types.Package
	got    types.Info
	faults []types.Error
}

func replicate(s *selection, out *output, goVersion string) (*replica, error) {
	syntax, err := parser.ParseFile(s.fset, "bundle.go", out.text, parser.SkipObjectResolution)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnfaithful, err)
	}
	r := &replica{selection: s, out: out, syntax: syntax, got: types.Info{
		Types:     map[ast.Expr]types.TypeAndValue{},
		Instances: map[*ast.Ident]types.Instance{},
		Defs:      map[*ast.Ident]types.Object{},
		Uses:      map[*ast.Ident]types.Object{},
		Scopes:    map[ast.Node]*types.Scope{},
	}}
	config := s.config(goVersion)
	config.Error = func(err error) {
		var fault types.Error
		if errors.As(err, &fault) {
			r.faults = append(r.faults, fault)
		}
	}
	r.types, _ = config.Check("main", s.fset, []*ast.File{syntax}, &r.got) // the error is the first of r.faults
	return r, nil
}

// origin returns the source position that pos, in the replica, was copied from.
func (r *replica) origin(pos token.Pos) token.Pos {
	if pos < r.syntax.FileStart || pos > r.syntax.FileEnd {
		return token.NoPos
	}
	return r.out.origin(int(pos - r.syntax.FileStart))
}

// verify checks that out compiles, that each identifier in it means what it
// meant in the source, and that it starts up in the same order.
func verify(s *selection, out *output) (*replica, error) {
	r, err := replicate(s, out, "")
	if err != nil {
		return nil, err
	}
	if len(r.faults) > 0 {
		return nil, r.unfaithful(r.origin(r.faults[0].Pos), r.faults[0].Msg)
	}
	if err := r.verifyMeanings(); err != nil {
		return nil, err
	}
	return r, r.verifyStartup()
}

func (r *replica) unfaithful(pos token.Pos, why string) error {
	if pos.IsValid() {
		why = r.where(pos) + ": " + why
	}
	return fmt.Errorf("%w: %s", errUnfaithful, why)
}

func (r *replica) verifyMeanings() error {
	meant := map[token.Pos]types.Object{}
	for d := range r.decls(r.order...) {
		r.inspect(d, func(n ast.Node) {
			if id, ok := n.(*ast.Ident); ok {
				meant[id.Pos()] = r.info.Uses[id]
			}
		})
	}
	for n := range ast.Preorder(r.syntax) {
		id, _ := n.(*ast.Ident)
		got := r.got.Uses[id]
		if _, isImport := got.(*types.PkgName); got == nil || isImport {
			continue // what a qualifier selects is checked
		}
		pos := r.origin(id.Pos())
		if want := meant[pos]; want != nil && !r.standsFor(got, want) {
			return r.unfaithful(pos, id.Name+" would refer to something else")
		}
	}
	return nil
}

func (r *replica) standsFor(got, want types.Object) bool {
	switch {
	case isInterfaceMethod(got) && isInterfaceMethod(want) && got.Exported():
		return got.Name() == want.Name() // embedded interfaces may overlap
	case got.Pkg() == r.types:
		return r.origin(got.Pos()) == want.Pos()
	}
	return generic(got) == generic(want)
}

func (r *replica) verifyStartup() error {
	want := r.startupEffects()
	var got []token.Pos
	for _, init := range r.got.InitOrder {
		if pos := r.origin(init.Lhs[0].Pos()); slices.Contains(want, pos) {
			got = append(got, pos)
		}
	}
	for i, pos := range want {
		if i >= len(got) || got[i] != pos {
			return r.unfaithful(pos, "this would be initialised in the wrong order")
		}
	}
	return nil
}
