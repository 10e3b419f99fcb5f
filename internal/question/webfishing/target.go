package webfishing

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func targetQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/target", Title: "One wanted fish", Summary: "The bites, hours and bait that one wanted fish takes, and the best setups for it",
		Help: "Gives the chance a bite on a setup, and how long it takes to be 50% and 90% sure of the catch. " +
			"The water is the fish's own unless you give one. With a save, any part of the setup that you leave out is your best for that fish. Hours count lost fish and the wait for rain, a meteor or a portal. It then ranks the setups that the player owns, " +
			"and those of a player who owns everything. If the catch is impossible, it says why and what would do.",
		Examples: []string{
			`creel wf target "golden bass" --quality alpha --bait nautilus`,
			"creel wf target leedsichthys --rain --chance 99",
			"creel wf target whale --quality radiant --size-prefix huge --save examples/midgame.sav",
		},
	}, func(f *question.Form) question.Func[*targetAnswer] {
		wantIn, chance := targetInputs(f), waits.DeclareChance(f)
		top := f.Int("top", "how many setups to list").Range(1, 1000).Default(10).Advanced()
		setupIn := speciesSetupInputs(f, "; with a save, by default your best for the fish")
		habits, playerIn := habitInputs(f), playerInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*targetAnswer, error) {
			want, wantErr := wantIn(game)
			levels, chanceErr := chance.Levels()
			setup, setupErr := setupIn.get(game)
			conditions, _ := setupIn.conditions(game) // the same error
			player, playerErr := playerIn.get(game)
			if err := cmp.Or(wantErr, chanceErr, setupErr, playerErr); err != nil {
				return nil, err
			}
			t := targetSearch{f, game, game.Calculator(), want, levels, player, habits.forHunts(setup.Soda, playerIn.saved)}
			hunter := plan.NewHunter(t.calc, player, t.habits)
			var given plan.Hunt
			var err error
			if playerIn.saved == nil || conditions.Waters != nil && conditions.Bait != nil && conditions.Lure != nil {
				given, err = hunter.Hunt(want, setupIn.whereItLives(game, want.Species, setup))
			} else {
				given, err = hunter.Fastest(want, conditions)
			}
			if err != nil {
				return nil, err
			}
			return t.answer(ctx, hunter, given, top.Get(), !setup.Ripple && conditions.Waters == nil && conditions.Bait == nil && conditions.Lure == nil)
		})
	})
}

func targetInputs(f *question.Form) func(*webfishing.Game) (webfishing.Want, error) {
	species := f.Text("species", "the fish that you want").Positional().Required().Choices(speciesChoices).Sample("fish_lake_golden_bass")
	quality := f.Text("quality", "the one quality wanted; by default any").Choices(qualityChoices)
	prefix := f.Text("size-prefix", "the size name wanted, such as huge; by default any").Label("Size").Choices(func() []question.Choice {
		choices := lists.Map(webfishing.Default().SizePrefixes(), func(p webfishing.SizePrefix) question.Choice {
			return question.Choice{ID: p.ID, Name: cmp.Or(p.Name, "No size name")}
		})
		return slices.Delete(choices, 0, 1) // the smallest sizes have no name, like the middling ones
	})
	return func(game *webfishing.Game) (webfishing.Want, error) {
		found, err := question.Resolve(species, game.Species)
		want := webfishing.Want{Species: found.ID}
		if err == nil && quality.Given() && !strings.EqualFold(quality.Get(), anyQuality) {
			var q webfishing.Quality
			q, err = question.Resolve(quality, game.Quality)
			want.Qualities = want.Qualities.With(q)
		}
		if err == nil && prefix.Given() {
			var p webfishing.SizePrefix
			p, err = question.Resolve(prefix, game.SizePrefix)
			want.Prefix = p.ID
		}
		return want, err
	}
}

type targetAnswer struct {
	Species    string  `json:"species"`
	Name       string  `json:"name" doc:"With the quality and size asked for."`
	Quality    *string `json:"quality" doc:"Null for any."`
	SizePrefix *string `json:"size_prefix" doc:"Null for any."`
	targetHunt
	Possible    bool              `json:"possible" doc:"Whether the setup given can land it. If none was given and the default cannot, the summary is about the first of best."`
	Reasons     []message.Message `json:"reasons" doc:"Why it cannot."`
	Nearest     *targetHunt       `json:"nearest" doc:"If it cannot, a setup that can, with the fewest changes; otherwise null."`
	Purchase    *unlockView       `json:"purchase" doc:"The cheapest purchase that lets the player land it, if they hardly can now; otherwise null."`
	Best        []targetHunt      `json:"best" doc:"Among what the player owns, the fastest first."`
	BestOverall []targetHunt      `json:"best_overall" doc:"The same for a player who owns everything at its top level."`
	question.Noted

	purchaseLanding float64
	anySetup        bool // no water, ripple, bait or lure was asked for
}

