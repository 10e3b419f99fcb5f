package web_test

import (
	"bytes"
	"context"
	"encoding/json"
	"html"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/testutil/questiontest"
	"github.com/creel-calc/creel/internal/web"
)

func pages() http.Handler {
	return web.Handler(append(catalog.Questions(), questiontest.Questions()...))
}

func get(route string) *http.Request  { return httptest.NewRequest(http.MethodGet, route, nil) }
func post(route string) *http.Request { return httptest.NewRequest(http.MethodPost, route, nil) }

func upload(t *testing.T, route, field, content string) *http.Request {
	return uploadNamed(t, route, field, "mine.sav", content)
}

func uploadNamed(t *testing.T, route, field, name, content string) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile(field, name)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := part.Write([]byte(content)); err != nil || form.Close() != nil {
		t.Fatal("cannot write the form")
	}
	r := httptest.NewRequest(http.MethodPost, route, &body)
	r.Header.Set("Content-Type", form.FormDataContentType())
	return r
}

func workbookLog(t *testing.T) []byte {
	book := excelize.NewFile()
	for i, row := range [][]any{{"Fish", "Weight (kg)"}, {"Sheetfish", 1.2}, {"Sheetfish", 2.9}, {"Sheetfish", 2.1}} {
		if err := book.SetSheetRow("Sheet1", "A"+string(rune('1'+i)), &row); err != nil {
			t.Fatal(err)
		}
	}
	content, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return content.Bytes()
}

func reply(t *testing.T, h http.Handler, r *http.Request, status int) string {
	t.Helper()
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	if w.Code != status {
		t.Fatalf("%s %s: status %d, want %d: %.300s", r.Method, r.URL, w.Code, status, w.Body)
	}
	return w.Body.String()
}

// find returns what the pattern's group matches on a page, as text.
func find(page, pattern string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
		found = append(found, html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(match[1], "")))
	}
	return found
}

func lead(page string) string {
	return strings.Join(find(page, `(?s)<p class="lead">(.*?)</p>`), "")
}

func TestEveryPageOpensOnAnAnswer(t *testing.T) {
	h := pages()
	menus := reply(t, h, get("/webfishing"), http.StatusOK) + reply(t, h, get("/fish"), http.StatusOK)
	for _, q := range catalog.Questions() {
		t.Run(q.Path, func(t *testing.T) {
			t.Parallel()
			page := reply(t, h, get("/"+q.Path), http.StatusOK)
			if lead(page) == "" {
				t.Errorf("no answer: %q", find(page, `class="lead failed"[^>]*>(.*?)</p>`))
			}
			for _, help := range find(page, `-help">(.*?)</p>`) {
				if strings.Contains(help, "creel ") || strings.Contains(help, `"auto"`) {
					t.Errorf("a field's help is for the terminal: %s", help)
				}
			}
			body, _, _ := strings.Cut(page, "<footer")
			_, detail, _ := strings.Cut(body, `id="detail"`)
			shown := regexp.MustCompile(`(?s)<pre.*?</pre>|<[^>]*>|creel (wf watch|serve)[^.<]*`).ReplaceAllString(body, " ")
			if typed := find(shown, `(.{0,40}(?:[ (]--[a-z]|creel (?:wf|fish|explain)).{0,20})`); typed != nil {
				t.Errorf("the page speaks as a terminal does: %q", typed)
			}
			if !strings.Contains(menus, `href="/`+q.Path+`"`) {
				t.Error("no menu leads here")
			}
			if barred := find(page, `(\sstyle=|\son[a-z]+=|<style|<script>|(?:src|href)="(?:https?:)?//|NaN|Inf%)`); barred != nil {
				t.Errorf("the page holds %q", barred)
			}
			for _, link := range find(detail, `href="([^"]*)"`) {
				r := get(link)
				r.Header.Set("Creel-Defer", "1")
				if strings.Contains(reply(t, h, r, http.StatusOK), "was ignored") {
					t.Errorf("the link %s has an input that its page does not take", link)
				}
			}
		})
	}
}

// Links that were once shared must open for ever: add to these, and never edit them.
func TestFrozenLinks(t *testing.T) {
	for link, want := range map[string]string{
		"/webfishing/target?v=1&bait=nautilus&lure=bare_hook&quality=alpha&species=fish_lake_golden_bass&water=lake":                                                                               "0.007660% (1 in 13,054)",
		"/webfishing/dashboard?v=1&player=1BgQEAgIAKAS4F8gkKqYdAg8ABIBFAAYAAIAAAgIABAABABT_v_____7__3UPABDcn8_uz_ycvQAQTI1BhooQAAEACEQAAAYAAAAAAHjE":                                               "<dd>$2,340</dd>",
		"/webfishing/rate?v=1&bait=minnow&lure=bare_hook&player=1BgQEAgIAKAS4F8gkKqYdAg8ABIBFAAYAAIAAAgIABAABABT_v_____7__3UPABDcn8_uz_ycvQAQTI1BhooQAAEACEQAAAYAAAAAAHjE&rod-speed=0&water=ocean": "Minnows and the Bare Hook in the ocean",
		"/fish/solve/price?v=1&catch=0.2%3A33&catch=0.3%3A35&max=0.5&min=0.1":                                                                                                                      "$39",
		"/explain?_=ripple": "ripple",
	} {
		page := reply(t, pages(), get(link), http.StatusOK)
		if !strings.Contains(lead(page), want) && !strings.Contains(page, want+"</div>") || strings.Contains(page, "was ignored") {
			t.Errorf("%s says %q, want %q", link, lead(page), want)
		}
	}
}

