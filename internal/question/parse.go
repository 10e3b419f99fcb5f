package question

import (
	"math"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

const longestList = 1000

func parseNumber(p *Param, r Request) (float64, error) {
	text := strings.TrimSpace(r.Text[p.Name][0])
	if p.Kind == IntKind {
		text = withoutThousands(text)
	}
	x, err := strconv.ParseFloat(text, 64)
	switch {
	case strings.Contains(text, ","):
		return 0, message.Errorf("%s must be a number, not %.40q: write it with no comma, as in 1250.5", p, text)
	case err != nil, math.IsNaN(x), math.IsInf(x, 0):
		return 0, message.Errorf("%s must be a number, not %.40q", p, text)
	case x < p.Min || x > p.Max:
		return 0, message.Errorf("%s must be from %s to %s, not %.40s", p, bound(p.Min), bound(p.Max), text)
	case r.Served && x > p.ServedMax:
		return 0, message.Errorf("%s can be at most %s here: the command line takes up to %s", p, bound(p.ServedMax), bound(p.Max))
	}
	return x, nil
}

func parseInt(p *Param, r Request) (int, error) {
	x, err := parseNumber(p, r)
	if err != nil {
		return 0, err
	}
	// A seed may have more digits than a float64 keeps.
	if n, err := strconv.Atoi(strings.TrimSpace(r.Text[p.Name][0])); err == nil {
		return n, nil
	}
	if x != math.Trunc(x) || math.Abs(x) > 1<<53 {
		return 0, message.Errorf("%s must be a whole number, not %.40s", p, r.Text[p.Name][0])
	}
	return int(x), nil
}

// withoutThousands reads 1,000,000, which in a whole number can mean only one thing.
func withoutThousands(text string) string {
	groups := strings.Split(text, ",")
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return text
		}
	}
	return strings.Join(groups, "")
}

func bound(x float64) string {
	if x == math.Trunc(x) {
		return report.Number(x, 0).Text
	}
	return typed(x)
}

func parseSwitch(p *Param, r Request) (bool, error) {
	on, err := strconv.ParseBool(r.Text[p.Name][0])
	if err != nil {
		return false, message.Errorf("%s must be true or false, not %.40q", p, r.Text[p.Name][0])
	}
	return on, nil
}

func parseList(p *Param, r Request) ([]string, error) {
	var items []string
	for _, text := range r.Text[p.Name] {
		for item := range strings.SplitSeq(text, ",") {
			if item = strings.TrimSpace(item); item != "" {
				items = append(items, item)
			}
			if len(items) > longestList {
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
