package fish

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/prob"
)

type indexAnswer struct {
	Open  int        `json:"open" doc:"How many species are left, the blocked ones included."`
	Steps []stepView `json:"steps" doc:"For the species that are not blocked. The hours cover only these, and are null if all are."`
	HoursView
	Blocked []blockedSpecies `json:"blocked" doc:"The species left that no owned build catches in an open area."`
	Slow    []string         `json:"moonrain_only" doc:"The species of the steps that are too heavy to bite without moonrain's luck."`
	Areas   []indexList      `json:"areas"`
	Code    string           `json:"player_code" doc:"The player, with the species of any log ticked."`
	question.Noted

	game   *fish.Game
	player player
	hours  prob.Sample
	slow   []fish.Species
}

type blockedSpecies struct {
	ID     string          `json:"id"`
	Name   string          `json:"name"`
	Cause  builds.Cause    `json:"cause" doc:"One of weight, night, area and other."`
	Reason message.Message `json:"reason"`

	minKg float64
	why   message.Message // Reason without its remedy
}

type indexList struct {
	ID      string         `json:"id"`
	Name    string         `json:"name"`
	Open    int            `json:"open"`
	Species []indexSpecies `json:"species"`
}

type indexSpecies struct {
	ID        string  `json:"id"`
	Name      string  `json:"name"`
	Rarity    string  `json:"rarity"`
	Caught    bool    `json:"caught"`
	MinKg     float64 `json:"min_kg"`
	NightOnly bool    `json:"night_only"`
}

func viewIndex(g *fish.Game, p player, planned fishplan.Player, areas []fish.Area, plan *fishplan.IndexPlan) *indexAnswer {
	a := &indexAnswer{Steps: viewSteps(g, plan.Steps), Blocked: []blockedSpecies{}, Areas: []indexList{}, Code: p.flags.code(), game: g, player: p, hours: plan.Hours}
	a.slow, a.Slow = plan.MoonrainOnly, lists.Map(plan.MoonrainOnly, speciesID)
	open := map[string]bool{}
	for _, area := range areas {
		list := indexList{ID: area.ID, Name: area.Name}
		for _, s := range g.Index(area) {
			if list.Species = append(list.Species, indexSpecies{s.ID, s.Name, s.Rarity, planned.Caught[s.ID], *s.MinKg, s.NightOnly}); !planned.Caught[s.ID] {
				list.Open, open[s.ID] = list.Open+1, true
			}
		}
		a.Areas = append(a.Areas, list)
	}
	for _, b := range plan.Blocked {
		a.Blocked = append(a.Blocked, blockedSpecies{b.Species.ID, b.Species.Name, b.Cause, b.Message(), *b.Species.MinKg, b.Reason})
	}
	if a.Open, a.HoursView = len(open), viewHours(plan.Hours, 0); a.Open > 0 && len(plan.Steps) == 0 {
		a.HoursView = viewHours(nil, question.Unknown())
	}
	return a
}

// Inputs returns the player as the values of their inputs, with the species of any log ticked.
func (a *indexAnswer) Inputs() map[string][]string { return a.player.inputs() }

func (a *indexAnswer) Report() *report.Report {
	var slow message.Message
	if len(a.slow) > 0 {
		slow = message.New("A stronger rod would be quicker.")
	}
	r := report.New("Area indexes", "%s", message.Sentences(a.lead(), slow, playWarning(a.player.Play)))
	if len(a.Steps) > 0 {
		s := addSteps(r, "Where to fish", a.Steps)
		// Rows with a change of gear wrap, and what is blocked needs room too.
		if s.Brief = 8; len(s.Columns) > 3 && len(a.Blocked) > 0 {
			s.Brief = 3
		}
		var count message.Message
		if len(a.Steps) > s.Brief {
			count = message.New("There are %d steps in all.", len(a.Steps))
		}
		s.Say("%s", message.Sentences(message.New("Start with %s.", a.Steps[0].phrase()), count))
	}
	if len(a.slow) > 0 {
		heaviest := slices.MaxFunc(a.slow, func(a, b fish.Species) int { return cmp.Compare(*a.MinKg, *b.MinKg) })
		r.Section("").Say("%s", message.Sentences(message.New("Only the luck of moonrain brings these within your rod's reach: %s.",
			message.Few(lists.Map(a.slow, speciesName), mostNames)), a.rodFor(*heaviest.MinKg)))
	}
	a.addBlocked(r)
	if len(a.Areas) > 1 {
		s := r.Table("Each index", "Area", "Caught", "Left")
		for _, area := range a.Areas {
			s.Row(report.Text(area.Name), report.Int(len(area.Species)-area.Open), report.Int(area.Open))
		}
		s.Detail = len(a.Steps) > 6 && len(a.Blocked) > 0 || len(a.slow) > 0
	}
	a.addChecklist(r)
	if a.hours != nil {
		s := r.Section("How long it takes").Figure("On average", report.Hours(float64(a.MeanHours)))
		s.Chart, s.Detail = waits.ChanceCurve(a.hours), true
	}
	return r
}

