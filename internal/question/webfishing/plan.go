package webfishing

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
	"github.com/creel-calc/creel/webfishing/save"
)

func planQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/plan", Title: "Your plan", Summary: "The quickest road from your save to 100%: what to buy and fish with now",
		Help: "Chooses purchases, setups, sodas and buddies together, from all that a save holds. It buys only what shortens the " +
			"road, and never with money that you will not have. Without a save the player is a new game. " +
			"Ask again with a newer save at any time: the plan adapts to your luck.",
		Examples: []string{
			"creel wf plan --save examples/midgame.sav",
			"creel wf plan --goal rank --hours 3",
			"creel wf plan --save examples/midgame.sav --goal quests --follow-rain --details",
		},
	}, func(f *question.Form) question.Func[*planAnswer] {
		const mostHours = 1000
		goalIn := f.Text("goal", "where the road ends: all achievements, the journal, the top rank, the quests for one species, or all the gear").
			Default(string(wfplan.All)).Choices(planGoalChoices)
		sitting := f.Number("hours", "the length of your next sitting").Label("Next sitting").Range(0, mostHours).Default(2).Unit("h")
		nowOnly := f.Switch("now", "answer sooner, with only what to do now").Label("Only what to do now").Advanced()
		seed := f.Int("seed", "the seed of the luck that the plan is tried on").Range(0, math.MaxInt64).Default(1).Advanced()
		playerIn, habitsIn := playerInputs(f), habitInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*planAnswer, error) {
			noteLureForgets(f, game)
			goal, goalErr := question.Word(goalIn)
			player, playerErr := playerIn.getOr(game, game.NewPlayer())
			if err := cmp.Or(goalErr, playerErr); err != nil {
				return nil, err
			}
			request := wfplan.Request{Save: playerIn.asSave(game, player), Goal: wfplan.Goal(goal), Habits: habitsIn.get(), Seed: uint64(seed.Get())}
			if playerIn.saved == nil {
				f.Note("No save was given, so this is a new game: give yours with {--save}.")
			}
			found, err := findPlan(ctx, game, request, nowOnly.Get())
			if err != nil {
				return nil, err
			}
			a := viewPlan(game, request, found)
			a.Seed, a.served = seed.Get(), f.Served()
			if nowOnly.Get() {
				return a, nil
			}
			a.note(f)
			return a, a.lookAhead(ctx, sitting.Get())
		})
	})
}

type planAnswer struct {
	Goal         string            `json:"goal"`
	Done         bool              `json:"done" doc:"Nothing that can be planned is left of the goal."`
	Cash         int               `json:"cash" doc:"What can be spent now: money, unsold items and quest rewards that wait."`
	Now          *planNow          `json:"now" doc:"Null if the goal is done."`
	InRain       *SetupView        `json:"in_rain" doc:"What to fish with under a cloud during the first step; null if rain has nothing for it."`
	AtMeteor     *SetupView        `json:"at_meteor" doc:"For a meteor's one bite; null to leave it."`
	InVoid       *SetupView        `json:"in_void" doc:"Null to stay out of portals."`
	Steps        []planStep        `json:"steps" doc:"In order. Those in the Void come whenever a portal opens."`
	RainSteps    []planStep        `json:"rain_steps" doc:"For rain, once all is bought. Their hours lie within those of the steps."`
	MeteorSteps  []planStep        `json:"meteor_steps"`
	MeanHours    *float64          `json:"mean_hours" doc:"Null, like all that looks ahead, with the input now."`
	Hours50      *float64          `json:"hours_50"`
	Hours90      *float64          `json:"hours_90"`
	BoundHours   *float64          `json:"bound_hours" doc:"A lower bound on the mean of any plan with these habits."`
	Sitting      *planSitting      `json:"sitting"`
	Chapters     []planChapter     `json:"chapters"`
	Habits       []planHabit       `json:"habits" doc:"Those not taken up."`
	Timeline     []planPoint       `json:"timeline"`
	Journal      savedProgress     `json:"journal"`
	Unreachable  []slotView        `json:"unreachable" doc:"What nothing on sale lets this player catch. The hours leave it out."`
	Achievements []achievementView `json:"achievements"`
	Quests       []questView       `json:"quests" doc:"The unfinished ones."`
	Seed         int               `json:"seed"`
	question.Noted

	game    *webfishing.Game
	request wfplan.Request
	plan    *wfplan.Plan
	served  bool
}

type planNow struct {
	Buy []string `json:"buy" doc:"Ids, in order; an upgrade's comes once a level."`
	SetupView
	Buddies []string `json:"buddies" doc:"Those whose fish to collect."`
}

type planStep struct {
	Buy []planPurchase `json:"buy" doc:"What to buy before the step."`
	SetupView
	Buddies []string   `json:"buddies"`
	Hours   float64    `json:"hours" doc:"The mean, with the rain and meteors that fall in it."`
	Ends    string     `json:"ends" doc:"saving (when the next step is affordable); slots (when those of until are filled); waiting (when events have filled the rest); ranking; holding (with $10,000 in hand); or finish (at once)."`
	Until   []slotView `json:"until"`
}

type planPurchase struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Level int    `json:"level" doc:"0 for what has no levels."`
	Cost  int    `json:"cost"`

	named message.Message // as a sentence has it
}

type planSitting struct {
	Hours    float64 `json:"hours"`
	NewSlots float64 `json:"new_slots" doc:"The mean."`
	Money    float64 `json:"money" doc:"The mean earned, net of bait and soda and before purchases."`
	Rank     int     `json:"rank" doc:"That the mean XP reaches."`

	purchases int
}

