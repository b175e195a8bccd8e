package bundle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// A listing is what go list says about a package.
type listing struct {
	ImportPath, Name, Dir, Export string
	DefaultGODEBUG                string
	Standard, DepOnly             bool
	Imports, GoFiles              []string

	CgoFiles, SwigFiles, SwigCXXFiles, SFiles, SysoFiles []string

	Module *module
	Error  *struct{ Pos, Err string }
}

type module struct {
	Path, GoVersion string
	Main            bool
}

// listingFields names the fields that we need, so that go list does not compute the others.
const listingFields = "ImportPath,Name,Dir,Standard,DepOnly,Imports,GoFiles," +
	"CgoFiles,SwigFiles,SwigCXXFiles,SFiles,SysoFiles,Module,Error,DefaultGODEBUG"

// A goEnv is what go env says about the toolchain.
type goEnv struct{ GOROOT, GOOS, GOARCH, GOVERSION, GOFLAGS, GOMOD string }

// readEnv returns the settings of the go command in dir, or an error if we cannot work with them.
func readEnv(dir string) (goEnv, error) {
	envs, err := goJSON[goEnv](dir, "env", "-json", "GOROOT", "GOOS", "GOARCH", "GOVERSION", "GOFLAGS", "GOMOD")
	if err != nil || len(envs) == 0 {
		return goEnv{}, cmp.Or(err, errors.New("go env printed nothing"))
	}
	return envs[0], cmp.Or(refuseNewerGo(runtime.Version(), envs[0]), refuseOverlay(envs[0]))
}

// listPackages lists the packages that match pattern in dir, and all that they import.
func listPackages(dir, pattern string, env goEnv) ([]listing, error) {
	listings, err := goJSON[listing](dir, "list", "-e", "-deps", "-json="+listingFields, "--", pattern)
	isMissing := func(p listing) bool { return p.Error != nil && p.Dir == "" }
	if env.GOMOD == os.DevNull && (err != nil || slices.ContainsFunc(listings, isMissing)) {
		return nil, errNoModule
	}
	return listings, err
}

var errNoModule = errors.New(`found no go.mod; run these commands in the program's folder, with the path to your clone of gridkit:
	go mod init solution
	go mod edit -replace ` + gridkit + `=../gridkit
	go mod tidy`)

// goJSON runs the go command in dir and decodes the values that it prints.
func goJSON[T any](dir string, args ...string) ([]T, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w%s", args[0], err, strings.TrimRight("\n"+stderr.String(), "\n"))
	}
	var values []T
	for dec := json.NewDecoder(bytes.NewReader(stdout)); dec.More(); {
		var v T
		if err := dec.Decode(&v); err != nil {
			return nil, fmt.Errorf("reading the output of go %s: %w", args[0], err)
		}
		values = append(values, v)
	}
	return values, nil
}
