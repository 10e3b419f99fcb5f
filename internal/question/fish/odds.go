package fish

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

func oddsQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/odds", Title: "What bites", Summary: "The odds of each species, size and colour for a build at a spot",
		Help: "The game rolls a rarity, then a species of that rarity that lives at the spot and is within the rod's reach. " +
			"Without {--time} and {--weather}, the odds are shares of all the bites of a day.",
		Examples: []string{
			"creel fish odds --rod sunleaf --spot coconut_bay_salt",
			"creel fish odds --rod alien --line lucky --spot tanglewood --time night --weather moonrain",
		},
	}, func(f *question.Form) question.Func[*oddsAnswer] {
		in := setupInputs(f)

		return withDatamine(f, func(_ context.Context, g *fish.Game) (*oddsAnswer, error) {
			setup, err := in.get(g)
			if err != nil {
				return nil, err
			}
			hour, err := g.Hour(setup)
			if err != nil {
				return nil, err
			}
			a := &oddsAnswer{SetupView: viewSetup(setup), Rules: fish.Datamine, BitesPerHour: hour.Cycle.PerHour(), Catches: []oddsCatch{}, Absent: []string{}}
			for _, haul := range hour.Hauls {
				s := haul.Species
				a.Catches = append(a.Catches, oddsCatch{s.ID, s.Name, s.Rarity, haul.Chance, haul.Bites, rarityName(g.Datamine(), s.Rarity)})
			}
			a.group(g, hour)
			a.noteAbsent(f, g, setup)
			if setup.Play.Weather == "" {
				f.Detail("Which weather each spot gets is inferred.")
			}
			return a, nil
		})
	})
}

type oddsShare struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	Probability float64 `json:"probability"`
}

type oddsCatch struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	Rarity      string  `json:"rarity"`
	Probability float64 `json:"probability"`
	PerHour     float64 `json:"per_hour"`

	rarityName string
}

type oddsAnswer struct {
	SetupView
	Rules        string      `json:"rules"`
	BitesPerHour float64     `json:"bites_per_hour"`
	Catches      []oddsCatch `json:"catches"`
	Rarities     []oddsShare `json:"rarities" doc:"Of what bites, after rolls with no candidate have stepped down."`
	Sizes        []oddsShare `json:"sizes" doc:"For a catch that is not a relic."`
	Mutations    []oddsShare `json:"mutations" doc:"The colours, for a catch that is not a relic."`
	Absent       []string    `json:"absent" doc:"Species that live at the spot but cannot bite with this setup."`
	question.Noted
}

// group sums the hour's bites by rarity, size and colour.
func (a *oddsAnswer) group(g *fish.Game, hour fish.Hour) {
	for _, tier := range g.Datamine().Constants().Rarities {
		share := oddsShare{ID: tier.ID, Name: tier.Name}
		for _, haul := range hour.Hauls {
			if haul.Species.Rarity == tier.ID {
				share.Probability += haul.Chance
			}
		}
		a.Rarities = append(a.Rarities, share)
	}
	for _, size := range []fish.Size{fish.Normal, fish.Huge, fish.Tiny} {
		a.Sizes = append(a.Sizes, oddsShare{ID: string(size), Name: title(size)})
	}
	for _, colour := range g.Mutations() {
		a.Mutations = append(a.Mutations, oddsShare{ID: colour.ID, Name: colour.Name})
	}
	for _, period := range hour.Periods {
		mutations := g.MutationOdds(a.build.In(period.Condition).Enchant, a.setup.Play.Pool)
		bites := period.Share * period.Cycle.PerHour() / a.BitesPerHour
		for i, size := range a.Sizes {
			a.Sizes[i].Probability += bites * mutations.Chance(fish.Size(size.ID), "")
		}
		for i, colour := range a.Mutations {
			a.Mutations[i].Probability += bites * mutations.Chance("", colour.ID)
		}
	}
}

// noteAbsent names the spot's species that cannot bite, and why.
func (a *oddsAnswer) noteAbsent(f *question.Form, g *fish.Game, setup fish.Setup) {
	var asleep, heavy []string
	for _, s := range g.Datamine().AllSpecies() {
		if !s.Live || s.OnceOnly || !s.LivesAt(setup.Spot) || slices.ContainsFunc(a.Catches, func(c oddsCatch) bool { return c.ID == s.ID }) {
			continue
		}
		if a.Absent = append(a.Absent, s.ID); s.NightOnly && setup.Play.Time != "" && !setup.Play.Time.Dark() {
			asleep = append(asleep, s.Name)
		} else {
			heavy = append(heavy, s.Name+" ("+kilos(*s.MinKg).Text+")")
		}
	}
	if len(heavy) > 0 {
		f.Note("These are too heavy for this build, even at their lightest: %s.", message.And(heavy))
	}
	if len(asleep) > 0 {
		f.Note("These bite only in the evening and at night: %s.", message.And(asleep))
	}
}

func (a *oddsAnswer) Report() *report.Report {
	r := report.New("What bites", "%s species can bite at %s, with %s.", report.Int(len(a.Catches)), a.setup.Spot.Name, a.gear())
	if len(a.Catches) > 0 {
		r.Add("The likeliest is %s, at %s.", a.Catches[0].Name, report.Percent(a.Catches[0].Probability))
	}
	r.Add("%s", playWarning(a.setup.Play))
	s := r.Table("Species", "Fish", "Rarity", "Chance a bite", "One every")
	s.Brief = 15
	for _, c := range a.Catches {
		s.Row(report.Text(c.Name), report.Text(c.rarityName), report.Chance(c.Probability), report.Hours(1/c.PerHour))
	}
	s = r.Table("Rarities", "Rarity", "Chance a bite")
	s.Detail = true
	for _, rarity := range a.Rarities {
		s.Row(report.Text(rarity.Name), report.Chance(rarity.Probability))
	}

	s = r.Table("Mutations, which relics never have", "Mutation", "Chance a fish")
	s.Detail = true
	for _, size := range a.Sizes[1:] {
		s.Row(report.Text(size.Name), report.Chance(size.Probability))
	}
	colours := slices.DeleteFunc(slices.Clone(a.Mutations), func(m oddsShare) bool { return m.ID == fish.None })
	coloured, least := 0.0, 1.0
	for _, colour := range colours {
		coloured, least = coloured+colour.Probability, min(least, colour.Probability)
	}
	s.Row(report.Words("Any colour"), report.Chance(coloured))
	usual := message.Text("Each colour")
	for _, colour := range colours {
		if colour.Probability > least {
			s.Row(report.Text(colour.Name), report.Chance(colour.Probability))
			usual = "Each other colour"
		}
	}
	s.Row(report.Words(usual), report.Chance(least))
	return r
}
