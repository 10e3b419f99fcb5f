// Samplelogs makes the example catch logs with Creel's own simulators. Run it
// from the repository's root:
//
//	go run ./tools/samplelogs
package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/question"
	fishquestions "github.com/creel-calc/creel/internal/question/fish"
	wfquestions "github.com/creel-calc/creel/internal/question/webfishing"
)

func main() {
	err := simulate("fish", fishquestions.Questions(), "--rod sunleaf_rod --spot coconut_bay_fresh --casts 200 --seed 1",
		"examples/simulated_fish_log.csv", "internal/question/fish/samples/simulated_fish_log.csv")
	if err == nil {
		err = simulate("webfishing", wfquestions.Questions(), "--bait nautilus --casts 200 --seed 1", "examples/simulated_webfishing_log.csv")
	}
	if err != nil {
		log.Fatal(err)
	}
}

// simulate writes one trip's log to each path, under a title that says how it was made.
func simulate(game string, questions []question.Question, flags string, paths ...string) error {
	out := bytes.NewBufferString(fmt.Sprintf("Simulated catches (not real ones) from: creel %s simulate %s\n", game, flags))
	request := question.Request{Text: map[string][]string{}, Outputs: map[string]io.Writer{"log": out}}
	for flag := range slices.Chunk(strings.Fields(flags), 2) {
		request.Text[strings.TrimPrefix(flag[0], "--")] = flag[1:]
	}
	i := slices.IndexFunc(questions, func(q question.Question) bool { return q.Path == game+"/simulate" })
	if _, err := questions[i].Ask(context.Background(), request); err != nil {
		return err
	}
	for _, path := range paths {
		if err := os.WriteFile(path, out.Bytes(), 0o666); err != nil {
			return err
		}
	}
	return nil
}
