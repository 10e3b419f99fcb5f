package webfishing

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/mods"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/mod"
)

const sampleMod = `item_name,loot_table,tier,loot_weight,average_size,catch_difficulty,obtain_xp,sell_value
Glass Eel,lake,1,0.6,12,2,45,40
Lantern Ray,ocean,2,0.08,180,6,120,250
`

func modQuestion() question.Question {
	return question.New(question.About{
		Path:    "webfishing/mod",
		Title:   "A mod's fish",
		Summary: "A mod's fish: their real odds and prices, their effect on the rest, and warnings",
		Help: "The files are read as the game would read them, so this shows an author what players will really get. " +
			"Each chance is for one bite where that fish lives, with all of the mod's fish in their tables. " +
			"Any other question includes them if you give it the same files as {--mod}.",
		Examples: []string{
			"creel wf mod examples/mod",
			"creel wf mod examples/mod/lantern_ray.tres --bait nautilus --lure golden",
			"creel wf mod examples/hatchery.csv",
		},
	}, func(f *question.Form) question.Func[*modAnswer] {
		path := f.Files("path", "its .tres files, or Hatchery's CSV", mods.Files()).Label("The mod's files").
			Positional().Aliases("mod").Required().Sample([]question.File{{Name: "fish.csv", Data: []byte(sampleMod)}})
		end := f.Group("Setup", question.AboutQuestion)
		baitField := f.Text("bait", "the bait on the hook").Default("cricket").Choices(baitChoices)
		lureField := f.Text("lure", "the lure on the line").Default(webfishing.BareHook).Choices(lureChoices)
		end()
		loadGame := gameInputs(f)
		return func(ctx context.Context) (*modAnswer, error) {
			m, err := mods.Read(f, path)
			if err != nil {
				return nil, err
			}
			game, err := loadGame(m.Fish...)
			if err != nil {
				return nil, err
			}
			bait, baitErr := question.Resolve(baitField, game.Bait)
			lure, lureErr := question.Resolve(lureField, game.Lure)
			if err := cmp.Or(baitErr, lureErr); err != nil {
				return nil, err
			}
			if len(m.Fish) > 1 {
				f.Note("The fish join their tables in the order listed. The game uses the order in which the mod registers them, " +
					"which matters only when a bait cannot reach some of them.")
			}
			for _, fish := range m.Fish {
				if fish.Refused { // A CSV has no room for the warnings.
					f.Note("Refused fish have no figures. The warnings, in the table and JSON formats, say why.")
					break
				}
			}
			f.Note("Prices are at average size. Tiers are as in the files: the journal shows one more. Ids are inferred from the files' names.")
			return studyMod(ctx, game, m, webfishing.Setup{Bait: bait.ID, Lure: lure.ID})
		}
	})
}

type modAnswer struct {
	Bait    string     `json:"bait"`
	Lure    string     `json:"lure"`
	Fish    []modFish  `json:"fish"`
	Tables  []modTable `json:"tables" doc:"The loot tables that the mod joins."`
	Others  []modOther `json:"others" doc:"The other species in those tables."`
	Journal struct {
		Species int `json:"species"`
		Slots   int `json:"slots"`
		Added   int `json:"slots_added"`
	} `json:"journal" doc:"With the mod."`
	question.Noted

	gear string
}

type modFish struct {
	ID            string         `json:"id"`
	Name          string         `json:"name"`
	Source        string         `json:"source"`
	Refused       bool           `json:"refused" doc:"It would break the game, so it is left out, and has no figures."`
	Table         string         `json:"table"`
	Tier          question.Maybe `json:"tier" doc:"As in the file; the journal shows one more."`
	LootWeight    question.Maybe `json:"loot_weight"`
	AverageSizeCM question.Maybe `json:"average_size_cm"`
	XP            question.Maybe `json:"xp"`
	BaseValue     question.Maybe `json:"base_value"`
	Price         question.Maybe `json:"price" doc:"What a shop pays for a Normal one of average size."`
	AlphaPrice    question.Maybe `json:"alpha_price"`
	TableShare    question.Maybe `json:"table_share" doc:"Its weight over its table's total."`
	Probability   question.Maybe `json:"probability" doc:"A bite, at the place that draws from its table."`
	Warnings      []string       `json:"warnings"`
}

type modTable struct {
	ID              string  `json:"id"`
	Water           string  `json:"water" doc:"Where the chances of its species are measured."`
	Rain            bool    `json:"rain"`
	WeightBefore    float64 `json:"weight_before"`
	Weight          float64 `json:"weight"`
	MeanValueBefore float64 `json:"mean_value_before" doc:"Of a bite there."`
	MeanValue       float64 `json:"mean_value"`

	place string
	after *webfishing.Catch
}

