package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func sampleJob(t *testing.T) job {
	t.Helper()
	j, err := parseJob([]string{"testdata/plan.png", "14", "60,60", "570, 70", filepath.Join(t.TempDir(), "route.png")})
	check.NoError(t, err)
	return j
}

func encoded(t *testing.T, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	check.NoError(t, png.Encode(&file, img))
	return file.Bytes()
}

func tempFile(t *testing.T, content []byte) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "plan.png")
	check.NoError(t, os.WriteFile(name, content, 0o600))
	return name
}

func TestSampleWritesRouteAndPicture(t *testing.T) {
	t.Parallel()
	j := sampleJob(t)
	var out strings.Builder
	check.NoError(t, run(j, &out))
	check.Contains(t, "\n"+out.String(), "\n60,60\n", "\n570,70\nlength 7")

	picture, err := png.Decode(strings.NewReader(check.ReadFile(t, j.outFile)))
	check.NoError(t, err)
	const margin = 8
	check.Equal(t, picture.At(margin+570, margin+70), color.Color(color.RGBA{204, 51, 17, 255}), "the colour of the goal")
}

// The route of a small robot may take a narrow door, and so is shorter.
func TestRouteIsSmoothAndKeepsClear(t *testing.T) {
	t.Parallel()
	j := sampleJob(t)
	walls, err := readWalls(j.planFile)
	check.NoError(t, err)
	clearance := clearanceOf(walls)
	for radius, wantNarrowDoor := range map[int]bool{0: true, 10: true, 11: false, 20: false} {
		route, err := findRoute(clearance, radius, j.start, grid.Pt(30, 260))
		check.NoError(t, err)
		check.AtMost(t, len(route), 30, "waypoints for radius %d", radius)
		staysUpstairs := !slices.ContainsFunc(route, func(p grid.Point) bool { return p.Row > 180 })
		check.Equal(t, staysUpstairs, wantNarrowDoor, "whether radius %d takes the narrow door, by %v", radius, route)

		floor := walls.Grown(grid.Disc(radius))
		floor.Not()
		for i, to := range route[1:] {
			if !sim.Unobstructed(floor, route[i], to) {
				t.Errorf("radius %d touches a wall between %v and %v", radius, route[i], to)
			}
		}
	}
}

func TestClearanceIsTheGreatestRadiusThatFits(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(30) {
		rng := gridtest.Rand(seed)
		walls := grid.MaskOf(grid.New[byte](15, 20), func(byte) bool { return rng.IntN(300) < seed })
		floor := walls.Clone()
		floor.Not()
		clearance := clearanceOf(walls)
		for radius := range 9 {
			got := grid.MaskOf(clearance, func(room int) bool { return room >= radius })
			check.Equal(t, got.String(), floor.Shrunk(grid.Disc(radius)).String(), "seed %d: where radius %d fits", seed, radius)
		}
	}
}

func TestEveryKindOfPNGGivesTheSameWalls(t *testing.T) {
	t.Parallel()
	bounds := image.Rect(0, 0, 3, 2)
	for name, c := range map[string]struct {
		img         draw.Image
		floor, wall color.Color
	}{
		"grey":        {image.NewGray(bounds), color.Gray{254}, color.Gray{205}},
		"16 bits":     {image.NewGray16(bounds), color.White, color.Black},
		"colour":      {image.NewRGBA(bounds), color.RGBA{255, 240, 150, 255}, color.RGBA{0, 0, 200, 255}},
		"transparent": {image.NewNRGBA(bounds), color.Transparent, color.Black},
		"palette":     {image.NewPaletted(bounds, color.Palette{color.Black, color.Transparent}), color.Transparent, color.Black},
	} {
		draw.Draw(c.img, bounds, image.NewUniform(c.floor), image.Point{}, draw.Src)
		c.img.Set(2, 0, c.wall)
		walls, err := readWalls(tempFile(t, encoded(t, c.img)))
		check.NoError(t, err)
		check.Equal(t, walls.String(), "..#\n...", "the walls of %s", name)
	}
}

