package webfishing

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/mods"
	"github.com/creel-calc/creel/internal/sheet"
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
		Help: "The files are read as the game would read them, so this shows what players really get, and only the fish that a mod registers. " +
			"A folder may be one mod's, GDWeave/mods, the game's own or a mod manager's profile. " +
			"Each chance is for one bite where that fish lives, with all of the mod's fish in their tables. " +
			"Any other question includes them if you give it the same files as {--mod}.",
		Examples: []string{
			"creel wf mod examples/mod",
			"creel wf mod examples/mod/lantern_ray.tres --bait nautilus --lure golden",
			"creel wf mod examples/hatchery.csv",
		},
	}, func(f *question.Form) question.Func[*modAnswer] {
		path := f.Files("path", `a mod's folder, zip, .pck or .tres, Hatchery's CSV, or "auto" to find the mods installed`, mods.Files()).Label("The mod's files").
			Positional().Aliases("mod").Required().Sample([]question.File{{Name: "fish.csv", Data: []byte(sampleMod)}})
		encoding := f.Text("encoding", "the text encoding of a Hatchery sheet that is neither UTF-8 nor Windows-1252, such as shift_jis").Advanced()
		end := f.Group("Setup", question.AboutQuestion)
		baitField := f.Text("bait", "the bait on the hook").Default("cricket").Choices(baitChoices)
		lureField := f.Text("lure", "the lure on the line").Default(webfishing.BareHook).Choices(lureChoices)
		end()
		loadGame := gameInputs(f)
		return func(ctx context.Context) (*modAnswer, error) {
			if _, err := sheet.Decode(nil, encoding.Get()); err != nil {
				return nil, encoding.Blame(err)
			}
			m, err := mods.Read(f, path, mod.Options{SheetEncoding: encoding.Get()})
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
			noteMod(f, game, m)
			return studyMod(ctx, game, m, webfishing.Setup{Bait: bait.ID, Lure: lure.ID})
		}
	})
}

func noteMod(f *question.Form, game *webfishing.Game, m *mod.Mod) {
	// detectedSize is the size that the game's v1.10 script gives to every find of the metal detector.
	const detectedSize = 8
	for _, warning := range m.Warnings {
		f.Detail("%s", warning)
	}
	if len(m.Fish) == 0 {
		return
	}
	noteLureForgets(f, game)
	f.Detail("Prices are at average size. Tiers are as in the files: the journal shows one more.")
	for _, fish := range m.Fish {
		s, _ := game.SpeciesByID(fish.Species.ID)
		switch {
		case fish.Refused: // A CSV has no room for the warnings.
			f.Detail("Refused fish have no figures. The warnings, in the table and JSON formats, say why.")
		case s.Table == webfishing.MetalTable && game.Sale(s, s.AverageSize, webfishing.Normal) != game.Sale(s, detectedSize, webfishing.Normal):
			f.Note("A find is priced here at its average size, but v1.10 makes every find %d cm, which gives another price. An average_size of %[1]d leaves no doubt.", detectedSize)
		}
		if !fish.Registered {
			f.Detail("Where no script gives them, the ids and the order of the fish are inferred from the files. " +
				"The order matters only when a bait cannot reach some of them.")
		}
	}
}

type modAnswer struct {
	Bait     string     `json:"bait"`
	Lure     string     `json:"lure"`
	Fish     []modFish  `json:"fish"`
	Tables   []modTable `json:"tables" doc:"The loot tables that the mod joins."`
	Others   []modOther `json:"others" doc:"The other species in those tables."`
	Warnings []string   `json:"warnings" doc:"About files and fish that are left out, such as a fish that is never registered."`
	Journal  struct {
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
	AlphaPrice    question.Maybe `json:"alpha_price" doc:"Null in the metal table, whose finds are always Normal."`
	TableShare    question.Maybe `json:"table_share" doc:"Its weight over its table's total."`
	Probability   question.Maybe `json:"probability" doc:"A bite, at the place that draws from its table; in the metal table, a find."`
	Warnings      []string       `json:"warnings"`

	misbuilt bool
}

type modTable struct {
	ID              string  `json:"id"`
	Water           string  `json:"water" doc:"Where the chances of its species are measured; empty for the metal detector."`
	Rain            bool    `json:"rain"`
	WeightBefore    float64 `json:"weight_before"`
	Weight          float64 `json:"weight"`
	MeanValueBefore float64 `json:"mean_value_before" doc:"Of a bite there, or of a find."`
	MeanValue       float64 `json:"mean_value"`

	place  string
	chance func(id string) float64 // with the mod
}

type modOther struct {
	ID                string  `json:"id"`
	Name              string  `json:"name"`
	Table             string  `json:"table"`
	ProbabilityBefore float64 `json:"probability_before"`
	Probability       float64 `json:"probability"`
}
