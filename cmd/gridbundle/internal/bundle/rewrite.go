package bundle

import (
	"bytes"
	"go/ast"
	"go/build/constraint"
	"go/token"
	"slices"
	"strings"
)

// edits returns the changes that f, a file of p, needs within its kept declarations.
func (n *naming) edits(p *pkg, f *file) []edit {
	var edits []edit
	for _, group := range f.Comments {
		for _, c := range group.List {
			if !keepsComment(c, p == n.main()) {
				edits = append(edits, f.cut(c.Pos(), c.End()))
			}
		}
	}
	for _, d := range p.decls {
		switch {
		case d.file != f:
		case !n.kept[d]:
			edits = append(edits, f.cutNode(d.node))
		case n.stubs[d]:
			body := d.node.(*ast.FuncDecl).Body
			edits = append(edits, edit{body.Pos(), body.End(), `{ panic("not called") }`})
			edits = append(edits, n.renames(d)...)
		case d.isInit() && p != n.main():
			body := d.node.(*ast.FuncDecl).Body
			// The result has a name so that the body's bare returns stay valid.
			edits = append(edits,
				edit{d.node.Pos(), body.Lbrace + 1, "var _ = func() (_ bool) {"},
				edit{body.Rbrace, body.End(), "\nreturn\n}()"})
			fallthrough
		default:
			edits = append(edits, n.renames(d)...)
		}
	}
	return edits
}

// renames returns the edits that give d's identifiers their names in the bundle.
func (n *naming) renames(d *decl) []edit {
	var edits []edit
	qualified := map[*ast.Ident]bool{}
	n.inspect(d, func(node ast.Node) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if name := n.qualifier(node); name != nil {
				qualified[node.Sel] = true
				if !n.pkgs[name.Imported().Path()].Standard {
					edits = append(edits, edit{node.Pos(), node.Sel.Pos(), ""})
				}
			}
		case *ast.Ident:
			obj := n.info.Uses[node]
			if obj == nil {
				obj = n.info.Defs[node]
			}
			if obj == nil {
				return
			}
			name := n.nameOf(obj)
			if n.isStd(obj) && isPackageLevel(obj) && !qualified[node] {
				name = n.imports[dotImportOf(obj)] + "." + name
			}
			if name != node.Name {
				edits = append(edits, edit{node.Pos(), node.End(), name})
			}
		}
	})
	return edits
}

// keepsComment reports whether c goes into the bundle: the user's own comments
// do, and so do directives that change how the code is compiled.
func keepsComment(c *ast.Comment, usersOwn bool) bool {
	if name := directive(c); name != "" {
		return slices.Contains([]string{
			"go:nocheckptr", "go:noinline", "go:norace", "go:nosplit", "go:uintptrescapes",
		}, name)
	}
	return usersOwn && !constraint.IsPlusBuild(c.Text) && !strings.HasPrefix(c.Text[len("//"):], "line ")
}

// extent returns the source of a declaration or a part of one, with the comment
// above it, and any semicolon or comment after it on its line.
func (f *file) extent(node ast.Node) (start, end token.Pos) {
	var doc *ast.CommentGroup
	switch node := node.(type) {
	case *ast.FuncDecl:
		doc = node.Doc
	case *ast.GenDecl:
		doc = node.Doc
	case *ast.TypeSpec:
		doc = node.Doc
	case *ast.ValueSpec:
		doc = node.Doc
	case *ast.Field:
		doc = node.Doc
	}
	start = node.Pos()
	end = f.past(";", node.End())
	if doc != nil {
		start = doc.Pos()
	}
	for _, group := range f.Comments {
		for _, c := range group.List {
			if c.Pos() >= end && len(bytes.TrimLeft(f.between(end, c.Pos()), " \t")) == 0 {
				end = f.past(";", c.End())
			}
		}
	}
	return start, end
}

func (f *file) cutNode(node ast.Node) edit { return f.cut(f.extent(node)) }