func TestAddressWinsOverWhatIsRemembered(t *testing.T) {
	for route, want := range map[string]string{
		"/webfishing/reel":                        "quality=alpha&rod-luck=2&rod-power=3&species=fish_lake_bullshark",
		"/webfishing/reel?rod-power=0":            "rod-luck=2&rod-power=0",
		"/webfishing/reel?v=1&lure=Bare+Hook":     "lure=bare_hook",
		"/webfishing/reel?v=1&rod-power=0&size=":  "rod-power=0",
		"/webfishing/price?size=50&utm_source=ad": "size=50&species=fish_lake_golden_bass",
	} {
		r := get(route)
		r.Header.Set("Creel-Remembered", "rod-power=3&rod-luck=2&lure=fly_hook")
		got := find(reply(t, pages(), r, http.StatusOK), `data-route="[^?]*\?v=2&amp;([^"]*)"`)
		if !cmp.Equal(got, []string{want}) {
			t.Errorf("%s stands for %q, want %q", route, got, want)
		}
	}
}

func TestErrorsNameTheirField(t *testing.T) {
	for _, c := range []struct {
		request     *http.Request
		field, want string
	}{
		{post("/answer/echo?v=1&name=a&rod-power=6"), "rod-power", "“Rod power” can be at most 5 here"},
		{post("/answer/echo?v=1"), "name", "“Name” is missing"},
		{post("/answer/webfishing/odds?bait=nautlus"), "bait", "did you mean"},
		{upload(t, "/answer/echo?name=a", "save", "nine bytes"), "save", "mine.sav is too large"},
		{upload(t, "/answer/echo?name=a", "log", ""), "", "takes no file"},
		{upload(t, "/answer/webfishing/save", "file", ""), "file", "empty"},
	} {
		page := reply(t, pages(), c.request, http.StatusOK)
		if got := find(page, `data-faulty="`+c.field+`">(.*?)</p>`); len(got) != 1 || !strings.Contains(got[0], c.want) {
			t.Errorf("%s blames %q with %q, want %q", c.request.URL, c.field, got, c.want)
		}
	}
}

func TestWorkThatRunsOutOfTimeSaysSo(t *testing.T) {
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	page := reply(t, pages(), post("/answer/webfishing/plan").WithContext(late), http.StatusOK)
	if !strings.Contains(page, "The server stopped this work") {
		t.Errorf("the answer is %s", page)
	}
}

func TestTextStaysText(t *testing.T) {
	page := reply(t, pages(), get(`/echo?name="><b-x>&own=<b-x>&<b-x>=1`), http.StatusOK)
	if strings.Contains(page, "<b-x") || lead(page) != `You asked about "><b-x>.` {
		t.Errorf("markup got through, or was lost: %q", lead(page))
	}
}

func TestAddressCannotNameAFile(t *testing.T) {
	var echo questiontest.Echo
	body := reply(t, pages(), post("/download/echo?name=a&save=web.go&log=out.csv&_format=json"), http.StatusOK)
	if err := json.Unmarshal([]byte(body), &echo); err != nil || echo.Save != ": " {
		t.Errorf("the question was given %q (%v)", echo.Save, err)
	}
}

func TestDownloads(t *testing.T) {
	h := pages()
	routes := find(reply(t, h, get("/echo?name=Koi"), http.StatusOK), `data-download="([^"]*)"`)
	if want := 2*len(question.Formats()) + 1; len(routes) != want {
		t.Fatalf("%d downloads, want every format of the answer and its table, and the log", len(routes))
	}
	for _, route := range routes {
		body := reply(t, h, post("/"+route), http.StatusOK)
		if !strings.Contains(body, "Koi") && !strings.HasPrefix(body, "PK") && !strings.HasPrefix(route, "output/") {
			t.Errorf("%s gives %q", route, body)
		}
	}
	if got := reply(t, h, post("/download/webfishing/quality?_format=csv&_table=1"), http.StatusOK); !strings.HasPrefix(got, "Quality,") {
		t.Errorf("the second table starts %.40q", got)
	}
	if got := reply(t, h, post("/output/webfishing/simulate?casts=50&seed=1&_output=log"), http.StatusOK); strings.Count(got, "\n") < 50 {
		t.Errorf("the log of 50 casts is %q", got)
	}
	for _, route := range []string{"/download/echo?name=a&_format=pdf", "/download/echo?name=a&_format=csv&_table=1", "/download/echo?_format=csv", "/output/echo?name=a&_output=save"} {
		reply(t, h, post(route), http.StatusBadRequest)
	}
	reply(t, h, get("/webfishing/nothing"), http.StatusNotFound)
}
