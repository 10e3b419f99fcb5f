package webfishing

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func reelQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/reel", Title: "The fight", Summary: "Yank spots, time and the chance to land a fish, and the Rod Power that makes it safe",
		Help: "Give a species, with its size and quality, or a {--difficulty}. " +
			"The answer sums over every number, placing and health of the yank spots.",
		Examples: []string{
			`creel wf reel "bull shark" --size 400 --quality alpha --rod-power 5`,
			"creel wf reel --difficulty 8 --rod-power 0 --rod-speed 0",
			"creel wf reel whale --quality radiant --save examples/midgame.sav --lure quick_jig",
		},
	}, func(f *question.Form) question.Func[*reelAnswer] {
		in := reelInput{
			item:       itemInputs(f),
			difficulty: f.Number("difficulty", "the fight's difficulty, 1 to 250, in place of a species"),
			lure:       f.Text("lure", "the lure on the line; the Quick Jig helps").Default(webfishing.BareHook).Choices(lureChoices),
			soda:       f.Text("soda", "the soda that is active").Default("none").Choices(sodaChoices),
		}
		in.item.species.Sample("Bull Shark").Until("difficulty")
		in.item.quality.Sample("alpha").Until("species", "difficulty")
		playerIn := playerInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*reelAnswer, error) {
			a, fishErr := in.fish(game)
			lure, lureErr := question.Resolve(in.lure, game.Lure)
			soda, sodaErr := question.Resolve(in.soda, game.Soda)
			player, playerErr := playerIn.get(game)
			if err := cmp.Or(fishErr, lureErr, sodaErr, playerErr); err != nil {
				return nil, err
			}
			// The bait has no part in a fight.
			setup := webfishing.Setup{Bait: game.Baits()[0].ID, Lure: lure.ID, Soda: soda.ID}
			if err := a.fight(ctx, game, setup, player); err != nil {
				return nil, err
			}
			f.Note("Inferred, for holding the button between yank spots and hitting them %s times a second ({--hits-per-second}). "+
				"In the game, close fights go a little better: up to 4 more in 100 are won.", report.Number(a.HitsPerSecond, 2))
			return a, nil
		})
	})
}

type reelInput struct {
	item       *itemInput
	difficulty *question.Field[float64]
	lure, soda *question.Field[string]
}

// fish starts the answer with what is on the line.
func (in reelInput) fish(game *webfishing.Game) (*reelAnswer, error) {
	d, rules := in.difficulty, game.Rules().Reel
	switch {
	case !d.Given() && !in.item.species.Given():
		return nil, in.item.species.Errorf("give a species, or a {--difficulty}")
	case !d.Given():
		item, err := in.item.get(game)
		return &reelAnswer{Difficulty: item.Difficulty, subject: message.New("%s, %s,", item.Name, centimetres(item.Size))}, err
	case in.item.species.Given() || in.item.size.Given() || in.item.quality.Get() != "normal":
		return nil, d.Errorf("a species, its size and its quality decide the difficulty: give those or {--difficulty}, not both")
	case d.Get() < rules.MinDifficulty || d.Get() > rules.MaxDifficulty:
		return nil, d.Errorf("{--difficulty} must be from %v to %v, not %v", rules.MinDifficulty, rules.MaxDifficulty, d.Get())
	}
	return &reelAnswer{Difficulty: d.Get(), subject: message.New("A fish of difficulty %s", report.Short(d.Get()))}, nil
}

type reelAnswer struct {
	Difficulty  float64 `json:"difficulty"`
	HealthBasis int     `json:"health_basis"`
	reelOutcome
	HitsPerSecond float64       `json:"hits_per_second"`
	SafeRodPower  *int          `json:"safe_rod_power" doc:"The lowest level at which the fish cannot be lost; null if there is none."`
	YankSpots     []reelSpots   `json:"yank_spots" doc:"The numbers of spots that the fight can have, all equally likely."`
	ByRodPower    []reelOutcome `json:"by_rod_power"`
	question.Noted

	subject message.Message
}

