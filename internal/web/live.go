package web

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/watch"
)

const (
	followedGame = "webfishing"
	compactPath  = followedGame + "/live"
	historyPath  = followedGame + "/history"
	planPath     = followedGame + "/plan"
	historyParam = "history"
	// beforeKey holds the key of the advice that a page last showed.
	beforeKey = "_before"
	// transparentKey leaves out the compact view's background, for a stream.
	transparentKey = "_transparent"
	// mostStreams is how many pages may follow at once.
	mostStreams = 64
)

// Live is a save that the server follows. The pages get its player code, and never the file.
type Live struct {
	Feed *watch.Feed
	// History is the path of the history being kept, or "". It comes from the command line, never from a request.
	History string
	// Stopped is closed when the server stops, which ends the streams.
	Stopped <-chan struct{}
}

// LiveHandler is [Handler] for those who may see a followed save.
func LiveHandler(questions []question.Question, live Live) http.Handler {
	streams := semaphore.NewWeighted(mostStreams)
	return inEachLanguage(questions, false, func(s *site) http.Handler { return s.following(&live, streams) })
}

func (s *site) following(live *Live, streams *semaphore.Weighted) http.Handler {
	s.live = live
	if live.History != "" { // The page reads that history, so its form must not name an example.
		s.pages[historyPath].param(historyParam).SampleFiles = nil
	}
	mux := s.served()
	mux.HandleFunc("GET /"+compactPath, func(w http.ResponseWriter, r *http.Request) {
		render(w, r, s.compactView(r.URL.Query().Has(transparentKey)))
	})
	mux.HandleFunc("POST /advice/"+followedGame, s.serveAdvice)
	mux.HandleFunc("GET /live/events", func(w http.ResponseWriter, r *http.Request) {
		if !streams.TryAcquire(1) {
			http.Error(w, "too many pages are following the save: close some", http.StatusServiceUnavailable)
			return
		}
		defer streams.Release(1)
		live.stream(w, r)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" && r.Header.Get(deferHeader) == "" {
			http.Redirect(w, r, string(s.href(followedGame+"/dashboard")), http.StatusFound)
			return
		}
		mux.ServeHTTP(w, live.withPlayer(r))
	})
}

// withPlayer gives the followed player to a request that has none, as a browser's first does.
func (l *Live) withPlayer(r *http.Request) *http.Request {
	status, _ := l.Feed.Latest()
	mine := playerOf(r).mine
	if status.Latest == nil || mine.Has(playerParam) || !strings.Contains(r.URL.Path, "/"+followedGame) {
		return r
	}
	r = r.Clone(r.Context())
	r.Header.Set(rememberedHeader, with(mine, url.Values{playerParam: {status.Latest.Player}}).Encode())
	r.Header.Set(saveHeader, url.Values{"name": {status.Latest.Name()}}.Encode())
	return r
}

// saveName returns the name of the save that is followed, or "".
func (l *Live) saveName() string {
	if l != nil {
		if status, _ := l.Feed.Latest(); status.Latest != nil {
			return status.Latest.Name()
		}
	}
	return ""
}

// withHistory gives the history being kept to the page that reads one, unless the visitor has brought another.
func (l *Live) withHistory(p *page, files map[string][]question.File) (map[string][]question.File, error) {
	if l == nil || l.History == "" || p.Path != historyPath || len(files[historyParam]) > 0 {
		return files, nil
	}
	data, err := history.Load(l.History)
	all := map[string][]question.File{historyParam: {{Name: l.History, Data: data, Found: true}}}
	maps.Copy(all, files)
	return all, err
}

// A liveEvent is a status as the script gets it.
type liveEvent struct {
	Trouble string    `json:"trouble"`
	Save    *liveSave `json:"save"`
}

type liveSave struct {
	Event     history.Event `json:"event"`
	Continues bool          `json:"continues"`
	Time      time.Time     `json:"time"`
	Code      string        `json:"code"`
	Name      string        `json:"name"`
	Warnings  []string      `json:"warnings"`
	News      string        `json:"news"`
	Progress  string        `json:"progress"`
	Filled    int           `json:"filled"`
	Slots     int           `json:"slots"`
}

func eventOf(ctx context.Context, status watch.Status) liveEvent {
	say := func(m message.Message) string { return tr(ctx, "%s", m) }
	event := liveEvent{Trouble: say(status.Trouble)}
	if c := status.Latest; c != nil {
		event.Save = &liveSave{c.Event, c.Continues(), c.Time, c.Player, c.Name(), c.Save.Warnings, say(c.News()), say(c.Progress()), c.Filled, c.Slots()}
	}
	return event
}

// stream sends the status, and each new one, as server-sent events. A page behind
// the game could not poll instead, since browsers slow its timers to one a minute.
func (l *Live) stream(w http.ResponseWriter, r *http.Request) {
	const patience, retryMs = 30 * time.Second, 1000
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	reply := http.NewResponseController(w)
	for {
		status, changed := l.Feed.Latest()
		data, err := json.Marshal(eventOf(r.Context(), status))
		_ = reply.SetWriteDeadline(time.Now().Add(patience)) // A writer without deadlines needs none.
		fmt.Fprintf(w, "retry: %d\ndata: %s\n\n", retryMs, data)
		if err != nil || reply.Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		case <-l.Stopped:
			return
		}
	}
}

// serveAdvice replies with what to do now, and how that differs from what the page last showed.
func (s *site) serveAdvice(w http.ResponseWriter, r *http.Request) {
	v := s.pages[planPath].visit(r, nil)
	var advice watch.Advice
	if advisor, ok := v.answer.(watch.Advisor); ok {
		advice = advisor.Advice()
	}
	render(w, r, s.nowCard(v, advice, advice.Alert(r.URL.Query().Get(beforeKey))))
}

// unnamedPurchases lists what to buy if the plan's headline only counts it, since the compact view has no table.
func unnamedPurchases(v *visit, advice watch.Advice) message.Message {
	list := message.And(advice.Buy)
	if strings.Contains(v.report.Lead.String(), list.String()) {
		return message.Message{}
	}
	return message.New("To buy: %s.", list)
}
