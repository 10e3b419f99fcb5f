package cli

import (
	"context"
	"fmt"
	"io"
	"net"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/server"
	"github.com/creel-calc/creel/internal/web"
	"github.com/creel-calc/creel/webfishing"
)

const defaultAddress = "127.0.0.1:8080"

func serveCommand(questions []question.Question, language message.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: language.Say("Open the web app, and serve the JSON API"),
		Long: language.Say("Open the web app, and serve the JSON API, which /openapi.json describes.") + "\n\n" +
			language.Say("Only this machine can reach the server unless {--addr} says otherwise. It stores nothing, "+
				"except that with {--save} it follows your WEBFISHING save as you play, and keeps a history of it."),
		Example:           "creel serve\ncreel serve --save auto\ncreel serve --addr 127.0.0.1:8090 --no-browser",
		Args:              noArguments(nil),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	following := addFollowFlags(cmd, "")
	share := cmd.Flags().Bool("share-save", false, language.Say("show the followed save and its history to whoever can reach the server, not only to this computer"))
	address := cmd.Flags().String("addr", defaultAddress, language.Say("the host and port to listen on; port 0 takes any free one"))
	noBrowser := cmd.Flags().Bool("no-browser", false, language.Say("do not open the web app in a browser"))
	hosts := cmd.Flags().StringSlice("allow-host", nil, language.Say("a name besides localhost to answer to on loopback, such as a proxy's"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if following.save == "" && (cmd.Flags().Changed("save") || following.history != "" || *share) {
			return message.Errorf("there is no save to follow: give {--save auto}, or {--save} and a path")
		}
		listener, err := server.Listen(*address)
		if err != nil {
			return err
		}
		defer listener.Close()
		ctx, stop := context.WithCancel(cmd.Context())
		defer stop()
		pages, told := web.Handler(questions), message.Message{}
		if following.save != "" {
			session, historyNote, err := following.start(ctx, webfishing.Default())
			if err != nil {
				return err
			}
			path := session.Follower.Path()
			live := web.LiveHandler(questions, web.Live{History: session.HistoryPath(), Feed: session.Feed(ctx), Stopped: ctx.Done()})
			who := message.New("Only this computer is shown it, unless you give {--share-save}.")
			if pages = server.OnlyHere(live, pages); *share {
				pages, who = live, message.New("Whoever can reach the server is shown it.")
			}
			told = message.Sentences(message.New("It follows %s.", path), who, historyNote)
		}
		url := browserURL(listener.Addr().(*net.TCPAddr))
		fmt.Fprintln(cmd.OutOrStdout(), language.Say("Creel is at %s until you press Ctrl-C or close this window.", url))
		if !told.IsZero() {
			fmt.Fprintln(cmd.ErrOrStderr(), report.Clean(told.In(language)))
		}
		if !*noBrowser {
			go openBrowser(url, cmd.ErrOrStderr(), language) // some launchers return only when the browser closes
		}
		handler := server.Handler(pages, api.Handler(questions, Version()), web.ContentSecurityPolicy, server.WorkTime)
		return server.Serve(ctx, listener, server.CheckHost(listener.Addr(), append(*hosts, *address), handler))
	}
	return cmd
}

func browserURL(address *net.TCPAddr) string {
	if address.IP.IsUnspecified() {
		address = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: address.Port}
	}
	return "http://" + address.String() + "/"
}

func openBrowser(url string, errs io.Writer, language message.Catalog) {
	if browser.OpenURL(url) != nil {
		fmt.Fprintln(errs, language.Say("No browser could be started: open that address in yours."))
	}
}

// doubleClickArgs opens the web app, on the player's own save if there is one.
// Someone who double-clicked cannot add --addr, so a busy port gives way to any free one.
func doubleClickArgs(address string) []string {
	if listener, err := server.Listen(address); err != nil || listener.Close() != nil {
		address = "127.0.0.1:0"
	}
	args := []string{"serve", "--addr", address}
	if newSession(webfishing.Default(), "auto").Start() == nil {
		args = append(args, "--save", "auto")
	}
	return args
}
