package bundle

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// A memberKey is shared by the members that must be renamed together: methods
// that may implement one another, and fields whose structs may be convertible.
type memberKey struct{ id, siblings string }

func (n *naming) keyOf(member types.Object) memberKey {
	return memberKey{member.Id(), n.siblings[member.Pos()]}
}

// separateMembers renames the unexported fields and methods that differ only
// in their packages. It does not rename those that can never be confused, because
// %+v prints the names of fields.
func (n *naming) separateMembers() error {
	var methods []types.Object
	inInterface := map[string]bool{}
	for _, t := range n.live {
		var members []types.Object
		for _, m := range t.members {
			if n.survives(m.Object) {
				members = append(members, m.Object)
			}
		}
		n.separate(members) // one could hide another
	}

	structs := map[string][]types.Object{} // the fields of unnamed structs, by their list of names
	for d := range n.decls(n.order...) {
		spec, _ := d.node.(*ast.TypeSpec)
		n.inspect(d, func(node ast.Node) {
			switch node := node.(type) {
			case *ast.Ident:
				if method, ok := n.info.Defs[node].(*types.Func); ok && isMember(method) {
					methods = append(methods, method)
					inInterface[node.Name] = inInterface[node.Name] || isInterfaceMethod(method)
				}
			case *ast.StructType:
				if spec == nil || spec.Type != node || spec.Assign.IsValid() {
					key, fields := fieldsOf(n.info.TypeOf(node).(*types.Struct))
					structs[key] = append(structs[key], fields...)
				}
			}
		})
	}
	// A type could begin to implement another package's interface.
	n.separate(slices.DeleteFunc(methods, func(m types.Object) bool { return !inInterface[m.Name()] }))
	// Two types could become one.
	for _, key := range slices.Sorted(maps.Keys(structs)) {
		n.separate(structs[key])
		if err := n.refuseInseparable(structs[key]); err != nil {
			return err
		}
	}
	return nil
}

// refuseInseparable fails if fields of different packages still share an
// unexported name: one that is blank, or that of an embedded predeclared type.
func (n *naming) refuseInseparable(fields []types.Object) error {
	for i, a := range fields {
		for _, b := range fields[:i] {
			if a.Id() != b.Id() && n.nameOf(a) == n.nameOf(b) {
				return fmt.Errorf("%s: this struct could become the same type as the one at %s, since the field %s cannot be renamed; declare a named type for one of them",
					n.where(a.Pos()), n.where(b.Pos()), a.Name())
			}
		}
	}
	return nil
}

func fieldsOf(t *types.Struct) (names string, fields []types.Object) {
	var list []string
	for field := range t.Fields() {
		list = append(list, field.Name())
		fields = append(fields, field)
	}
	return strings.Join(list, " "), fields
}

// separate renames members until no two packages share an unexported name among them.
func (n *naming) separate(members []types.Object) {
	owner := map[string]*pkg{}
	for _, p := range n.byPrecedence() {
		for _, m := range members {
			if m.Pkg() != p.types || m.Exported() || m.Name() == "_" || n.nameOf(m) != m.Name() {
				continue
			}
			switch embedded := n.embeds[m.Pos()]; {
			case owner[m.Name()] == nil || owner[m.Name()] == p:
				owner[m.Name()] = p
			case embedded == nil:
				n.members[n.keyOf(m)] = n.fresh(p.Name, m.Name())
			case embedded.Pkg() != nil:
				n.rename(embedded)
			}
		}
	}
}

// refuseVisibleRenames fails if an embedded field was renamed along with its
// type while a template or an encoder may know it by name.
func (n *naming) refuseVisibleRenames() error {
	seesAll := n.links("text/template", "encoding/gob")
	for _, pos := range slices.Sorted(maps.Keys(n.embeds)) {
		embedded := n.embeds[pos]
		if !embedded.Exported() || n.objects[embedded] == "" {
			continue
		}
		_, flattened := embedded.Type().Underlying().(*types.Struct)
		if seesAll || !flattened && n.linksEncoder() {
			return fmt.Errorf("%s: the embedded field %s must be renamed, which a template or an encoder could notice; "+
				"give another name to whatever else is called %[2]s", n.where(pos), embedded.Name())
		}
	}
	return nil
}

// linksEncoder reports whether kept code uses a standard encoder that may read the names of fields.
func (s *selection) linksEncoder() bool {
	for p := range s.linked {
		if strings.HasPrefix(p.ImportPath, "encoding/") && p.ImportPath != "encoding/binary" && slices.Contains(p.Imports, "reflect") {
			return true
		}
	}
	return false
}
