package logs

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/discrete"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// MostSetups is how many different setups a log may hold.
const MostSetups = 200

// A LuckInput is a run of catches: two counts, or a log.
type LuckInput struct {
	Log          LogInput
	catches, got *question.Field[int]
}

// DeclareLuck declares --catches, --got and --log.
func DeclareLuck(f *question.Form) LuckInput {
	const most = 100_000_000
	return LuckInput{
		catches: f.Int("catches", "how many catches you made").Range(1, most).Sample(100).Until("log"),
		got:     f.Int("got", "how many of them were what you wanted").Range(0, most).Default(0),
		Log:     DeclareLog(f, "a log of catches (CSV, TSV or xlsx), in place of the two counts"),
	}
}

// Check says what is missing or at odds. named says whether the user said what they were after, and unnamed is the error beside how if not.
func (in LuckInput) Check(named bool, how *question.Field[string], unnamed message.Text) error {
	switch {
	case in.Log.Given():
		if in.catches.Given() || in.got.Given() {
			in.Log.form.Note("The counts come from the log, not from {--catches} and {--got}.")
		}
	case !in.catches.Given():
		return in.catches.Errorf("{--catches} is missing: give how many catches you made, or a log of them with {--log}")
	case in.got.Get() > in.catches.Get():
		return in.got.Errorf("{--got} is %s, but there were only %s: it counts those among {--catches} that you wanted",
			report.Int(in.got.Get()), report.Count(in.catches.Get(), "%s catch", "%s catches"))
	case !named:
		return how.Errorf(unnamed)
	}
	return nil
}

// TooManySetups is the error for a log past [MostSetups].
func (in LuckInput) TooManySetups() error {
	return in.Log.Errorf("%s holds over %d different setups: split it", in.Log.Get().Name, MostSetups)
}

// A Look is one kind of catch to count.
type Look struct {
	ID   string
	Name message.Message
	Got  int
	// Trials has the catches made on each setup, with this kind's chance there.
	Trials []discrete.Trials
}

// A Tail says how rare one count is.
type Tail struct {
	ID       string          `json:"id"`
	Name     message.Message `json:"name"`
	Got      int             `json:"got"`
	Expected float64         `json:"expected"`
	AtMost   float64         `json:"at_most" doc:"The chance of this many or fewer."`
	AtLeast  float64         `json:"at_least" doc:"The chance of this many or more."`

	count discrete.Count
}

func (l Look) tail() Tail {
	count := discrete.NewCount(l.Trials...)
	return Tail{l.ID, l.Name, l.Got, count.Mean(), count.AtMost(l.Got), count.AtLeast(l.Got), count}
}

func (t Tail) smaller() float64 { return min(t.AtMost, t.AtLeast) }

// A Finding is a Tail among many.
type Finding struct {
	Tail
	AmongAll float64 `json:"among_all" doc:"At most this share of logs have some count that is as far out."`
}

// Luck is the answer to both games' `unlucky`. Its own Tail is that of the
// catch asked about or, with none, of the log's most unusual count.
type Luck struct {
	Tail
	Catches     int       `json:"catches"`
	Probability float64   `json:"probability" doc:"The chance of each catch, and of the next; over a log's setups, the mean."`
	Impossible  int       `json:"impossible" doc:"How many of a log's catches their setup cannot give."`
	Counts      []Finding `json:"counts" doc:"Everything counted in a log, the most unusual first."`
	question.Noted

	// Caveat is a sentence for the headline, if one changes its meaning.
	Caveat message.Message `json:"-"`

	asked bool
	run   Run
}

// Ordinary reports whether no count in the log stands out.
func (a *Luck) Ordinary() bool { return a.Impossible == 0 && a.Counts[0].AmongAll >= unusual }

// A Run is a log's catches, counted.
type Run struct {
	Catches int
	// Impossible is how many of them their setup cannot give, and Uncounted how many more the log seems to hold.
	Impossible, Uncounted int
	Setup                 message.Message // such as "Crickets in the lake"
	Looks                 []Look
	Wanted                *Look // what the player asked about, if anything
}

// FromCounts judges --catches and --got, where each catch had one chance.
func (in LuckInput) FromCounts(id string, name message.Message, chance float64, setup message.Message) *Luck {
	wanted := Look{id, name, in.got.Get(), []discrete.Trials{{N: in.catches.Get(), Chance: chance}}}
	return &Luck{Tail: wanted.tail(), Catches: in.catches.Get(), Probability: chance, Counts: []Finding{}, asked: true, run: Run{Setup: setup}}
}

// FromLog judges every count in a log, and leads with the one wanted, if any.
func (in LuckInput) FromLog(ctx context.Context, run Run) (*Luck, error) {
	a := &Luck{Catches: run.Catches, Impossible: run.Impossible, asked: run.Wanted != nil, run: run}
	for _, look := range run.Looks {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if tail := look.tail(); tail.Got > 0 || tail.Expected > 0 {
			a.Counts = append(a.Counts, Finding{Tail: tail})
		}
	}
	if len(a.Counts) == 0 {
		return nil, in.Log.Errorf("%s has no catch whose odds are known: check that it is a log of this game", in.Log.Get().Name)
	}
	// The chance that any of the counts is as far out is at most the sum of their own chances.
	for i := range a.Counts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, other := range a.Counts {
			a.Counts[i].AmongAll = min(1, a.Counts[i].AmongAll+other.count.Surprise(a.Counts[i].smaller()))
		}
	}
	slices.SortStableFunc(a.Counts, func(a, b Finding) int { return cmp.Compare(a.smaller(), b.smaller()) })
	if a.Tail = a.Counts[0].Tail; a.asked {
		a.Tail = run.Wanted.tail()
		in.Log.form.Detail("If you chose what to ask about after seeing the log, go by the last column: something always stands out.")
	}
	a.Probability = a.Expected / float64(run.Catches)
	return a, nil
}
