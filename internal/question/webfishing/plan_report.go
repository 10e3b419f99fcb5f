package webfishing

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

func (a *planAnswer) Report() *report.Report {
	r := report.New("Your plan", "%s", a.lead())
	if a.Hours50 != nil && *a.Hours50 > 0 {
		r.Add("The whole road takes about %s.", roughly(*a.Hours50))
	}
	if len(a.Unreachable) > 0 {
		r.Add("The plan leaves out %s: at your pace and with your habits, no gear on sale catches that.", message.Few(a.Unreachable, 1))
	}
	if !a.Done {
		a.reportNow(r.Section("Now"))
	}
	if a.MeanHours == nil {
		return r
	}
	if *a.MeanHours > 0 {
		a.reportAhead(r.Section("%s", a.goalTitle()))
		a.reportChapters(r.Table("The road", "Chapter", "On average", "With"))
		a.reportHabits(r)
	}
	a.reportSteps(r)
	// A page has room for these, and a terminal has them with --details.
	if a.served {
		r.Section("Journal: %d of %d slots", a.Journal.Filled, a.Journal.Total).Chart = journalGrid(a.game, viewSavedJournal(a.game, a.request.Save).Entries)
	}
	reportAchievements(r, a.Achievements).Detail = !a.served
	reportQuests(r, a.game, a.Quests, a.request.Save.Quests != nil).Detail = !a.served
	return r
}

// roughly shows a mean that luck moves by minutes, and so without seconds.
func roughly(hours float64) report.Cell {
	if hours == 0 || hours >= 1 {
		return report.Hours(hours)
	}
	return report.Hours(hours).Shown("%d min", max(1, int(math.Round(60*hours))))
}

// mostInLead is how many purchases the lead names in full.
const mostInLead = 3

func (a *planAnswer) bonesToFind() int {
	for _, v := range a.Achievements {
		if v.kind == save.RodAchievement {
			return v.Need - v.Have
		}
	}
	return 0
}

// lead says what to buy and fish with now, and until when.
func (a *planAnswer) lead() message.Message {
	if a.Done {
		return a.doneLead()
	}
	now := a.Steps[0]
	buy := message.Few(purchaseNames(now.Buy), mostInLead-1)
	switch bones := a.bonesToFind(); {
	case now.Ends == string(wfplan.Finish) && a.buys(save.SpectralRod) && bones > 0:
		return message.New("The fishing is done. Find %s, and buy %s (%s) to finish.", report.Count(bones, "%s bone", "%s bones"), buy, price(now.Buy))
	case now.Ends == string(wfplan.Finish):
		return message.New("Buy %s (%s), and you are done.", buy, price(now.Buy))
	case len(now.Buy) > 0 && a.Hours50 != nil: // Purchases and hours leave no room to say until when.
		return message.New("Buy %s (%s). Then fish with %s.", buy, price(now.Buy), now.phrase())
	case len(now.Buy) > 0:
		return message.New("Buy %s (%s). Then fish with %s until %s.", buy, price(now.Buy), now.phrase(), a.until(0))
	}
	return message.New("Fish with %s until %s.", now.phrase(), a.until(0))
}

func (a *planAnswer) doneLead() message.Message {
	if len(a.Unreachable) > 0 {
		return message.New("There is nothing left that you can do for this goal.")
	}
	switch wfplan.Goal(a.Goal) {
	case wfplan.Journal:
		return message.New("You are done: all %d slots of the journal are filled.", a.Journal.Total)
	case wfplan.Rank:
		return message.New("You are done: you have the XP for rank %d, the top. Claim any quests that wait.", a.game.TopRank())
	case wfplan.Quests:
		return message.New("You are done: you have the catches for every quest that can be finished. Claim any that wait.")
	case wfplan.Gear:
		return message.New("You are done: you own all the gear.")
	}
	if done := countDone(a.Achievements); done < len(a.Achievements) {
		return message.New("The fishing is done, but the game has given only %d of the %d achievements: see the notes.", done, len(a.Achievements))
	}
	return message.New("You are done: all %d achievements are yours, and all %d slots are filled.", len(a.Achievements), a.Journal.Total)
}

func (a *planAnswer) goalTitle() message.Message {
	switch wfplan.Goal(a.Goal) {
	case wfplan.Journal:
		return message.New("To a full journal")
	case wfplan.Rank:
		return message.New("To rank %d", a.game.TopRank())
	case wfplan.Quests:
		return message.New("To the last quest")
	case wfplan.Gear:
		return message.New("To all the gear")
	}
	return message.New("To all %d achievements", len(a.Achievements))
}

