package render

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"github.com/gridkit/gridkit/grid"
)

// heatStops darken steadily, and end well short of the colour of a wall.
var heatStops = [...]color.RGBA{
	{252, 232, 80, 255},
	{145, 202, 90, 255},
	{60, 166, 132, 255},
	{45, 125, 155, 255},
	{70, 70, 160, 255},
}

// Few enough shades that a heat map and what lies on it fit the palette of a GIF.
const (
	shadesPerStop = 24
	lastShade     = shadesPerStop * (len(heatStops) - 1)
)

// Heat returns the colour of v on a scale from yellow at least, through green, to
// dark blue at most. The scale darkens all the way, so its order shows to
// colour-blind readers and in grey. A value off the scale takes the nearer end, and if
// the ends are equal, that value is yellow. Heat panics if least exceeds most.
func Heat(v, least, most int) color.RGBA {
	switch {
	case least > most:
		panic(fmt.Sprintf("render: a heat scale from %d down to %d", least, most))
	case v <= least:
		return heatStops[0]
	}
	share := min(1, float64(span(least, v))/float64(span(least, most)))
	shade := int(math.Round(share * float64(lastShade)))
	stop := min(shade/shadesPerStop, len(heatStops)-2)
	return blend(heatStops[stop], heatStops[stop+1], shade-stop*shadesPerStop, shadesPerStop)
}

// span returns high - low, which may not fit an int.
func span(low, high int) uint { return uint(high) - uint(low) }

// HeatMap returns a picture of a field of numbers, such as bfs.Distances gives.
// A cell shows its number, on the [Heat] scale from the least to the greatest, and
// the legend gives that scale. A cell equal to unreached is no part of the scale,
// and is drawn as a [Wall]. The cells are new, and take linear time to make.
func HeatMap(field *grid.Grid[int], unreached int) Picture {
	least, most := math.MaxInt, math.MinInt
	anyUnreached := false
	for _, v := range field.All() {
		if v == unreached {
			anyUnreached = true
		} else {
			least, most = min(least, v), max(most, v)
		}
	}
	picture := Picture{Cells: grid.Map(field, func(v int) Cell {
		if v == unreached {
			return Wall
		}
		return Cell{Text: strconv.Itoa(v), Ground: Heat(v, least, most)}
	})}
	if least <= most {
		picture.Legend = heatLegend(least, most)
	}
	if anyUnreached {
		picture.Legend = append(picture.Legend, LegendEntry{Wall, "not reached"})
	}
	return picture
}

func heatLegend(least, most int) (legend []LegendEntry) {
	whole := span(least, most)
	parts := max(1, min(whole, uint(len(heatStops)-1)))
	for i := range min(whole, parts) + 1 {
		v := least + int(whole/parts*i+whole%parts*i/parts) // whole*i/parts may overflow
		legend = append(legend, LegendEntry{Cell{Ground: Heat(v, least, most)}, strconv.Itoa(v)})
	}
	return legend
}
