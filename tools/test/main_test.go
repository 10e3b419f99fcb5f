package main

import (
	"strings"
	"testing"
)

func TestSummariseShowsFailuresAndSkipsOnly(t *testing.T) {
	events := `
{"Action":"output","Package":"a","Test":"TestGood","Output":"chatter\n"}
{"Action":"pass","Package":"a","Test":"TestGood"}
{"Action":"output","Package":"a","Test":"TestPages","Output":"=== RUN TestPages\n"}
{"Action":"output","Package":"a","Test":"TestPages","Output":"    no Chromium\n"}
{"Action":"output","Package":"a","Test":"TestPages","Output":"--- SKIP: TestPages\n"}
{"Action":"skip","Package":"a","Test":"TestPages"}
{"Action":"output","Package":"a","Output":"ok  \ta\n"}
{"Action":"pass","Package":"a"}
{"Action":"output","Package":"b","Test":"TestBad","Output":"got 1, want 2\n"}
{"Action":"fail","Package":"b","Test":"TestBad"}
{"Action":"output","Package":"b","Test":"TestHung","Output":"panic: timed out\n"}
`
	var got strings.Builder
	if err := summarise(&got, strings.NewReader(events)); err != nil {
		t.Fatal(err)
	}
	if want := "ok  \ta\ngot 1, want 2\npanic: timed out\nskipped a TestPages\n    no Chromium\n"; got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}
