package bundle

import (
	"fmt"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A setting is what the toolchain says about a GODEBUG setting.
type setting struct {
	pkg     string // the standard package that reads it
	changed string // the version that changed its default, if any did
	old     string // its default before that
}

// settingEntry matches a row of the toolchain's table of settings.
var settingEntry = regexp.MustCompile(`(?m)^\s*\{Name: "(\w+)", Package: "([\w/]+)"(?:.*Changed: (\d+), Old: "(\w+)")?`)

// changesResults reports whether the setting can change the output of the selected
// code. Those of the runtime, but for one, only tune it or change a crash report.
func (s *selection) changesResults(name string, known setting) bool {
	if known.pkg == "runtime" {
		return name == "panicnil"
	}
	return known.pkg == "" || s.links(known.pkg)
}

// newSettings lists the settings that each version of Go began to accept in a
// //go:debug line. The toolchain's table does not say when a setting was added.
var newSettings = map[string]string{
	"go1.21": `execerrdot gocachehash gocachetest gocacheverify http2client http2debug http2server installgoroot
		jstmpllitinterp multipartmaxheaders multipartmaxparts multipathtcp netdns panicnil randautoseed
		tarinsecurepath x509sha1 x509usefallbackroots zipinsecurepath`,
	"go1.22": `gotypesalias httplaxcontentlength httpmuxgo121 tls10server tlsmaxrsasize tlsrsakex tlsunsafeekm x509usepolicies`,
	"go1.23": `asynctimerchan httpservecontentkeepheaders netedns0 tls3des tlskyber winreadlinkvolume winsymlink
		x509keypairleaf x509negativeserial`,
	"go1.24": `dataindependenttiming fips140 gotestjsonbuildtext randseednop rsa1024min tlsmlkem x509rsacrt`,
	"go1.25": `allowmultiplevcs containermaxprocs decoratemappings embedfollowsymlinks tlssha1 updatemaxprocs x509sha256skid`,
	"go1.26": `cryptocustomrand httpcookiemaxnum tlssecpmlkem urlmaxqueryparams urlstrictcolons`,
	"go1.27": `fips140ems htmlmetacontenturlescape httpservecontentmaxranges tracebacklabels x509sslcertoverrideplatform`,
}

// hasSetting reports whether Go of version target is known to accept a setting.
func hasSetting(target, name string) bool {
	for since, names := range newSettings {
		if slices.Contains(strings.Fields(names), name) {
			return !isBefore(target, since)
		}
	}
	return false
}

// debugSettings returns the GODEBUG defaults that the program gets from go.mod
// and from its directives, which a bundle must state because it has no go.mod.
// It leaves out those that the judge's Go would reject.
func (s *selection) debugSettings(opts Options) (settings, notes []string, err error) {
	if s.main().DefaultGODEBUG == "" {
		return nil, nil, nil
	}
	table, err := readSettings(s.env.GOROOT)
	if err != nil {
		return nil, nil, err
	}
	target := opts.GoVersion
	for pair := range strings.SplitSeq(s.main().DefaultGODEBUG, ",") {
		name, value, _ := strings.Cut(pair, "=")
		known := table[name]
		switch {
		case !s.changesResults(name, known):
		case isBefore(target, known.changed) && value == known.old:
			// The target behaves this way without being told.
		case s.isOlder(target) && !hasSetting(target, name):
			notes = append(notes, fmt.Sprintf("%s has no GODEBUG setting %s, so the bundle leaves out %s", target, name, pair))
		case opts.isFragment():
			notes = append(notes, "a fragment cannot set the GODEBUG default "+pair)
		default:
			settings = append(settings, pair)
		}
	}
	return settings, notes, nil
}

// readSettings returns the settings of the toolchain in goroot, by name.
func readSettings(goroot string) (map[string]setting, error) {
	text, err := os.ReadFile(filepath.Join(goroot, "src", "internal", "godebugs", "table.go"))
	if err != nil {
		return nil, err
	}
	table := map[string]setting{}
	for _, entry := range settingEntry.FindAllStringSubmatch(string(text), -1) {
		s := setting{pkg: entry[2], old: entry[4]}
		if entry[3] != "" {
			s.changed = "go1." + entry[3]
		}
		table[entry[1]] = s
	}
	return table, nil
}

// behaviourChanges lists the standard functions that a solution may use and
// that behave differently in an older Go, where no setting can correct that.
var behaviourChanges = []struct {
	since, setting string
	functions      []string
	before         string
}{
	{"go1.23", "asynctimerchan", []string{"time.NewTimer", "time.NewTicker"}, "a timer or ticker can still deliver an old tick after Stop or Reset"},
	{"go1.24", "randseednop", []string{"math/rand.Seed"}, "rand.Seed takes effect, although it does nothing in your program"},
}

// behaviourNotes names the behaviourChanges that the program would meet in target.
func (s *selection) behaviourNotes(target string) []string {
	var notes []string
	for _, change := range behaviourChanges {
		// If the program states the setting, debugSettings has dealt with it.
		if !isBefore(target, change.since) || strings.Contains(s.main().DefaultGODEBUG, change.setting+"=") {
			continue
		}
		isChanged := func(obj types.Object) bool {
			fn, ok := obj.(*types.Func)
			return ok && slices.Contains(change.functions, fn.FullName())
		}
		for d := range s.decls(s.order...) {
			if s.mentions(d.node, isChanged) {
				notes = append(notes, fmt.Sprintf("before %s, %s", change.since, change.before))
				break
			}
		}
	}
	return notes
}
