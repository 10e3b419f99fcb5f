package fish_test

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/question"
	fishquestions "github.com/creel-calc/creel/internal/question/fish"
	"github.com/creel-calc/creel/internal/testutil/near"
)

// TestEveryPublishedRowThroughTheQuestions holds the questions, with their
// ranges and defaults, to the outputs of the Appraiser's own JavaScript.
func TestEveryPublishedRowThroughTheQuestions(t *testing.T) {
	for _, table := range []struct{ file, path, inputs, outputs string }{
		{"appraise", "fish/appraise", "rules fish weight=weight_kg size mutation sell-bonus=sell_bonus_pct", "price"},
		{"bigcatch", "fish/weight", "rules fish big-catch=big_catch roll", "roll_fraction roll_kg floor_fraction ceiling_fraction floor_kg ceiling_kg"},
		{"luck", "fish/luck", "rules luck buff=buff_mult pool=pool_mult", "luck_multiplier p_trash p_abundant p_common p_curious p_elusive p_fabled p_mythic p_exotic p_relic p_secret p_ultimate_secret"},
		{
			"xp", "fish/xp", "rules luck buff=buff_mult pool=pool_mult attraction perfect=perfect_pct xp-bonus=xp_bonus_pct",
			"wait_seconds=wait_s reel_seconds=reel_s cycle_seconds=cycle_s xp_per_hour",
		},
	} {
		file, err := os.Open("../../../fish/testdata/" + table.file + ".csv")
		if err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(file).ReadAll()
		if file.Close(); err != nil || len(rows) < 2 {
			t.Fatal(table.file, err)
		}
		for _, row := range rows[1:] {
			// cells reads "name=column" pairs, where a lone name is its own column.
			cells := func(pairs string) map[string][]string {
				values := map[string][]string{}
				for pair := range strings.FieldsSeq(pairs) {
					names := strings.Split(pair, "=")
					values[names[0]] = []string{row[slices.Index(rows[0], names[len(names)-1])]}
				}
				return values
			}
			figures := figuresOf(t, table.path, cells(table.inputs))
			for name, text := range cells(table.outputs) {
				want, err := strconv.ParseFloat(text[0], 64)
				if got, ok := figures[name].(float64); !ok || err != nil || !near.Within(got, want, 1e-8*math.Abs(want)+1e-15) {
					t.Errorf("%s %v: %s = %v, want %v", table.path, row, name, figures[name], want)
				}
			}
		}
	}
}

// figuresOf returns an answer's JSON fields, and each rarity's chance as "p_ID".
func figuresOf(t *testing.T, path string, inputs map[string][]string) map[string]any {
	t.Helper()
	all := fishquestions.Questions()
	q := all[slices.IndexFunc(all, func(q question.Question) bool { return q.Path == path })]
	answer, err := q.Ask(t.Context(), question.Request{Text: inputs})
	if err != nil {
		t.Fatal(path, inputs, err)
	}
	if question.Describe(answer).Lead.IsZero() {
		t.Error(path, inputs, "has no lead")
	}
	text, err := json.Marshal(answer)
	var figures map[string]any
	if err != nil || json.Unmarshal(text, &figures) != nil {
		t.Fatal(path, inputs, err)
	}
	rarities, _ := figures["rarities"].([]any)
	for _, rarity := range rarities {
		fields := rarity.(map[string]any)
		figures["p_"+fields["id"].(string)] = fields["probability"]
	}
	return figures
}

// TestEverySpeciesCanBeAskedAbout covers the rows with gaps: no price, one
// weight, or no entry in one of the lists.
func TestEverySpeciesCanBeAskedAbout(t *testing.T) {
	rules, sizes := []string{"documented", "appraiser", "datamine"}, []string{"normal", "huge", "tiny", "normal"}
	for i, row := range figuresOf(t, "fish/species", nil)["species"].([]any) {
		id := row.(map[string]any)["id"].(string)
		inputs := map[string][]string{"fish": {id}, "rules": {rules[i%3]}, "size": {sizes[i%4]}, "rod": {"toy_rod"}}
		figuresOf(t, "fish/weight", inputs)
		inputs["weight"] = []string{"5"}
		figuresOf(t, "fish/appraise", inputs)
	}
}
