package fish

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

func xpQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/xp", Title: "XP forecast", Summary: "Cycle time, XP an hour and the time to a level",
		Help: "A catch takes the wait for a bite, which attraction shortens; the reel, which is longer for rarer fish; and a cast. " +
			"By the game's own data the reel depends on the species, so give a build and a spot.",
		Examples: []string{
			"creel fish xp --luck 150 --attraction 60 --perfect 50",
			"creel fish xp --rod speedy --enchant enlightened --from 120 --to 500",
			"creel fish xp --rules datamine --rod speedy --enchant enlightened --spot open_sea",
		},
	}, func(f *question.Form) question.Func[*xpAnswer] {
		in := farmInput{
			luck:       statField(f, "luck", "the luck points").Sample(150).Until(buildParts()...),
			attraction: statField(f, "attraction", "the attraction, of which 100 removes the wait").Sample(40).Until(buildParts()...),
			bonus:      f.Number("xp-bonus", "the bonus on XP; 0 unless an enchant gives it").Range(0, mostStat).Unit("%").Label("XP bonus"),
		}
		from := f.Int("from", "the level to start from; without it, yours").Range(1, mostStat).Label("From level")
		to := f.Int("to", "the level wanted; without it, the next milestone").Range(1, mostStat).Label("To level")
		in.build = buildInputs(f)
		in.play, in.spot = playInputs(in.build.playerInput), spotField(f, "the place to fish, which only the game's own data needs")

		return withRules(gameInputs(f), func(_ context.Context, g *fish.Game, rules *fish.Rules) (*xpAnswer, error) {
			setup, err := in.get(g)
			if err != nil {
				return nil, err
			}
			p, _ := in.build.player(g) // get has reported any error
			a := &xpAnswer{Others: []PaceUnder{}, FromLevel: from.Or(p.Level)}
			if a.PaceUnder, err = in.under(g, rules, setup); err != nil {
				return nil, err
			}
			for _, other := range otherRules(g, rules) {
				// Without a build and a spot, the datamine rules have no figure to show.
				if pace, err := in.under(g, other, setup); err == nil {
					a.Others = append(a.Others, pace)
				}
			}
			if a.Rules == fish.Datamine {
				noteHourly(f, setup.Play)
				f.Note("XP for Fabled and rarer fish is disputed: later tables give more than the game did on 2026-03-04.")
			} else {
				f.Detail("Every fish is landed, and a cast is allowed %s.", report.Seconds(float64(a.CastSeconds)))
			}
			if !in.placed() {
				f.Note("Give a build and a spot to compare with the game's own data.")
			}
			return a, a.climb(g, from, to)
		})
	})
}

// farmInput is the stats of an XP forecast, as numbers or as a build.
type farmInput struct {
	luck, attraction, bonus *question.Field[float64]
	play                    playInput
	build                   buildInput
	spot                    *question.Field[string]
}

// get returns the setup with the numbers given in place of its build's own.
func (in farmInput) get(g *fish.Game) (s fish.Setup, err error) {
	var errs [3]error
	s.Build, errs[0] = in.build.standIn(g)
	s.Play, errs[1] = in.play.get(g)
	errs[2] = lookUp(in.spot, g.Spot, &s.Spot)
	if enchant, when := s.Build.Enchant, activeWhen(s.Build.Enchant); !everActive(enchant, s.Play) {
		in.build.form.Note("%s is left out: it counts only %s.", enchant.Name, when)
		s.Build.Enchant = fish.Enchant{}
	} else if !when.IsZero() {
		in.build.form.Note("%s counts only %s. The game's own data allows for that, but the Appraiser counts it throughout.", enchant.Name, when)
	}
	stats := s.Build.Stats()
	s.Build.Rod.Luck += in.luck.Or(stats.Luck) - stats.Luck
	s.Build.Rod.Attraction += in.attraction.Or(stats.Attraction) - stats.Attraction
	return s, cmp.Or(errs[:]...)
}

// everActive reports whether an enchant counts at any time and in any weather that a play allows.
func everActive(e fish.Enchant, p fish.Play) bool {
	if p.Weather == fish.Moonrain {
		p.Time = fish.Night
	}
	return slices.ContainsFunc(fish.Times(), func(t fish.Time) bool {
		return slices.ContainsFunc(fish.Weathers(), func(w fish.Weather) bool {
			return e.ActiveIn(fish.Condition{Time: cmp.Or(p.Time, t), Weather: cmp.Or(p.Weather, w)})
		})
	})
}

// placed reports whether there is a build and a spot, as the datamine rules need.
func (in farmInput) placed() bool { return in.build.given() && in.spot.Given() }

// PaceUnder is the pace of XP under one rule set.
type PaceUnder struct {
	Rules string `json:"rules"`
	CycleView
	XPPerCatch  float64 `json:"xp_per_catch" doc:"With the bonus."`
	XPPerMinute float64 `json:"xp_per_minute"`
	XPPerHour   float64 `json:"xp_per_hour"`
}

