package question

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
	"github.com/creel-calc/creel/internal/report"
)

const longestList = 1000

// Share says that a number is a fraction of 1, so that 90% is 0.9. One whose range is 0 to 1 is so already.
func (f *Field[T]) Share() *Field[T] {
	f.param.share = true
	return f
}

// Percentage lets a number that has no unit be typed with a %, which changes nothing.
func (f *Field[T]) Percentage() *Field[T] {
	f.param.percentage = true
	return f
}

// Decimals returns how many decimals a number was typed with. It tells 1.00,
// which stands for 0.995 to 1.005, from 1.
func (f *Form) Decimals(field *Field[float64]) int {
	if !field.given {
		return 0
	}
	n, _ := field.param.number(f.request) // It has been read once already.
	return n.Decimals
}

func (p *Param) number(r Request) (numeral.Number, error) {
	q := numeral.Quantity{Unit: string(p.Unit), Whole: p.Kind == IntKind, Share: p.share || p.Min == 0 && p.Max == 1}
	switch {
	case p.percentage:
		q.Unit = "%"
	case p.Name == "hours":
		q.Unit = cmp.Or(q.Unit, "h")
	}
	text := strings.TrimSpace(r.Text[p.Name][0])
	n, err := numeral.Typed(p, text, q)
	switch {
	case err != nil:
		return n, err
	case n.Value < p.Min || n.Value > p.Max:
		return n, message.Errorf("%s must be from %s to %s, not %.40s", p, bound(p.Min), bound(p.Max), text)
	case r.Served && n.Value > p.ServedMax:
		return n, message.Errorf("%s can be at most %s here: the command line takes up to %s", p, bound(p.ServedMax), bound(p.Max))
	}
	return n, nil
}

func parseNumber(p *Param, r Request) (float64, error) {
	n, err := p.number(r)
	return n.Value, err
}

func parseInt(p *Param, r Request) (int, error) {
	n, err := p.number(r)
	if err != nil {
		return 0, err
	}
	// A seed may have more digits than a float64 keeps.
	if whole, err := strconv.Atoi(n.Plain); err == nil {
		return whole, nil
	}
	if n.Value != math.Trunc(n.Value) || math.Abs(n.Value) > 1<<53 {
		return 0, message.Errorf("%s must be a whole number, not %.40s", p, r.Text[p.Name][0])
	}
	return int(n.Value), nil
}

func bound(x float64) string {
	if x == math.Trunc(x) {
		return report.Number(x, 0).Text
	}
	return typed(x)
}

func parseSwitch(p *Param, r Request) (bool, error) {
	on, ok := SwitchValue(r.Text[p.Name][0])
	if !ok {
		return false, message.Errorf("%s must be true or false, not %.40q", p, r.Text[p.Name][0])
	}
	return on, nil
}

// SwitchValue reads a word for on or off.
func SwitchValue(text string) (on, ok bool) {
	word := strings.ToLower(numeral.Narrow(strings.TrimSpace(text)))
	on = slices.Contains([]string{"true", "t", "1", "yes", "y", "on"}, word)
	return on, on || slices.Contains([]string{"false", "f", "0", "no", "n", "off"}, word)
}

// The two sides of a comma that marks thousands within a list's item, as in 45:$1,500:huge.
var (
	beforeThousands = regexp.MustCompile(`:.*\d$`)
	thousands       = regexp.MustCompile(`^\d{3}(:\D.*)?$`)
)

func parseList(p *Param, r Request) ([]string, error) {
	var items []string
	for _, text := range r.Text[p.Name] {
		last := ""
		for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",，、", r) }) {
			if thousands.MatchString(item) && beforeThousands.MatchString(last) {
				item, items = last+","+item, items[:len(items)-1]
			}
			if last = strings.TrimSpace(item); last != "" {
				items = append(items, last)
			}
			if len(items) > longestList || len(last) > 10*longestList {
				return nil, message.Errorf("%s takes at most %d values", p, longestList)
			}
		}
	}
	return items, nil
}

func checkSize(p *Param, r Request) error {
	total := 0
	for _, file := range r.Files[p.Name] {
		if total += len(file.Data); total > p.Files.MaxBytes {
			return p.Files.TooLarge(file.Name)
		}
	}
	return nil
}