// A targetHunt is one setup's figures. What is impossible is null.
type targetHunt struct {
	SetupView
	BetweenClouds *SetupView        `json:"between_clouds" doc:"What makes rain while there is none; otherwise null."`
	Buddies       bool              `json:"buddies" doc:"Whether the hours and the money count a buddy's fish."`
	Probability   float64           `json:"probability" doc:"The chance a bite, before the fight. For what bites only under the Shower Lure's clouds, over all bites."`
	Landing       question.Maybe    `json:"landing_probability" doc:"The chance of landing it once hooked."`
	MeanBites     question.Maybe    `json:"mean_bites" doc:"Until it is hooked. For a rare fish, so many are enough only 63% of the time."`
	Bites50       question.Maybe    `json:"bites_50"`
	Bites90       question.Maybe    `json:"bites_90"`
	MeanHours     question.Maybe    `json:"mean_hours" doc:"Until it is landed, with any wait for rain, a meteor or a portal."`
	Hours50       question.Maybe    `json:"hours_50"`
	Hours90       question.Maybe    `json:"hours_90"`
	Chances       []waits.Milestone `json:"chances" doc:"For 50%, 90% and any chance asked for."`
	MeanBait      question.Maybe    `json:"mean_bait" doc:"Pieces of bait used until it is landed."`
	BaitCost      question.Maybe    `json:"bait_cost" doc:"The mean cost of that bait."`
	NetMoney      question.Maybe    `json:"net_money" doc:"The mean of all that is sold meanwhile, less bait and soda."`

	hunt plan.Hunt
}

type targetSearch struct {
	form   *question.Form
	game   *webfishing.Game
	calc   *webfishing.Calculator
	want   webfishing.Want
	levels []float64
	player webfishing.Player
	habits plan.Habits
}

func (t targetSearch) answer(ctx context.Context, hunter *plan.Hunter, given plan.Hunt, top int, anySetup bool) (*targetAnswer, error) {
	owned, ownedErr := hunter.Hunts(t.want)
	overall, overallErr := plan.NewHunter(t.calc, owningEverything(t.game, t.player), t.habits).Hunts(t.want)
	if err := cmp.Or(ownedErr, overallErr, ctx.Err()); err != nil {
		return nil, err
	}
	a := &targetAnswer{
		Species: t.want.Species, Name: wantName(t.game, t.want),
		Quality: question.OrNull(onlyQuality(t.game, t.want.Qualities).ID), SizePrefix: question.OrNull(t.want.Prefix),
		targetHunt: t.view(given), Possible: given.Possible(), Reasons: []message.Message{},
		Best: t.viewAll(owned, top), BestOverall: t.viewAll(overall, top), anySetup: anySetup,
	}
	if !given.Possible() {
		for _, reason := range hunter.Obstacles(t.want, given) {
			a.Reasons = append(a.Reasons, message.Of(reason))
		}
		if nearest := hunter.Nearest(t.want, given.Setup); nearest.Possible() {
			a.Nearest = new(t.view(nearest))
		}
	}
	if !slices.ContainsFunc(owned, func(h plan.Hunt) bool { return h.Landing >= plan.LeastLanding }) {
		unlocks, err := hunter.Unlocks(ctx, []webfishing.Want{t.want})
		if err != nil {
			return nil, err
		}
		a.Purchase, a.purchaseLanding = viewUnlock(unlocks[0]), unlocks[0].Landing
	}
	t.note(a)
	return a, nil
}

func (t targetSearch) view(h plan.Hunt) targetHunt {
	never := question.Maybe(math.Inf(1))
	v := targetHunt{
		SetupView: viewSetup(t.game, h.Setup), Probability: float64(h.Hooked), Landing: never,
		MeanBites: question.Maybe(h.Hooked.Mean()), MeanHours: question.Maybe(h.Hours.Mean()),
		Bites50: question.Maybe(h.Hooked.Quantile(0.5)), Bites90: question.Maybe(h.Hooked.Quantile(0.9)),
		Hours50: question.Maybe(h.Hours.Quantile(0.5)), Hours90: question.Maybe(h.Hours.Quantile(0.9)),
		Chances:  waits.Milestones(t.levels, h.Hooked, h.Hours),
		MeanBait: never, BaitCost: never, NetMoney: never, hunt: h, Buddies: h.Buddies,
	}
	if h.BetweenClouds.Bait != "" {
		v.BetweenClouds = new(viewSetup(t.game, h.BetweenClouds))
	}
	if h.Hooked > 0 || h.Possible() {
		v.Landing = question.Maybe(h.Landing)
	}
	if bites := h.Landed.Mean(); h.Possible() {
		v.MeanBait, v.BaitCost, v.NetMoney = question.Maybe(bites*h.Bait), question.Maybe(bites*h.BaitCost), question.Maybe(bites*h.NetMoney)
	}
	return v
}

func (t targetSearch) viewAll(hunts []plan.Hunt, top int) []targetHunt {
	return lists.Map(hunts[:min(top, len(hunts))], t.view)
}

func (t targetSearch) note(a *targetAnswer) {
	if shown := a.shown(); shown != nil {
		noteUnowned(t.form, t.player, shown.SetupView)
		noteEvent(t.form.Note, t.game, t.habits, shown.hunt.Setup)
	}
	for _, h := range slices.Concat(a.Best, a.BestOverall) {
		noteEvent(t.form.Detail, t.game, t.habits, h.hunt.Setup)
	}
	t.form.Detail("Every bite is a fresh roll: a long run without the fish does not make it due. The best setups use only the soda given ({--soda}).")
	notePace(t.form, t.game, t.player)
}