func TestNoRouteCrossesUnexploredSpace(t *testing.T) {
	t.Parallel()
	plan := image.NewGray(image.Rect(0, 0, 9, 5))
	draw.Draw(plan, plan.Rect, image.NewUniform(color.Gray{254}), image.Point{}, draw.Src)
	j := sampleJob(t)
	j.planFile, j.radius, j.start, j.goal = tempFile(t, encoded(t, plan)), 0, grid.Pt(2, 0), grid.Pt(2, 8)
	check.NoError(t, run(j, io.Discard))

	draw.Draw(plan, image.Rect(4, 0, 5, 5), image.NewUniform(color.Gray{205}), image.Point{}, draw.Src)
	j.planFile = tempFile(t, encoded(t, plan))
	check.Error(t, run(j, io.Discard), "no route")
}

// headerOfSize returns only the header of a PNG.
func headerOfSize(t *testing.T, width, height uint32) []byte {
	t.Helper()
	header := encoded(t, image.NewGray(image.Rect(0, 0, 1, 1)))[:33]
	binary.BigEndian.PutUint32(header[16:], width)
	binary.BigEndian.PutUint32(header[20:], height)
	binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
	return header
}

func TestFaultsLeaveTheOutputAlone(t *testing.T) {
	t.Parallel()
	plan := []byte(check.ReadFile(t, "testdata/plan.png"))
	for want, spoil := range map[string]func(*job){
		"missing.png":                                func(j *job) { j.planFile = "missing.png" },
		"as a PNG: png: invalid format":              func(j *job) { j.planFile = tempFile(t, []byte("a floor plan in words")) },
		"PNG is the only format":                     func(j *job) { j.planFile = tempFile(t, []byte("P5\n1 1\n255\n\xfe")) },
		"cannot read":                                func(j *job) { j.planFile = tempFile(t, plan[:len(plan)/2]) },
		"too large: it has 8193x8192 pixels":         func(j *job) { j.planFile = tempFile(t, headerOfSize(t, 8193, 8192)) },
		"too large: it has 1x1000000 pixels":         func(j *job) { j.planFile = tempFile(t, headerOfSize(t, 1, 1e6)) },
		"start 640,5 is outside":                     func(j *job) { j.start = grid.Pt(5, 640) },
		"goal 5,-1 is outside the plan":              func(j *job) { j.goal = grid.Pt(-1, 5) },
		"start 320,85 is in a wall":                  func(j *job) { j.start = grid.Pt(85, 320) },
		"a radius of 4 fits there, but not 14":       func(j *job) { j.goal = grid.Pt(60, 10) },
		"start 60,60 is too near a wall":             func(j *job) { j.radius = math.MaxInt },
		"no route from 60,60 to 570,70":              func(j *job) { j.radius = 30 },
		"it is the plan":                             func(j *job) { j.planFile = j.outFile },
		"is a directory":                             func(j *job) { j.outFile = filepath.Dir(j.outFile) },
		filepath.Join("nowhere", "route.png") + ": ": func(j *job) { j.outFile = filepath.Join("nowhere", "route.png") },
	} {
		j := sampleJob(t)
		old := j.outFile
		check.NoError(t, os.WriteFile(old, []byte("old"), 0o600))
		spoil(&j)
		check.Error(t, run(j, io.Discard), want)
		check.Equal(t, check.ReadFile(t, old), "old", "the output after %q", want)
		files, err := os.ReadDir(filepath.Dir(old))
		check.NoError(t, err)
		check.Equal(t, len(files), 1, "files in the folder after %q", want)
	}
}

func TestFailedPictureLeavesNoFile(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	picture := pictureOf(grid.New[int](2, 2), 0, nil)
	picture.CellSize = 1 << 20
	check.Error(t, savePicture(filepath.Join(folder, "route.png"), picture), "cannot write", "route.png")
	files, err := os.ReadDir(folder)
	check.NoError(t, err)
	check.Equal(t, len(files), 0, "files left behind")
}

func TestBadArguments(t *testing.T) {
	t.Parallel()
	for want, args := range map[string]string{
		`0 or more, not "-1"`:  "plan -1 1,1 2,2 out",
		`0 or more, not "2.5"`: "plan 2.5 1,1 2,2 out",
		`X,Y, not "1"`:         "plan 2 1 2,2 out",
		`X,Y, not "2,2,2"`:     "plan 2 1,1 2,2,2 out",
	} {
		_, err := parseJob(strings.Fields(args))
		check.Error(t, err, want)
	}
}

func TestUsageExitsWith2(t *testing.T) { check.Exits(t, main, 2) }

func TestFaultExitsWith1(t *testing.T) {
	check.Exits(t, main, 1, "missing.png", "1", "0,0", "1,1", "out.png")
}
