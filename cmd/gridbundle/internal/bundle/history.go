package bundle

import (
	"errors"
	"go/types"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A history gives the first Go version to have a standard package ("iter"), a
// symbol ("strings.Lines") or a field or method ("bytes.Buffer.Available").
type history map[string]string

// apiFeature matches what follows the package in a line of GOROOT/api/go1.N.txt.
var apiFeature = regexp.MustCompile(`^(?:` +
	`method \(\*?(\w+)(?:\[.*?\])?\) (\w+)|` +
	`type (\w+)(?:\[.*?\])? (?:struct|interface), (?:embedded \*?(?:\w+\.)?)?(\w+)|` +
	`(?:const|func|type|var) (\w+))`)

// lacksHistory reports whether target cannot be checked in full. A toolchain
// that the go command downloaded has no api directory.
func (l *loader) lacksHistory(target string) bool {
	_, err := os.Stat(filepath.Join(l.env.GOROOT, "api"))
	return l.isOlder(target) && errors.Is(err, fs.ErrNotExist)
}

// readHistory reads the history of the standard packages with the given paths.
// It is empty if goroot has no api directory.
func readHistory(goroot string, paths map[string]bool) (history, error) {
	api := os.DirFS(filepath.Join(goroot, "api"))
	files, _ := fs.Glob(api, "go1*.txt") // only a bad pattern is an error
	h := history{}
	for _, name := range files {
		release := strings.TrimSuffix(name, ".txt")
		text, err := fs.ReadFile(api, name)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(text)) {
			// A line is "pkg PATH, FEATURE" or "pkg PATH (PLATFORM), FEATURE".
			path, _, _ := strings.Cut(strings.TrimPrefix(line, "pkg "), " ")
			path = strings.TrimSuffix(path, ",")
			if !paths[path] {
				continue
			}
			_, feature, _ := strings.Cut(line, ", ")
			if m := apiFeature.FindStringSubmatch(feature); m != nil {
				h.record(path, release)
				h.record(strings.TrimSuffix(path+"."+m[1]+m[3]+m[5]+"."+m[2]+m[4], "."), release)
			}
		}
	}
	return h, nil
}

func (h history) record(name, release string) {
	if known, ok := h[name]; !ok || version.Compare(release, known) < 0 {
		h[name] = release
	}
}

// oldestName returns the name under which h first lists obj. If h does not
// list obj, it does not list the result either.
// A field or method has a name for each type that embeds it.
func (h history) oldestName(obj types.Object) string {
	path := obj.Pkg().Path()
	scope := obj.Pkg().Scope()
	if !isMember(obj) {
		return path + "." + obj.Name()
	}
	var oldest string
	for _, typeName := range scope.Names() {
		name := path + "." + typeName + "." + obj.Name()
		if h[name] == "" || oldest != "" && version.Compare(h[name], h[oldest]) >= 0 {
			continue
		}
		if found, _, _ := types.LookupFieldOrMethod(scope.Lookup(typeName).Type(), true, nil, obj.Name()); generic(found) == obj {
			oldest = name
		}
	}
	return oldest
}
