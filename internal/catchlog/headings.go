package catchlog

import (
	"slices"
	"strings"
	"unicode"

	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/sheet"
)

// The headings that more than one reader knows, best first. Japanese ones follow the English.
var (
	// otherSpeciesNames come after "fish" and "species", of which each game prefers its own.
	otherSpeciesNames = []string{
		"fish name", "species name", "name", "catch", "item",
		"魚", "魚名", "魚の名前", "魚種", "魚の種類", "さかな", "サカナ", "名前", "名称", "種類", "種名", "アイテム", "釣果",
	}

	weightNames = []string{"weight_kg", "weight", "kg", "fish weight", "catch weight", "mass", "wt", "重さ", "重量", "魚の重さ", "体重", "おもさ", "ウェイト", "ウエイト"}
	priceNames  = []string{
		"price", "sell price", "sale price", "sold for", "sell value", "value", "coins", "worth", "sell",
		"価格", "売値", "売価", "売却価格", "売却額", "販売価格", "買取価格", "値段", "ねだん", "金額", "コイン",
	}
	countNames = []string{
		"count", "quantity", "qty", "times caught", "number caught", "amount caught", "total caught", "tally",
		"匹数", "個数", "数量", "釣果数", "釣った数", "捕獲数",
	}
	// looseCountNames may also head a date, a sum of money or the rows' numbers.
	looseCountNames = []string{"hooked", "caught", "catches", "amount", "times", "total", "number", "num", "n", "掛かった数", "回数", "数", "合計"}

	totalNames = []string{"total", "totals", "grand total", "subtotal", "sum", "average", "mean", "合計", "小計", "総計", "計", "平均"}
)

// HeadsSpecies reports whether a heading is one for the column that every log has.
func HeadsSpecies(heading string) bool {
	return headedAs(heading, []string{"fish", "species"}, otherSpeciesNames)
}

func outcomeColumn() sheet.Column { return sheet.Column{Names: []string{"outcome", "結果"}} }

func headedAs(heading string, lists ...[]string) bool {
	key := names.Key(heading)
	return slices.ContainsFunc(slices.Concat(lists...), func(name string) bool { return names.Key(name) == key })
}

// The words of headings over whole numbers that count no catches.
const (
	measureWords = "weight kg mass size cm length 重さ 重量 サイズ 大きさ"
	otherWords   = "price value worth coins money sell for xp exp level tier rank luck big bc max min best record limit expected chance odds " +
		"date time day week month year hour minute session id index row 価格 売値 値段 金額 経験値 レベル 日付 日時 時刻 時間 番号 上限"
)

// countsNothing reports whether a column's heading says that its numbers are no counts.
// "Day" numbers the days, but "Day 1" may be the first day's catches. "#" and "No." may
// head either, and so must hold the rows' numbers.
func countsNothing(u sheet.Unread) bool {
	if hasWord(u.Heading, "count caught hooked catches qty quantity amount") || strings.ContainsFunc(u.Heading, unicode.IsDigit) {
		return false
	}
	numbering := u.Heading == "#" || u.Heading == "№" || hasWord(u.Heading, "no")
	return hasWord(u.Heading, measureWords+" "+otherWords) || numbering && u.OneToLast()
}

func hasWord(heading, words string) bool {
	own := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool {
		return slices.Contains(own, word) || word[0] > unicode.MaxASCII && strings.Contains(heading, word) // Japanese has no spaces.
	})
}

// tick reads a yes or a no.
func tick(cell string) (yes, ok bool) {
	switch strings.ToLower(cell) {
	case "true", "yes", "y", "1", "x", "✓", "✔", "はい", "あり", "○", "〇", "◯":
		return true, true
	case "false", "no", "n", "0", "いいえ", "なし":
		return false, true
	}
	return false, false
}
