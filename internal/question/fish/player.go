package fish

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/overrides"
	"github.com/creel-calc/creel/internal/report"
)

func playerQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/player", Title: "Your player", Summary: "Your gear and progress, and the code that carries them to any question",
		Help: "Says what Creel takes you to have, and gives a code for {--player} that stands for all of it. " +
			"Any input given beside a code replaces that part of it.",
		Examples: []string{
			"creel fish player --rod slim_rod --line carbon_line --enchant curious --money 50000 --level 40",
			"creel fish player --own speedy_rod:mutator,slim_rod,lucky_line --relics old:12,mossy:2 --caught coconut_bay,frog",
		},
	}, func(f *question.Form) question.Func[*playerAnswer] {
		in, log, changes := playerInputs(f), caughtLogInput(f), overrides.Declare(f)

		return func(ctx context.Context) (*playerAnswer, error) {
			g, err := changes.Fish(fish.Default())
			if err != nil {
				return nil, err
			}
			p, err := in.player(g)
			if err == nil {
				err = p.tickLog(ctx, g, log)
			}
			if err != nil {
				return nil, err
			}
			build, err := p.inHand(f, g)
			p.noteLooseEnchants(f)
			return viewPlayer(g, p, build), err
		}
	})
}

type playerAnswer struct {
	Code string `json:"player_code" doc:"For the input player, on any question about Fish!."`
	BuildView
	Own       []string          `json:"own" doc:"The rods, lines and bobbers owned, starter gear included."`
	Enchanted map[string]string `json:"enchanted" doc:"The enchant on each rod, where that is known."`
	Money     float64           `json:"money"`
	Level     int               `json:"level"`
	Relics    map[string]int    `json:"relics"`
	Caught    []string          `json:"caught"`
	Indexes   int               `json:"indexes" doc:"Those finished, by the count given or by the species caught."`
	Areas     []string          `json:"areas" doc:"Those open; empty if not given."`
	question.Noted

	game   *fish.Game
	player player
}

func viewPlayer(g *fish.Game, p player, inHand fish.Build) *playerAnswer {
	a := &playerAnswer{
		Code: p.flags.code(), BuildView: viewBuild(inHand), Enchanted: p.Kit.Enchanted, Money: p.Money, Level: p.Level, Relics: p.Relics,
		Caught: append([]string{}, p.flags["caught"]...), Indexes: p.Play.Indexes, Areas: append([]string{}, p.Areas...), game: g, player: p,
	}
	for _, gear := range slices.Concat(p.Kit.Rods, p.Kit.Lines, p.Kit.Bobbers) {
		a.Own = append(a.Own, gear.ID)
	}
	return a
}

// Inputs returns the player as the values of their inputs, to fill a form.
func (a *playerAnswer) Inputs() map[string][]string { return a.player.inputs() }

func (a *playerAnswer) Report() *report.Report {
	g, p := a.game, a.player
	r := report.New("Your player", "You are level %d with %s, and fish with %s.", a.Level, report.Money(a.Money), a.phrase())
	if len(p.flags) == 0 {
		r = report.New("Your player", "You are a new player so far. Give your gear, coins and level, and every answer will be yours.")
	}
	var rods []message.Message
	for _, rod := range p.Kit.Rods {
		if enchant, err := g.Enchant(a.Enchanted[rod.ID]); err == nil && enchant.ID != fish.None {
			rods = append(rods, message.New("%s (%s)", rod.Name, enchant.Name))
		} else {
			rods = append(rods, message.Name(rod.Name))
		}
	}
	areas := report.Words("not given")
	if p.Areas != nil {
		open := lists.Filter(g.Areas(), func(area fish.Area) bool { return slices.Contains(p.Areas, area.ID) })
		areas = report.Words("%s", message.List(lists.Map(open, areaName)))
	}
	r.Section("").Figure("Rods", report.Words("%s", message.List(rods))).
		Figure("Lines", report.Words("%s", message.List(lists.Map(p.Kit.Lines, gearName)))).
		Figure("Bobbers", report.Words("%s", message.List(lists.Map(p.Kit.Bobbers, gearName)))).
		Figure("Relics", report.Words("%s", relicsPhrase(g, p.Relics))).
		Figure("Indexes finished", report.Int(a.Indexes).Shown("%d of %d", a.Indexes, len(fishplan.Indexed(g)))).
		Figure("Species caught", report.Int(len(a.Caught))).Figure("Areas open", areas)
	s := r.Section("Your player code").Say("Give it as {--player} to any question about Fish!, or send it to a friend.")
	s.Code, s.Links = a.Code, []report.Link{{Text: message.New("Your plan"), Path: "fish/plan", Flags: p.link()}}
	return r
}

func gearName(gear fish.Gear) string    { return gear.Name }
func areaName(a fish.Area) string       { return a.Name }
func speciesName(s fish.Species) string { return s.Name }
func enchantName(e fish.Enchant) string { return e.Name }
func speciesID(s fish.Species) string   { return s.ID }
func enchantID(e fish.Enchant) string   { return e.ID }

// relicsPhrase lists some relics: "Old Relic Piece ×12 and Mossy Relic ×2".
func relicsPhrase(g *fish.Game, counts map[string]int) message.Message {
	var piles []message.Message
	for _, relic := range g.Relics() {
		if n := counts[relic.ID]; n > 0 {
			piles = append(piles, message.New("%s ×%s", relic.Name, report.Int(n)))
		}
	}
	if len(piles) == 0 {
		return message.New("none")
	}
	return message.And(piles)
}
