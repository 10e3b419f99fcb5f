package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

type achievementView struct {
	ID      string          `json:"id"`
	Name    message.Message `json:"name" doc:"Its condition."`
	Done    bool            `json:"done" doc:"The save proves it."`
	Unknown bool            `json:"unknown" doc:"The save proves nothing either way."`
	Have    int             `json:"have"`
	Need    int             `json:"need"`

	kind save.AchievementKind
}

func viewAchievements(game *webfishing.Game, s *save.Save) (views []achievementView) {
	for _, a := range s.Achievements(game) {
		name := map[save.AchievementKind]message.Message{
			save.CatchAchievement:   message.New("Catch %d fish", a.Need),
			save.RankAchievement:    message.New("Reach rank %d", a.Need),
			save.CampAchievement:    message.New("Reach camp tier %d", a.Need),
			save.CashAchievement:    message.New("Hold %s at once", report.Money(float64(a.Need))),
			save.JournalAchievement: message.New("Fill the %s journal", game.Grade(a.Quality).Name),
			save.RodAchievement:     message.New("Get the Spectral Rod"),
		}[a.Kind]
		views = append(views, achievementView{a.ID, name, a.Done, a.Unknown, a.Have, a.Need, a.Kind})
	}
	return views
}

type questView struct {
	ID        string          `json:"id" doc:"A species, or the id of a repeating quest."`
	Name      message.Message `json:"name"`
	Repeats   bool            `json:"repeats"`
	Progress  int             `json:"progress"`
	Goal      int             `json:"goal"`
	Money     int             `json:"money" doc:"Of the next claim."`
	XP        int             `json:"xp"`
	Claimable bool            `json:"claimable"`
}

// viewQuests puts first the quests whose rewards are waiting.
func viewQuests(game *webfishing.Game, s *save.Save) []questView {
	waiting, others := []questView{}, []questView{}
	repeating := game.World().Quests
	for _, q := range s.Quests {
		species, _ := game.SpeciesByID(q.Species)
		v := questView{q.Species, message.Name(species.Name), q.Species == "", q.Progress, q.Goal, q.Money, q.XP, q.Claimable()}
		if i := slices.IndexFunc(repeating, func(rule webfishing.Quest) bool { return rule.ID == q.Repeating }); i >= 0 {
			v.ID, v.Name = string(q.Repeating), message.Prose(repeating[i].Name)
		}
		if v.Claimable {
			waiting = append(waiting, v)
		} else {
			others = append(others, v)
		}
	}
	return append(waiting, others...)
}

func countDone(achievements []achievementView) int {
	return len(lists.Filter(achievements, func(a achievementView) bool { return a.Done }))
}

func speciesQuestsLeft(quests []questView) int {
	return len(lists.Filter(quests, func(q questView) bool { return !q.Repeats }))
}

func outOf(have, need int) report.Cell {
	return report.Int(have).Shown("%s of %s", report.Int(have), report.Int(need)).Toward(have, need)
}

func reportAchievements(r *report.Report, achievements []achievementView) *report.Section {
	s := r.Section("Achievements: %d of %d", countDone(achievements), len(achievements)).Headed("Achievement", "State")
	for _, a := range achievements {
		state := report.Words("%s", outOf(a.Have, a.Need)).Toward(a.Have, a.Need)
		switch {
		case a.Done:
			state = report.Words("✓ done").Toward(1, 1)
		case a.Unknown:
			state = report.Missing("not shown by the save")
		case a.kind == save.RodAchievement:
			state = report.Words("%d of %d bones", a.Have, a.Need).Toward(a.Have, a.Need)
		}
		s.Row(report.Words("%s", a.Name), state)
	}
	return s
}

func reportQuests(r *report.Report, game *webfishing.Game, quests []questView, known bool) *report.Section {
	if !known {
		return r.Section("Quests").Say("This player's quests are not known.")
	}
	all := game.World().Rank.SpeciesQuests
	s := r.Section("").Headed("Quest", "Caught", "Reward", "State")
	for _, q := range quests {
		state := report.Words("repeats")
		if !q.Repeats {
			state = report.Words("open")
		}
		if q.Claimable {
			state = report.Words("claim it")
		}
		reward := report.Money(float64(q.Money))
		s.Row(report.Words("%s", q.Name), outOf(q.Progress, q.Goal), reward.Shown("%s and %s XP", reward, report.Int(q.XP)), state)
	}
	return s.Titled("Quests: %d of %d species finished", max(0, all-speciesQuestsLeft(quests)), all)
}

// journalGrid shows each slot of a player's journal as open or caught.
func journalGrid(game *webfishing.Game, entries []savedEntry) report.Grid {
	grades := game.Grades()
	grid := report.Grid{States: []string{"Open", "Caught"}, Columns: lists.Map(grades, gradeName)}
	for _, entry := range entries {
		row := report.GridRow{Group: poolName(entry.Table), Label: entry.Name, States: make([]int, len(grades))}
		for q, grade := range grades {
			if slices.Contains(entry.Qualities, grade.ID) {
				row.States[q] = 1
			}
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}
