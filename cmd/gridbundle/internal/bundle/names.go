package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A naming says what everything is called in the bundle.
type naming struct {
	*selection
	objects map[types.Object]string // only those that are renamed
	members map[memberKey]string    // the renamed unexported fields and methods
	imports map[stdImport]string

	spelled  map[string]bool            // every identifier; a new name must differ from all of them
	taken    map[string]bool            // names with a meaning throughout the file
	embeds   map[token.Pos]types.Object // the type that each embedded field is named after
	siblings map[token.Pos]string       // the names in each field's struct
	imported []stdImport                // in order of first use, the user's first

	// These would be hidden by a local name unless they are renamed. That can
	// happen because grid.New is written New in the bundle, and because a name
	// from a dot import gets a qualifier.
	capturedObjects map[types.Object]bool
	capturedImports map[stdImport]bool
}

// assignNames decides who keeps a name that several declarations have. The
// predeclared identifiers come first, because they cannot be renamed. Then come
// the user's code, the imports, and the libraries. No declaration gets a
// reserved name.
func assignNames(s *selection, reserved []string) (*naming, error) {
	n := &naming{
		selection:       s,
		objects:         map[types.Object]string{},
		members:         map[memberKey]string{},
		imports:         map[stdImport]string{},
		spelled:         map[string]bool{},
		taken:           map[string]bool{},
		embeds:          map[token.Pos]types.Object{},
		siblings:        map[token.Pos]string{},
		capturedObjects: map[types.Object]bool{},
		capturedImports: map[stdImport]bool{},
	}
	for _, name := range reserved {
		n.taken[name] = true
	}
	for d := range s.decls(n.byPrecedence()...) {
		n.survey(d)
	}
	if err := n.separateMembers(); err != nil {
		return nil, err
	}

	var library []types.Object
	for d := range s.decls(n.byPrecedence()...) {
		for _, obj := range d.declares {
			if d.pkg == s.main() {
				n.claim(obj)
			} else {
				library = append(library, obj)
			}
		}
	}
	for _, imp := range n.imported {
		n.imports[imp] = imp.name
		if n.taken[imp.name] || n.capturedImports[imp] {
			n.imports[imp] = n.fresh("std", imp.name)
		}
		n.taken[n.imports[imp]] = true
	}
	for _, obj := range library {
		n.claim(obj)
	}
	return n, n.refuseVisibleRenames()
}

// byPrecedence lists importers before their imports, and internal libraries last, so that
// the names the user sees are the last to change.
func (n *naming) byPrecedence() []*pkg {
	isInternal := func(p *pkg) bool { return p != n.main() && strings.Contains(p.ImportPath, "/internal/") }
	pkgs := slices.Clone(n.order)
	slices.Reverse(pkgs)
	public := slices.DeleteFunc(slices.Clone(pkgs), isInternal)
	return append(public, slices.DeleteFunc(pkgs, func(p *pkg) bool { return !isInternal(p) })...)
}

// survey notes how d uses names.
func (n *naming) survey(d *decl) {
	locals := map[string]bool{}
	qualified := map[*ast.Ident]bool{}
	var uses []*ast.Ident
	n.inspect(d, func(node ast.Node) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			qualified[node.Sel] = n.qualifier(node) != nil
		case *ast.StructType:
			names, fields := fieldsOf(n.info.TypeOf(node).(*types.Struct))
			for _, field := range fields {
				n.siblings[field.Pos()] = names
			}
		case *ast.Ident:
			n.spelled[node.Name] = true
			def, defines := n.info.Defs[node] // nil for the x of switch x := y.(type)
			if defines && (def == nil || !isMember(def) && !isPackageLevel(def)) {
				locals[node.Name] = true
			}
			if use := n.info.Uses[node]; use != nil {
				uses = append(uses, node)
				if field, ok := def.(*types.Var); ok && field.Embedded() {
					n.embeds[field.Pos()] = use
				}
			}
		}
	})
	for _, id := range uses {
		obj := n.info.Uses[id]
		switch name, isImport := obj.(*types.PkgName); {
		case isImport:
			if n.pkgs[name.Imported().Path()].Standard {
				n.addImport(importOf(name))
			}
		case obj.Parent() == types.Universe:
			n.taken[id.Name] = true
		case n.isStd(obj):
			if imp := dotImportOf(obj); isPackageLevel(obj) && !qualified[id] {
				n.addImport(imp)
				n.capturedImports[imp] = n.capturedImports[imp] || locals[imp.name]
			}
		case (qualified[id] || id.Name != obj.Name()) && locals[obj.Name()]:
			n.capturedObjects[obj] = true
		}
	}
	// Rewriting these two kinds of function adds a predeclared name.
	if d.isInit() && d.pkg != n.main() {
		n.taken["bool"] = true
	}
	if n.stubs[d] {
		n.taken["panic"] = true
	}
}

func (n *naming) addImport(imp stdImport) {
	n.imported = appendNew(n.imported, imp)
	n.spelled[imp.name] = true
}

func (n *naming) claim(obj types.Object) {
	if n.taken[obj.Name()] || n.capturedObjects[obj] {
		n.rename(obj)
	}
	n.taken[n.nameOf(obj)] = true
}

func (n *naming) rename(obj types.Object) {
	if n.objects[obj] == "" {
		n.objects[obj] = n.fresh(obj.Pkg().Name(), obj.Name())
	}
}

// fresh returns an unused name such as gridAbs or GridPoint. It is exported if
// name is, because encoders see an embedded field only if it is exported.
func (n *naming) fresh(prefix, name string) string {
	base := withInitial(unicode.ToLower, prefix) + withInitial(unicode.ToUpper, name)
	if token.IsExported(name) {
		base = withInitial(unicode.ToUpper, base)
		if !token.IsExported(base) {
			base = "X" + base
		}
	}
	name = base
	for i := 2; n.spelled[name]; i++ {
		name = base + strconv.Itoa(i)
	}
	n.spelled[name] = true
	return name
}

func withInitial(change func(rune) rune, s string) string {
	initial, size := utf8.DecodeRuneInString(s)
	return string(change(initial)) + s[size:]
}

// nameOf returns obj's name in the bundle.
func (n *naming) nameOf(obj types.Object) string {
	name := n.objects[obj]
	if pkgName, ok := obj.(*types.PkgName); ok {
		name = n.imports[importOf(pkgName)]
	} else if isMember(obj) {
		if embedded := n.embeds[obj.Pos()]; embedded != nil {
			return n.nameOf(embedded)
		}
		name = n.members[n.keyOf(obj)]
	}
	if name == "" {
		return obj.Name()
	}
	return name
}