type planHabit struct {
	ID         string  `json:"id" doc:"follow_rain, buddies, ripples (20 an hour), lobby (playing alone) or auto_click."`
	HoursSaved float64 `json:"hours_saved" doc:"About, of the mean."`
}

type planPoint struct {
	Hours  float64 `json:"hours"`
	Low    float64 `json:"low" doc:"One player in ten has gained no more: in slots or quests, or else ranks or purchases."`
	Median float64 `json:"median"`
	High   float64 `json:"high"`
}

func viewPlan(game *webfishing.Game, r wfplan.Request, p *wfplan.Plan) *planAnswer {
	event := func(s *webfishing.Setup) *SetupView {
		if s == nil {
			return nil
		}
		return new(viewSetup(game, *s))
	}
	a := &planAnswer{
		Goal: string(r.Goal), Done: p.Done, Cash: p.Cash, InRain: event(p.InRain), AtMeteor: event(p.AtMeteor), InVoid: event(p.InVoid),
		Steps: viewPlanSteps(game, p.Steps), RainSteps: viewPlanSteps(game, p.RainSteps), MeteorSteps: viewPlanSteps(game, p.MeteorSteps),
		Journal: viewSavedJournal(game, r.Save).savedProgress, Unreachable: viewSlots(game, p.Beyond),
		Achievements: viewAchievements(game, r.Save), Quests: viewQuests(game, r.Save),
		Chapters: []planChapter{}, Habits: []planHabit{}, Timeline: []planPoint{},
		game: game, request: r, plan: p,
	}
	if !p.Done {
		a.Now = &planNow{Buy: []string{}, SetupView: a.Steps[0].SetupView, Buddies: a.Steps[0].Buddies}
		for _, b := range a.Steps[0].Buy {
			a.Now.Buy = append(a.Now.Buy, b.ID)
		}
	}
	return a
}

func viewPlanSteps(game *webfishing.Game, steps []wfplan.Step) []planStep {
	views := make([]planStep, len(steps))
	for i, s := range steps {
		views[i] = planStep{
			Buy: []planPurchase{}, SetupView: viewSetup(game, s.Setup), Buddies: append([]string{}, s.Buddies...),
			Hours: s.Hours, Ends: string(s.Purpose), Until: viewSlots(game, s.Until),
		}
		for _, b := range s.Buy {
			named := message.Name(b.Name)
			if b.Level == 0 && !slices.ContainsFunc(game.Baits(), func(bait webfishing.Bait) bool { return bait.ID == b.ID }) {
				named = message.New("the %s", b.Name)
			}
			views[i].Buy = append(views[i].Buy, planPurchase{b.ID, b.Name, b.Level, b.Cost, named})
		}
	}
	return views
}

func (a *planAnswer) lookAhead(ctx context.Context, sittingHours float64) error {
	p := a.plan
	bound, boundErr := p.Bound(ctx)
	savings, savingsErr := p.Savings(ctx)
	sitting, sittingErr := p.Sitting(sittingHours)
	a.MeanHours, a.Hours50, a.Hours90, a.BoundHours = new(p.Hours.Mean()), new(p.Hours.Quantile(0.5)), new(p.Hours.Quantile(0.9)), &bound
	a.Sitting, a.Chapters = &planSitting{sittingHours, sitting.Filled, sitting.Money, sitting.Rank, len(sitting.Purchases)}, append(a.Chapters, a.chapters()...)
	for _, s := range savings {
		a.Habits = append(a.Habits, planHabit{string(s.Habit), s.Hours})
	}
	for _, point := range p.Timeline() {
		a.Timeline = append(a.Timeline, planPoint(point))
	}
	return cmp.Or(boundErr, savingsErr, sittingErr)
}

func (a *planAnswer) note(f *question.Form) {
	s, h := a.request.Save, a.request.Habits
	if s.Quests == nil {
		f.Note("This player's quests are not known, so they count as not begun and pay nothing. A newer save or player code has them.")
	}
	if a.Done {
		return
	}
	if limit := a.plan.BuddyLimit; limit > 0 {
		f.Detail("Do not buy Buddy Quality %d yet: your buddies are most use for the low qualities, and a level cannot be undone.", limit)
	}
	if a.buys(save.SpectralRod) {
		f.Detail("The Spectral Rod takes five bones, which lie at fixed places on the main map. The walk to them is not counted.")
	}
	habits := plan.Habits{FollowRain: h.FollowRain, Lobby: h.Lobby, Travel: h.Travel}
	for _, steps := range [][]wfplan.Step{a.plan.RainSteps, a.plan.MeteorSteps, a.plan.Steps} {
		for _, step := range steps {
			noteEvent(f.Detail, a.game, habits, step.Setup)
		}
	}
	noteHourly(f.Detail, a.game.RoughCalculator(), a.plan.Steps[0].Setup)
	f.Detail("The road sells every fish, claims every quest and keeps up its soda. Money that it does not need is yours: a larger tacklebox saves trips to the shop.")
	f.Detail("Hours are from %s players' luck with seed %d, and good to about 1%% at the median.", report.Int(len(a.plan.Hours)), a.Seed)
	notePace(f, a.game, s.Player)
}

func (a *planAnswer) buys(id string) bool {
	return slices.ContainsFunc(a.Steps, func(s planStep) bool {
		return slices.ContainsFunc(s.Buy, func(b planPurchase) bool { return b.ID == id })
	})
}