func paceOf(rules *fish.Rules, cycle fish.Cycle, perHour float64) PaceUnder {
	return PaceUnder{rules.ID(), viewCycle(cycle), perHour / cycle.PerHour(), perHour / 60, perHour}
}

func (in farmInput) under(g *fish.Game, rules *fish.Rules, s fish.Setup) (PaceUnder, error) {
	stats, enchant := s.Build.Stats(), &s.Build.Enchant
	if rules.ID() != fish.Datamine {
		forecast, err := rules.Forecast(fish.Farm{
			Luck: g.Luck(stats.Luck, s.Play, s.Play.Weather), Attraction: s.Play.Attraction(stats.Attraction),
			PerfectPct: s.Play.PerfectPct, XPBonusPct: in.bonus.Or(enchant.Value(fish.XPBonus)),
		})
		return paceOf(rules, forecast.Cycle, forecast.XPPerHour), err
	}
	if !in.placed() {
		return PaceUnder{}, in.spot.Blame(message.Errorf("by the game's own data XP depends on which species bite, so it needs a build and a spot: give {--rod} and {--spot}"))
	}
	if in.bonus.Given() {
		if !activeWhen(*enchant).IsZero() || enchant.Effect == fish.IgnoreAreas {
			return PaceUnder{}, in.bonus.Errorf("by the game's own data an XP bonus is an enchant's, and cannot be added to %s: leave out {--xp-bonus}", enchant.Name)
		}
		enchant.Effect, enchant.EffectValue = fish.XPBonus, in.bonus.Get()
	}
	hour, err := g.Hour(s)
	return paceOf(rules, hour.Cycle, hour.XP), in.spot.Blame(err)
}

func (p PaceUnder) opinion() (string, message.Message) {
	return p.Rules, message.New("%s XP an hour", report.Number(p.XPPerHour, 0))
}

type xpAnswer struct {
	PaceUnder
	FromLevel    int            `json:"from_level"`
	ToLevel      int            `json:"to_level"`
	HoursToLevel question.Maybe `json:"hours_to_level"`
	Levels       []xpLevel      `json:"levels" doc:"The level wanted, and the milestones above from_level."`
	Others       []PaceUnder    `json:"others" doc:"The pace under the other rule sets, where they can give one."`
	question.Noted
}

type xpLevel struct {
	Level   int            `json:"level"`
	XP      float64        `json:"xp" doc:"Still to earn."`
	Catches question.Maybe `json:"catches"`
	Hours   question.Maybe `json:"hours"`
}

// climb works out the time to the level wanted, and to each milestone.
func (a *xpAnswer) climb(g *fish.Game, from, to *question.Field[int]) error {
	start, err := g.LevelXP(a.FromLevel)
	if err != nil {
		return from.Blame(err)
	}
	top := g.World().MaxLevel
	levels := append(slices.DeleteFunc([]int{10, 50, 100, 250, 500}, func(level int) bool { return level <= a.FromLevel || level >= top }), top)
	if a.ToLevel = to.Or(levels[0]); a.ToLevel < a.FromLevel {
		return to.Errorf("{--to %d} is below {--from %d}: levels only go up", a.ToLevel, a.FromLevel)
	}
	levels = append(levels, a.ToLevel)
	slices.Sort(levels)
	for _, level := range slices.Compact(levels) {
		total, err := g.LevelXP(level)
		if err != nil {
			return to.Blame(err)
		}
		needed := total - start
		a.Levels = append(a.Levels, xpLevel{level, needed, question.Maybe(math.Ceil(needed / a.XPPerCatch)), question.Maybe(needed / a.XPPerHour)})
		if level == a.ToLevel {
			a.HoursToLevel = question.Maybe(needed / a.XPPerHour)
		}
	}
	return nil
}

func (a *xpAnswer) Report() *report.Report {
	_, ours := a.opinion()
	r := report.New("XP forecast", "%s XP an hour by %s: level %d to %d takes %s.",
		report.Number(a.XPPerHour, 0), rulesets.Name(a.Rules), a.FromLevel, a.ToLevel, report.Hours(float64(a.HoursToLevel)))
	addOpinions(r, ours, a.Others)
	r.Section("").
		Figure("XP an hour", report.Number(a.XPPerHour, 0)).Figure("XP a minute", report.Number(a.XPPerMinute, 1)).
		Figure("XP a catch", report.Number(a.XPPerCatch, 2)).Figure("Catches an hour", report.Number(float64(a.CatchesPerHour), 1))
	a.addTo(r)
	s := r.Section("From level %d", a.FromLevel).Headed("To level", "XP", "Catches", "Time")
	for _, level := range a.Levels {
		s.Row(report.Int(level.Level), report.Number(level.XP, 0), report.Number(float64(level.Catches), 0), report.Hours(float64(level.Hours)))
	}
	return r
}
