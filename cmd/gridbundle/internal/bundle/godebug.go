package bundle

import (
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A knob is what the toolchain says of a GODEBUG setting.
type knob struct {
	pkg     string // the standard package that heeds it
	changed string // the version that changed its default, if any did
	old     string // its default before that
}

// knobEntry matches a row of the toolchain's table of settings.
var knobEntry = regexp.MustCompile(`\{Name: "(\w+)", Package: "([\w/]+)"(?:.*Changed: (\d+), Old: "(\w+)")?`)

// machineKnobs fit the runtime to the machine, and change no result. They are
// left to the judge, since a Go before 1.25 rejects them.
var machineKnobs = []string{"containermaxprocs", "decoratemappings", "updatemaxprocs"}

// debugSettings returns the GODEBUG defaults that the program gets from go.mod
// and from its directives, and that a bundle with no go.mod must state. It
// leaves out those that the judge's Go would reject.
func (s *selection) debugSettings(opts Options) (settings, notes []string, err error) {
	if s.main().DefaultGODEBUG == "" {
		return nil, nil, nil
	}
	knobs, err := s.readKnobs()
	if err != nil {
		return nil, nil, err
	}
	for setting := range strings.SplitSeq(s.main().DefaultGODEBUG, ",") {
		name, value, _ := strings.Cut(setting, "=")
		k := knobs[name]
		switch {
		case k.pkg != "" && !s.links(k.pkg) || slices.Contains(machineKnobs, name):
		case opts.GoVersion != "" && version.Compare(opts.GoVersion, k.changed) < 0:
			if value != k.old {
				notes = append(notes, fmt.Sprintf("%s has no GODEBUG setting %s, and behaves as with %[2]s=%s", opts.GoVersion, name, k.old))
			}
		case opts.isFragment():
			notes = append(notes, "a fragment cannot set the GODEBUG default "+setting)
		default:
			settings = append(settings, setting)
		}
	}
	return settings, notes, nil
}

func (l *loader) readKnobs() (map[string]knob, error) {
	table, err := os.ReadFile(filepath.Join(l.env.GOROOT, "src", "internal", "godebugs", "table.go"))
	if err != nil {
		return nil, err
	}
	knobs := map[string]knob{}
	for _, entry := range knobEntry.FindAllStringSubmatch(string(table), -1) {
		k := knob{pkg: entry[2], old: entry[4]}
		if entry[3] != "" {
			k.changed = "go1." + entry[3]
		}
		knobs[entry[1]] = k
	}
	return knobs, nil
}
