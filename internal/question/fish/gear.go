package fish

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

const enchantKind = "enchant"

func gearKinds() []string { return []string{"rod", "line", "bobber", enchantKind} }

func gearQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/gear", Title: "Gear database", Summary: "Every rod, line, bobber and enchant, and how to get it",
		Help:     "A build's stats are the sums of its rod, line, bobber and enchant. Search by any part of a name, then filter and sort.",
		Examples: []string{"creel fish gear --kind rod --sort luck", "creel fish gear lucky", "creel fish gear --budget 10000 --sort price"},
	}, func(f *question.Form) question.Func[*gearAnswer] {
		name := f.Text("name", "a piece of gear, part of a name, or a kind").Positional().Search().Choices(partChoices)
		kind := f.Text("kind", "only this kind: rod, line, bobber or enchant").OneOf(gearKinds()...)
		era := eraField(f)
		budget := f.Number("budget", "only gear that is sold for at most this").Range(0, 1e12).Unit("coins")
		order := question.SortInputs(f, func(g gearRow) string { return g.Name }, map[string]func(gearRow) float64{
			"price":      func(g gearRow) float64 { return float64(g.Price) },
			"luck":       func(g gearRow) float64 { return g.Luck },
			"strength":   func(g gearRow) float64 { return g.Strength },
			"expertise":  func(g gearRow) float64 { return g.Expertise },
			"attraction": func(g gearRow) float64 { return g.Attraction },
			"big_catch":  func(g gearRow) float64 { return g.BigCatch },
			"max_kg":     func(g gearRow) float64 { return g.MaxKg },
		})
		game := gameInputs(f)
		game.rules.Advanced() // gear is the same under every rule set

		return withRules(game, func(_ context.Context, g *fish.Game, _ *fish.Rules) (*gearAnswer, error) {
			rows, nameErr := matching("gear", name, allGear(g), func(g gearRow) []string {
				if isWholeName(name.Get(), g.Kind) { // "rods" includes the Stick and String
					return []string{g.ID, g.Name, g.Kind}
				}
				return []string{g.ID, g.Name}
			})
			wanted, kindErr := question.Word(kind)
			launch, eraErr := launchOnly(era)
			if err := cmp.Or(nameErr, kindErr, eraErr); err != nil {
				return nil, err
			}
			a := &gearAnswer{Gear: slices.DeleteFunc(rows, func(g gearRow) bool {
				return cmp.Or(wanted, g.Kind) != g.Kind || launch && g.Era != fish.Launch || budget.Given() && !(g.Sold && float64(g.Price) <= budget.Get())
			})}
			for _, row := range a.Gear {
				if row.Note != "" {
					f.Note("%s: %s", row.Name, message.Prose(row.Note))
				}
				if row.Era != fish.Launch {
					f.Note("Gear marked * came after launch, and its figures rest on the wiki alone.")
				}
			}
			f.Note("Str is Strength, Exp is Expertise, Attr is Attraction and Big is Big Catch.")
			f.Detail("Strength and Expertise ease the minigame, each up to 100, but do not speed up a flawless reel.")
			return a, order.Sort(a.Gear)
		})
	})
}

type gearRow struct {
	ID   string   `json:"id"`
	Name string   `json:"name"`
	Kind string   `json:"kind"`
	Era  fish.Era `json:"era"`
	fish.Stats
	Sold       bool            `json:"sold" doc:"Whether the price alone gets it."`
	Price      question.Maybe  `json:"price" doc:"Null if it has none, which does not make it free."`
	Obtained   string          `json:"obtained"`
	Effect     message.Message `json:"effect" doc:"What an enchant does besides adding stats, and when."`
	Confidence fish.Confidence `json:"confidence"`
	Note       string          `json:"note"`

	rarity string
	source message.Message // the area whose shop sells it, or else how it is obtained
}

func allGear(g *fish.Game) []gearRow {
	var rows []gearRow
	for i, list := range [][]fish.Gear{g.Rods(), g.Lines(), g.Bobbers()} {
		for _, item := range list {
			source := message.Prose(item.Obtained)
			if area, err := g.Area(item.Area); err == nil && item.Sold {
				source = message.Name(area.Name)
			}
			rows = append(rows, gearRow{
				ID: item.ID, Name: item.Name, Kind: gearKinds()[i], Era: cmp.Or(item.Era, fish.Later), Stats: item.Stats,
				Sold: item.Sold, Price: maybe(item.Price), Obtained: item.Obtained, Confidence: item.Confidence, Note: item.Note, source: source,
			})
		}
	}
	for _, e := range g.Enchants() {
		if e.ID != fish.None {
			rows = append(rows, gearRow{
				ID: e.ID, Name: e.Name, Kind: enchantKind, Era: fish.Launch, Stats: e.Stats, Price: question.Unknown(),
				Obtained: "Rolled, not bought: " + e.Rarity, Effect: effectOf(e), Confidence: e.Confidence, rarity: title(e.Rarity),
			})
		}
	}
	return rows
}

// effectOf says what an enchant does besides adding stats, and when it counts.
func effectOf(e fish.Enchant) message.Message {
	var parts []message.Message
	if format, ok := map[fish.Effect]message.Text{
		fish.XPBonus: "+%v%% XP", fish.CashBonus: "+%v%% cash", fish.DoubleCatch: "%v%% double catch", fish.MutationRate: "mutations ×%v",
		fish.CursedChance: "%v%% Cursed", fish.ShinyChance: "%v%% Shiny", fish.IgnoreAreas: "%v%% from any area",
	}[e.Effect]; ok {
		parts = append(parts, message.New(format, e.EffectValue))
	}
	if !activeWhen(e).IsZero() {
		parts = append(parts, message.New("%s only", message.Prose(e.Active)))
	}
	return message.List(parts)
}

type gearAnswer struct {
	Gear []gearRow `json:"gear"`
	question.Noted
}

func (a *gearAnswer) Report() *report.Report {
	r := report.New("Gear database", "No gear passes all those filters.")
	r.Lookup = true
	table := r.Table("", "Name", "Kind", "Luck", "Str", "Exp", "Attr", "Big", "Max kg", "Price", "Source, effect")
	counts := map[string]int{}
	for _, g := range a.Gear {
		name, price, detail := g.Name, report.Money(float64(g.Price)), g.source
		if g.Era != fish.Launch {
			name += "*"
		}
		if math.IsNaN(float64(g.Price)) {
			price = report.Missing(notSold)
		}
		if g.Kind == enchantKind {
			price, detail = report.Missing("rolled"), message.Name(g.rarity)
			if !g.Effect.IsZero() {
				detail = message.New("%s: %s", g.rarity, g.Effect)
			}
		}
		counts[g.Kind]++
		table.Row(report.Text(name), report.Words("%s", message.Prose(g.Kind)), report.Short(g.Luck), report.Short(g.Strength), report.Short(g.Expertise),
			report.Short(g.Attraction), report.Short(g.BigCatch), report.Short(g.MaxKg), price, report.Words("%s", detail))
	}
	var found []message.Message
	for i, forms := range [][2]message.Text{{"%s rod", "%s rods"}, {"%s line", "%s lines"}, {"%s bobber", "%s bobbers"}, {"%s enchant", "%s enchants"}} {
		if n := counts[gearKinds()[i]]; n > 0 {
			found = append(found, report.Count(n, forms[0], forms[1]))
		}
	}
	if len(found) > 0 {
		r.Lead = message.New("Found %s.", message.And(found))
	}
	if len(found) == 1 { // The lead says the kind, and without it the table can wrap to 80 columns.
		table.DropColumn(1)
	}
	return r
}