func (a *indexAnswer) lead() message.Message {
	blocked := len(a.Blocked)
	switch {
	case a.Open == 0 && len(a.Areas) == 1:
		return message.New("The index of %s is finished.", a.Areas[0].Name)
	case a.Open == 0:
		return message.New("Every index is finished.")
	case blocked == a.Open:
		return message.Sentences(message.New(message.Plural(blocked, "%d species is left, and you cannot catch it yet.", "%d species are left, and you cannot catch any yet."), blocked), a.Blocked[0].why)
	}
	first, half, most := a.Steps[0], report.Hours(float64(a.Hours50)), report.Hours(float64(a.Hours90))
	start := message.New("Fish at %s with the %s.", first.setup.Spot.Name, first.build.Rod.Name)
	if blocked > 0 {
		return message.Sentences(start, message.New("You can catch only %d of the %d species left: allow %s (50%% chance) or %s (90%%).", a.Open-blocked, a.Open, half, most))
	}
	return message.Sentences(start, message.New("For the %d species left, allow %s for a 50%% chance, and %s for 90%%.", a.Open, half, most))
}

// mostNames is how many species a sentence names.
const mostNames = 4

func (a *indexAnswer) rodFor(kg float64) message.Message {
	if rod, sold := builds.CheapestRodFor(a.game, kg); sold {
		return message.New("The cheapest rod that holds %s is the %s (%s).", kilos(kg), rod.Name, report.Money(*rod.Price))
	}
	return message.New("No rod on sale holds %s.", kilos(kg))
}

// addBlocked says in one sentence for each cause which species it blocks.
func (a *indexAnswer) addBlocked(r *report.Report) {
	if len(a.Blocked) == 0 {
		return
	}
	s, heaviest := r.Section("What blocks the rest"), 0.0
	blockedBy := map[builds.Cause][]string{}
	for _, b := range a.Blocked {
		blockedBy[b.Cause] = append(blockedBy[b.Cause], b.Name)
		if b.Cause == builds.TooHeavy {
			heaviest = max(heaviest, b.minKg)
		} else if b.Cause != builds.ClosedArea && b.Cause != builds.NightOnly {
			s.Say("%s", b.Reason)
		}
	}
	if names, own := blockedBy[builds.TooHeavy], a.player.StrongestRod(); len(names) > 0 {
		s.Say("%s", message.Sentences(message.New("Your %s (%s) cannot hold %s.", own.Name, kilos(own.MaxKg), message.Few(names, mostNames)), a.rodFor(heaviest)))
	}
	if names := blockedBy[builds.NightOnly]; len(names) > 0 {
		s.Say("These bite only in the evening and at night: %s.", message.Few(names, mostNames))
	}
	if names := blockedBy[builds.ClosedArea]; len(names) > 0 {
		s.Say("These live outside your {--areas}: %s.", message.Few(names, mostNames))
	}
	flags := a.player.link()
	flags["goal"] = string(fishplan.Indexes)
	s.Links = []report.Link{{Text: message.New("What to buy for them"), Path: "fish/plan", Flags: flags}}
}

// addChecklist lists every species, those left first.
func (a *indexAnswer) addChecklist(r *report.Report) {
	s := r.Table("Checklist", "Area", "Fish", "Rarity", "Lightest", "Caught", "Remarks")
	for _, caught := range []bool{false, true} {
		for _, area := range a.Areas {
			for _, species := range slices.Backward(a.byRarity(area.Species)) {
				if species.Caught != caught {
					continue
				}
				state := report.Words("no")
				if caught {
					state = report.Words("yes")
				}
				s.Row(report.Text(area.Name), report.Text(species.Name), report.Text(rarityName(a.game.Datamine(), species.Rarity)),
					kilos(species.MinKg), state, report.Words("%s", a.remarks(species)))
			}
		}
	}
	s.Main, s.Brief, s.Detail = true, min(a.Open, 10), len(a.Areas) > 1 || a.Open == 0
}

// byRarity returns species with the commonest first.
func (a *indexAnswer) byRarity(all []indexSpecies) (sorted []indexSpecies) {
	for _, tier := range a.game.Datamine().Constants().Rarities {
		for _, s := range all {
			if s.Rarity == tier.ID {
				sorted = append(sorted, s)
			}
		}
	}
	return sorted
}

func (a *indexAnswer) remarks(s indexSpecies) message.Message {
	var remarks []message.Message
	if s.NightOnly {
		remarks = append(remarks, message.New("only after dark"))
	}
	if i := slices.IndexFunc(a.Blocked, func(b blockedSpecies) bool { return b.ID == s.ID }); i >= 0 {
		switch a.Blocked[i].Cause {
		case builds.TooHeavy:
			remarks = append(remarks, message.New("too heavy"))
		case builds.ClosedArea:
			remarks = append(remarks, message.New("area not open"))
		default:
		}
	}
	return message.List(remarks)
}