type reelOutcome struct {
	RodPower           int     `json:"rod_power"`
	Damage             float64 `json:"damage"`
	LandingProbability float64 `json:"landing_probability"`
	MeanSeconds        float64 `json:"mean_seconds" doc:"Of a fight played to its end."`
	MeanHits           float64 `json:"mean_hits" doc:"Of a fight played to its end."`
	Safe               bool    `json:"safe" doc:"Whether the fish is landed even with the worst rolls."`
}

type reelSpots struct {
	Spots     int `json:"spots"`
	MinHealth int `json:"min_health" doc:"Of each spot."`
	MaxHealth int `json:"max_health"`
}

// fight plays the fish at every level of Rod Power.
func (a *reelAnswer) fight(ctx context.Context, game *webfishing.Game, setup webfishing.Setup, player webfishing.Player) error {
	var fight webfishing.Fight
	for _, power := range game.Upgrades(webfishing.RodPower) {
		rig, err := game.Rig(setup, player.With(power))
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		fight = rig.Fight(a.Difficulty)
		o := fight.Outcome()
		a.ByRodPower = append(a.ByRodPower, reelOutcome{power.Level, fight.Damage, o.Landing, o.FullSeconds, o.Hits, fight.Safe()})
		if a.SafeRodPower == nil && fight.Safe() {
			a.SafeRodPower = &power.Level
		}
	}
	a.reelOutcome, a.HealthBasis, a.HitsPerSecond = a.ByRodPower[player.RodPower], int(fight.HealthBasis), fight.HitsPerSecond
	for spots := fight.MinSpots; spots <= fight.MaxSpots; spots++ {
		least, most := fight.SpotHealth(spots)
		a.YankSpots = append(a.YankSpots, reelSpots{spots, least, most})
	}
	return nil
}

// landed never shows a fight that can be lost as certain.
func (o reelOutcome) landed() report.Cell {
	if !o.Safe && o.LandingProbability > 0.99995 {
		return report.Percent(o.LandingProbability).Shown(">99.99%")
	}
	return report.Chance(o.LandingProbability)
}

func (a *reelAnswer) Report() *report.Report {
	safe := message.New("No Rod Power makes it certain: more Rod Speed, a soda, the Quick Jig or faster hits would help.")
	if a.SafeRodPower != nil {
		safe = message.New("It is safe from Rod Power %d.", *a.SafeRodPower)
	}
	r := report.New("The fight", "%s is landed %s of the time at Rod Power %d. %s", a.subject, a.landed(), a.RodPower, safe)
	r.Section("").
		Figure("Difficulty", report.Short(a.Difficulty)).
		Figure("Chance to land", a.landed()).
		Figure("Length of the fight", report.Seconds(a.MeanSeconds)).
		Figure("Hits", report.Number(a.MeanHits, 1))
	spots := r.Table("Yank spots", "Spots", "Chance", "Least health each", "Most health each").
		Say("The spots share %s health, and each then rolls for more or less.", report.Int(a.HealthBasis))
	spots.Detail = true
	for _, s := range a.YankSpots {
		spots.Row(report.Int(s.Spots), report.Percent(1/float64(len(a.YankSpots))), report.Int(s.MinHealth), report.Int(s.MaxHealth))
	}
	levels := r.Table("By Rod Power", "Level", "Damage", "Chance to land", "Hits", "Length of the fight")
	var chart report.Bars
	for _, o := range a.ByRodPower {
		levels.Row(report.Int(o.RodPower), report.Short(o.Damage), o.landed(), report.Number(o.MeanHits, 1), report.Seconds(o.MeanSeconds))
		chart.Rows = append(chart.Rows, report.Bar{Label: message.New("Rod Power %d", o.RodPower), Values: []report.Cell{o.landed()}})
	}
	levels.Chart = chart
	return r
}