// until says when a step ends.
func (a *planAnswer) until(step int) message.Message {
	switch s := a.Steps[step]; wfplan.Purpose(s.Ends) {
	case wfplan.Saving:
		if step+1 < len(a.Steps) && len(a.Steps[step+1].Buy) > 0 {
			next := a.Steps[step+1].Buy
			if step == 0 && a.Cash >= cost(s.Buy)+cost(next) {
				return message.New("you can afford %s (%s) with bait and soda", purchaseList(next), price(next))
			}
			return message.New("you can afford %s (%s)", purchaseList(next), price(next))
		}
		return message.New("you can afford bait and soda")
	case wfplan.Slots:
		return message.New("you have caught %s", message.Few(s.Until, 1))
	case wfplan.Waiting:
		if len(a.RainSteps) > 0 {
			return message.New("it rains")
		} else if len(a.MeteorSteps) > 0 {
			return message.New("a meteor falls")
		}
		return message.New("a portal opens")
	case wfplan.Ranking:
		if a.request.Save.Player.Rank == a.game.TopRank() {
			return message.New("you have caught 100 fish")
		}
		return message.New("you reach rank %d", a.game.TopRank())
	case wfplan.Holding:
		return message.New("you hold %s", a.cashToHold())
	}
	return message.New("it is bought")
}

func (a *planAnswer) reportNow(s *report.Section) {
	now, player := a.Steps[0], a.request.Save.Player
	if a.Cash > player.Money && (len(now.Buy) > 0 || now.Ends == string(wfplan.Saving)) {
		s.Figure("First", report.Words("Sell your fish and claim your quests, for %s in hand", report.Money(float64(a.Cash))))
	}
	// A terminal has no line to spare for what the lead has said.
	if len(now.Buy) > 0 && (a.served || now.Ends == string(wfplan.Finish)) || len(purchaseNames(now.Buy)) > mostInLead {
		s.Figure("Buy", report.Words("%s", purchaseList(now.Buy)))
	}
	if now.Ends == string(wfplan.Finish) {
		return
	}
	until := a.until(0)
	if len(now.Until) > 2 {
		until = message.Few(now.Until, 3)
	}
	if now.Ends != string(wfplan.Waiting) { // Its hours are for all the events that it takes, not the first.
		until = message.New("%s: %s on average", until, roughly(now.Hours))
	}
	s.Figure("Fish with", report.Words("%s", now.phrase())).Figure("Until", report.Words("%s", until))
	var limit message.Message
	if level := a.plan.BuddyLimit; level > 0 {
		limit = message.New("Do not buy Buddy Quality %d.", level)
	}
	switch {
	case len(now.Buddies) > 1:
		s.Figure("Buddies", report.Words("%s", message.Sentences(message.New("Collect their fish between casts."), limit)))
	case len(now.Buddies) == 1:
		buddy, _ := a.game.Buddy(now.Buddies[0])
		s.Figure("Buddies", report.Words("%s", message.Sentences(message.New("Collect from the %s.", buddy.Name), limit)))
	case len(player.Buddies) > 0 && !a.request.Habits.NoBuddies:
		s.Figure("Buddies", report.Words("Leave them: collecting costs more time than it saves"))
	}
	same := func(v *SetupView) bool { return v.Bait == now.Bait && v.Lure == now.Lure }
	inRain, atMeteor, atPortal := report.Words("Carry on"), report.Words("Leave it"), report.Words("Stay out")
	if v := a.InRain; v != nil && (!same(v) || v.Water != now.Water) {
		inRain = report.Words("Switch to %s and the %s in the %s", v.baitName, v.lureName, v.Water)
	}
	if v := a.AtMeteor; v != nil {
		atMeteor = report.Words("Cast into it with %s and the %s", v.baitName, v.lureName)
	}
	if v := a.InVoid; v != nil && same(v) {
		atPortal = report.Words("Go in as you are, for %s", a.voidCatches())
	} else if v != nil {
		atPortal = report.Words("Go in with %s and the %s for %s", v.baitName, v.lureName, a.voidCatches())
	}
	s.Figure("In rain", inRain).Figure("At a meteor", atMeteor).Figure("At a portal", atPortal)
}

func (a *planAnswer) voidCatches() message.Message {
	slots := viewSlots(a.game, a.plan.VoidSlots)
	var set webfishing.QualitySet
	for _, s := range slots {
		if set |= s.qualities; s.Species != slots[0].Species || s.Quality == nil {
			return message.Few(slots, 1)
		}
	}
	species, _ := a.game.SpeciesByID(slots[0].Species)
	return message.New("%s (%s)", species.Name, qualityList(a.game, set))
}

