package numeral

import (
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// A Quantity says what a typed number stands for.
type Quantity struct {
	// Unit may follow the number. "$" and "coins" are money, which may have a currency sign.
	Unit string
	// Whole says that it has no fraction.
	Whole bool
	// Share says that it is a fraction of 1, so that 90% is 0.9.
	Share bool
}

// A Number is what was typed.
type Number struct {
	Value float64
	// Decimals tells 1.00, which stands for 0.995 to 1.005, from 1.
	Decimals int
	// Plain is the number as a program would write it, with every digit kept.
	Plain string
}

// unitSpellings lists the ways to write each unit. Any other unit has only its own.
var unitSpellings = [][]string{
	{"$", "coins", "coin", "コイン"}, {"kg", "kgs", "kilos", "キロ"}, {"%", "percent"},
	{"s", "sec", "secs", "second", "seconds", "秒"}, {"min", "mins", "minute", "minutes", "分"}, {"h", "hr", "hrs", "hour", "hours", "時間"},
}

// Typed reads a number that stands by itself, as in a flag, where no other
// number shows which decimal mark its writer uses. name is what errors call it.
func Typed(name message.Part, text string, q Quantity) (Number, error) {
	n, ok := Split(Narrow(strings.TrimSpace(text)))
	mark := n.Readings()
	if !ok || mark == 0 {
		return Number{}, message.Errorf("%s must be a number, not %.40q", name, text)
	}
	shift, ok := q.powerOfTen(n)
	switch {
	case !ok && q.Unit != "" && !q.isMoney():
		return Number{}, message.Errorf("%s must be a number in %s, not %.40q", name, q.Unit, text)
	case !ok:
		return Number{}, message.Errorf("%s must be a plain number, not %.40q", name, text)
	}
	if own := n.Doubtful(); own != 0 {
		if mark = q.settle(n, own); mark == 0 {
			return Number{}, message.Errorf("%s could be read in two ways: for %.40q write %s if it is in thousands, or %s if it has decimals",
				name, text, n.Plain(own^Either), strings.TrimSuffix(strings.TrimRight(n.Plain(own), "0"), ".")+padding(n))
		}
	}
	plain := n.Plain(mark)
	if shift != 0 {
		plain += "e" + strconv.Itoa(shift) // Unlike a product, 1.1e3 is exact.
	}
	x, err := strconv.ParseFloat(plain, 64)
	switch {
	case err != nil:
		return Number{}, message.Errorf("%s must be a number, not %.40q", name, text)
	case q.Share && n.Unit == "%" && x > 1:
		return Number{}, message.Errorf("%s must be at most 100%%, not %.40q", name, text)
	}
	return Number{x, decimalsOf(plain), plain}, nil
}

// padding keeps a suggested 1.234 from being as doubtful as what was typed.
func padding(n Numeral) string {
	if n.Doubtful() == Point && !strings.HasSuffix(n.Digits, "0") {
		return "0"
	}
	return ""
}

func (q Quantity) isMoney() bool { return slices.Contains(unitSpellings[0], q.Unit) }

// powerOfTen returns what the number's unit multiplies it by, and whether the quantity can have that unit.
func (q Quantity) powerOfTen(n Numeral) (int, bool) {
	counted := q.Whole || q.isMoney()
	switch {
	case n.Currency && !q.isMoney():
		return 0, false
	case n.Unit == "", n.Unit == strings.ToLower(q.Unit):
		return 0, true
	case n.Unit == "%" && q.Share:
		return -2, true
	case n.Unit == "k" && counted:
		return 3, true
	case n.Unit == "万" && counted:
		return 4, true
	}
	return 0, slices.ContainsFunc(unitSpellings, func(same []string) bool { return slices.Contains(same, q.Unit) && slices.Contains(same, n.Unit) })
}

// settle picks the decimal mark for digits such as "1,500", or returns 0. Creel
// prints a comma before thousands and a point before decimals, so that is the
// reading, unless the other is in everyday use too: 1.500 coins or casts, and
// 1,500 kg for a weight to the gram.
func (q Quantity) settle(n Numeral, own Marks) Marks {
	switch {
	case own == Point && (q.Whole || q.isMoney()) && n.Unit != "k" && n.Unit != "万":
		return 0
	case own == Comma && (q.Unit == "kg" || n.Unit == "%") && !strings.HasSuffix(n.Digits, "000"):
		return 0
	}
	return Point
}

func decimalsOf(plain string) int {
	digits, exponent, _ := strings.Cut(strings.ToLower(plain), "e")
	_, decimals, _ := strings.Cut(digits, ".")
	shift, _ := strconv.Atoi(exponent) // 0 if there is none
	return max(0, len(decimals)-shift)
}
