package question

import (
	"path"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

// A Game is what a citation says of the game that a question is about.
type Game struct {
	Source message.Text // the game, its version, and where its rules were read
	// Names lists the things in it that a wiki has pages for. A choice of "none" is passed over.
	Names func() []Choice
	// EnglishOnly keeps its answers in English, as the game is.
	EnglishOnly bool
}

// Asks marks questions as being about the game.
func (g Game) Asks(questions ...Question) []Question {
	for i := range questions {
		questions[i].Games = append(questions[i].Games, g)
	}
	return questions
}

// source says where the answer to a filled form comes from.
func (q Question) source(f *Form) report.Source {
	source := report.Source{Version: f.request.Version, Command: f.command(q.Path)}
	for _, game := range q.Games {
		source.Games = append(source.Games, game.Source)
		if f.request.LinkNames {
			for _, choice := range game.Names() {
				if choice.ID != "none" {
					source.Linked = append(source.Linked, choice.Name)
				}
			}
		}
	}
	return source
}

// command returns the command that asks the same. It names files without their
// folders, which may hold the user's own name.
func (f *Form) command(question string) report.Link {
	link := report.Link{Path: question, Flags: map[string]string{}}
	for _, p := range f.params {
		text := strings.Join(f.request.Text[p.Name], ",")
		for i, file := range f.request.Files[p.Name] {
			name := path.Base(strings.ReplaceAll(file.Name, `\`, "/"))
			switch {
			case i == 0:
				text = name
			case p.Positional:
				link.Paths = append(link.Paths, name)
			default:
				link.Paths = append(link.Paths, p.String(), name)
			}
		}
		switch {
		case p.Name == seedParam && f.seed != "":
			link.Flags[p.Name] = f.seed
		case text == "", p.Kind == SwitchKind && text == "false":
		case p.Positional:
			link.Arg = text
		default:
			link.Flags[p.Name] = text
		}
	}
	return link
}