func (a *planAnswer) reportAhead(s *report.Section) {
	next := a.Sitting
	slots := message.New("%s new slots", numeral.Trimmed(next.NewSlots, cpu.Bit(next.NewSlots < 10)))
	if math.Round(10*next.NewSlots) == 10 {
		slots = message.New("1 new slot")
	}
	brings := report.Words("%s, %s earned, %s, rank %d", slots, report.Money(math.Round(next.Money)),
		report.Count(next.purchases, "%s purchase", "%s purchases"), next.Rank)
	if next.Hours > *a.Hours90 { // What a sitting brings is counted only until the goal.
		s.Figure("By the end", brings)
	} else {
		s.Figure("Next %s", brings, report.Hours(next.Hours))
	}
	s.Figure("50%% chance by", report.Hours(*a.Hours50)).Figure("90%% chance by", report.Hours(*a.Hours90))
	s.Chart = a.timelineChart()
}

func (a *planAnswer) timelineChart() report.Curves {
	counted, before := message.Text("Slots filled"), a.Journal.Filled
	switch goal, player := wfplan.Goal(a.Goal), a.request.Save.Player; {
	case goal == wfplan.Quests:
		counted, before = "Quests finished from now", 0
	case a.plan.Open > 0:
	case goal != wfplan.Gear && player.Rank < a.game.TopRank():
		counted, before = "Rank", player.Rank
	default:
		counted, before = "Purchases made", 0
	}
	chart := report.Curves{
		X: report.Axis{Label: "Hours of play", Show: report.Hours}, Y: report.Axis{Label: counted, Show: report.Short},
		Series: []report.Series{{Name: message.New("Usual luck")}, {Name: message.New("Good luck (1 in 10)")}, {Name: message.New("Bad luck (1 in 10)")}},
		Bands:  []report.Band{{Label: message.New("Done: 50%% to 90%%"), From: *a.Hours50, To: *a.Hours90}},
	}
	for _, p := range a.Timeline {
		for i, count := range []float64{p.Median, p.High, p.Low} {
			chart.Series[i].Points = append(chart.Series[i].Points, report.Point{X: p.Hours, Y: float64(before) + count})
		}
	}
	return chart
}

func (a *planAnswer) reportChapters(s *report.Section) {
	s.Spare = true
	for _, c := range a.Chapters {
		s.Row(report.Words("%s", c.Name), roughly(c.Hours), report.Words("%s", c.about))
	}
}

func (a *planAnswer) reportHabits(r *report.Report) {
	if len(a.Habits) == 0 {
		return
	}
	s := r.Section("")
	if a.served {
		s.Titled("Other habits")
	}
	for _, h := range a.Habits {
		saved := report.Words("would save next to nothing")
		if h.HoursSaved >= 0.005**a.MeanHours {
			saved = report.Words("would save about %s", roughly(h.HoursSaved))
		}
		switch wfplan.Habit(h.ID) {
		case wfplan.FollowRain:
			s.Figure("Following the rain ({--follow-rain})", saved)
		case wfplan.UseBuddies:
			s.Figure("Tending buddies (without {--no-buddies})", saved)
		case wfplan.SeekRipples:
			s.Figure("%d ripples an hour ({--ripples})", saved, wfplan.RipplesTried)
		case wfplan.AutoClick:
			s.Figure("Auto-click (without {--hits-per-second})", saved)
		case wfplan.PlayAlone:
			s.Figure("A lobby of your own ({--lobby})", saved)
		}
	}
}

func (a *planAnswer) reportSteps(r *report.Report) {
	if a.Done {
		return
	}
	s := r.Table("Every step", "Step", "Buy first", "Where", "Bait", "Lure", "Soda", "Takes", "Until")
	s.Detail, s.Main = true, true
	s.Say("The mean is %s, and no plan can average under %s.", report.Hours(*a.MeanHours), report.Hours(*a.BoundHours))
	if slices.ContainsFunc(a.Steps, func(step planStep) bool { return step.Water == string(webfishing.Void) }) {
		s.Say("Steps in the Void come whenever a portal opens, once all is bought.")
	}
	slots := &report.Section{Title: message.New("The slots that each step waits for"), Detail: true}
	for i, step := range a.Steps {
		until := a.until(i)
		if step.Ends == string(wfplan.Saving) {
			until = message.New("the next is affordable")
		} else if len(step.Until) > 0 {
			until = message.Few(step.Until, 1)
			slots.Say("Step %d. %s", i+1, everySlot(a.game, step.Until))
		}
		s.Row(slices.Concat([]report.Cell{report.Int(i + 1), report.Words("%s", purchaseList(step.Buy))}, step.cells(), []report.Cell{roughly(step.Hours), report.Words("%s", until)})...)
	}
	if len(slots.Paragraphs) > 0 {
		r.Sections = append(r.Sections, slots)
	}
	if events := slices.Concat(a.RainSteps, a.MeteorSteps); len(events) > 0 {
		s := r.Table("In rain and at meteors, once all is bought", "Where", "Bait", "Lure", "Soda", "Fishing", "Until")
		s.Detail = true
		for _, step := range events {
			s.Row(append(step.cells(), roughly(step.Hours), report.Words("%s", everySlot(a.game, step.Until)))...)
		}
	}
}
