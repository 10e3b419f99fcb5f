package svg

import (
	"cmp"
	"slices"
)

// A label is text at a fraction of the way along an axis.
type label struct {
	text string
	at   float64
	lane int
}

// A layout is the least width of a plot in pixels, and the class that shows
// its labels at that width. Labels are arranged once for each.
type layout struct {
	class string
	width float64
}

func layouts() []layout { return []layout{{"narrow", 240}, {"wide", 500}} }

const (
	letterWidth = 6.4
	laneHeight  = 16
)

// anchor keeps a label that is near an end from hanging over it.
func (l label) anchor(in layout) string {
	const overhang = 14
	switch half := l.width() / 2; {
	case l.at*in.width+overhang < half:
		return "start"
	case (1-l.at)*in.width+overhang < half:
		return "end"
	}
	return "middle"
}

// width counts Japanese characters, which are square, as two letters.
func (l label) width() (pixels float64) {
	const firstWide = '\u2e80'
	for _, r := range l.text {
		if pixels += letterWidth; r >= firstWide {
			pixels += letterWidth
		}
	}
	return pixels
}

func (l label) left(in layout) float64 {
	switch l.anchor(in) {
	case "start":
		return l.at * in.width
	case "end":
		return l.at*in.width - l.width()
	}
	return l.at*in.width - l.width()/2
}

// stack puts each label in the first lane where it touches no other.
func stack(labels []label, in layout) (stacked []label, lanes int) {
	const gap = 6
	stacked = slices.SortedStableFunc(slices.Values(labels), func(a, b label) int { return cmp.Compare(a.left(in), b.left(in)) })
	var ends []float64
	for i, l := range stacked {
		lane := slices.IndexFunc(ends, func(end float64) bool { return end+gap <= l.left(in) })
		if lane < 0 {
			lane, ends = len(ends), append(ends, 0)
		}
		stacked[i].lane, ends[lane] = lane, l.left(in)+l.width()
	}
	return stacked, len(ends)
}

// thin keeps every nth label, for the least n that fits them in one lane.
func thin(labels []label, in layout) []label {
	for every := 1; ; every++ {
		var kept []label
		for i := 0; i < len(labels); i += every {
			kept = append(kept, labels[i])
		}
		if _, lanes := stack(kept, in); lanes <= 1 {
			return kept
		}
	}
}