type modOther struct {
	ID                string  `json:"id"`
	Name              string  `json:"name"`
	Table             string  `json:"table"`
	ProbabilityBefore float64 `json:"probability_before"`
	Probability       float64 `json:"probability"`
}

// studyMod compares a game that has the mod with the same game without it.
func studyMod(ctx context.Context, game *webfishing.Game, m *mod.Mod, gear webfishing.Setup) (*modAnswer, error) {
	added := map[string]bool{}
	for _, fish := range m.Fish {
		added[fish.Species.ID] = !fish.Refused
	}
	data := game.Data()
	data.Species = slices.DeleteFunc(data.Species, func(s webfishing.Species) bool { return added[s.ID] })
	plain, err := webfishing.New(data)
	if err != nil {
		return nil, err
	}
	view := viewSetup(game, gear)
	a := &modAnswer{Bait: view.Bait, Lure: view.Lure, Tables: []modTable{}, Others: []modOther{}, gear: view.baitName + " and the " + view.lureName}
	for _, s := range game.AllSpecies() {
		if !s.InJournal() {
			continue
		}
		a.Journal.Species++
		a.Journal.Slots += webfishing.QualityCount
		if added[s.ID] {
			a.Journal.Added += webfishing.QualityCount
			if err := cmp.Or(ctx.Err(), a.join(plain, game, s.Table, gear)); err != nil {
				return nil, err
			}
		}
	}
	for _, fish := range m.Fish {
		a.Fish = append(a.Fish, a.viewFish(game, fish))
	}
	return a, nil
}

func (a *modAnswer) table(id webfishing.Table) *modTable {
	if i := slices.IndexFunc(a.Tables, func(t modTable) bool { return t.ID == string(id) }); i >= 0 {
		return &a.Tables[i]
	}
	return nil
}

// join works out, once, what the mod does to a table.
func (a *modAnswer) join(plain, game *webfishing.Game, id webfishing.Table, setup webfishing.Setup) error {
	if a.table(id) != nil {
		return nil
	}
	setup.Rain = id == webfishing.RainTable
	setup.Water = cmp.Or(map[webfishing.Table]webfishing.Water{
		webfishing.OceanTable: webfishing.Ocean, webfishing.AlienTable: webfishing.Meteor, webfishing.VoidTable: webfishing.Void,
	}[id], webfishing.Lake)
	before, beforeErr := plain.Catch(setup)
	after, afterErr := game.Catch(setup)
	if err := cmp.Or(beforeErr, afterErr); err != nil {
		return err
	}
	t := modTable{
		ID: string(id), Water: string(setup.Water), Rain: setup.Rain, MeanValueBefore: before.MeanValue(), MeanValue: after.MeanValue(),
		place: viewSetup(game, setup).place(), after: after,
	}
	for _, s := range game.AllSpecies() {
		if s.Table != id {
			continue
		}
		t.Weight += s.LootWeight
		if _, old := plain.SpeciesByID(s.ID); old {
			want := webfishing.Want{Species: s.ID}
			t.WeightBefore += s.LootWeight
			a.Others = append(a.Others, modOther{s.ID, s.Name, t.ID, before.Chance(want), after.Chance(want)})
		}
	}
	a.Tables = append(a.Tables, t)
	return nil
}

func (a *modAnswer) viewFish(game *webfishing.Game, fish mod.Fish) modFish {
	s, unknown := fish.Species, question.Unknown()
	view := modFish{
		ID: s.ID, Name: s.Name, Source: fish.Source, Refused: fish.Refused, Table: string(s.Table),
		Tier: unknown, LootWeight: unknown, AverageSizeCM: unknown, XP: unknown,
		BaseValue: unknown, Price: unknown, AlphaPrice: unknown, TableShare: unknown, Probability: unknown,
		Warnings: append([]string{}, fish.Warnings(game)...),
	}
	if fish.Refused {
		return view
	}
	s, _ = game.SpeciesByID(s.ID) // With its price generated, and any overrides.
	view.Name, view.Table = s.Name, string(s.Table)
	view.Tier, view.LootWeight = question.Maybe(s.Tier), question.Maybe(s.LootWeight)
	view.AverageSizeCM, view.XP = question.Maybe(s.AverageSize), question.Maybe(s.XP)
	view.BaseValue, view.Probability = question.Maybe(s.BaseValue), 0
	view.Price = question.Maybe(game.Sale(s, s.AverageSize, webfishing.Normal))
	view.AlphaPrice = question.Maybe(game.Sale(s, s.AverageSize, webfishing.Alpha))
	if t := a.table(s.Table); t != nil {
		view.TableShare = question.Maybe(s.LootWeight / t.Weight)
		view.Probability = question.Maybe(t.after.Chance(webfishing.Want{Species: s.ID}))
	}
	return view
}
