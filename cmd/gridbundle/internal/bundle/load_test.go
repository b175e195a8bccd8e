package bundle

import (
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestWindowsText(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"main.go":    "// Mine.\npackage main\n\nimport \"judge/lib\"\n\nfunc main() { println(lib.Text) }\n",
		"lib/lib.go": "package lib\n\nconst Text = /* one\ntwo\nthree */ `a\nb`\n",
		"LICENSE":    "Some\nterms.\n",
	}
	var bundles []string
	for range 2 {
		dir := newModule(t, files)
		result, err := loadAll(t, dir)["judge"].Bundle(Options{})
		check.NoError(t, err)
		bundles = append(bundles, string(result.Source))
		for name, text := range files {
			files[name] = "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")
		}
	}
	check.Equal(t, bundles[1], bundles[0], "the bundle of files with byte order marks and carriage returns")
}

func TestOverlay(t *testing.T) {
	dir := newModule(t, map[string]string{"main.go": "package main\nfunc main() {}\n", "overlay.json": "{}"})
	t.Setenv("GOFLAGS", "-trimpath -overlay=overlay.json")
	_, err := Load(dir, ".")
	check.Error(t, err, "GOFLAGS: cannot bundle with -overlay")
}
