package cli

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net"
	"strconv"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/api"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/cmd/lotta/internal/web"
	"github.com/lottaodds/lotta/engine"
)

var (
	addrField = &game.Field{Name: "addr", Default: "127.0.0.1:7925", Help: engine.Say("listen at `ADDRESS`, a host and a port")}
	openField = &game.Field{Name: "open", Switch: true, Help: engine.Say("open the page in the browser")}
)

// parseHost checks a host and a port, and returns the host. An empty one means every interface, and port 0 any free one.
func parseHost(text string) (string, error) {
	host, port, _ := net.SplitHostPort(input.Fold(text)) // which are empty if it fails
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", engine.Errorf("this is not a host and a port").At(input.All(text)).WithHint("write it like 127.0.0.1:7925")
	}
	return host, nil
}

func (a *app) serve() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: a.say("Enter a card and see its odds in the browser"),
		Example: `lotta serve --open
lotta serve --open example:lively
lotta serve --addr 127.0.0.1:8080 --lang ja`,
	}
	r := a.addFields(cmd, []*game.Field{{Name: "card", Argument: "[CARD]"}, addrField, openField})
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		host, at, open, fragment := game.Read(r, addrField, parseHost), input.Fold(r.Text(addrField)), r.On(openField), ""
		if len(args) > 0 {
			fragment, err = api.FragmentOf(r, args[0])
		}
		if err := cmp.Or(r.Err(), err); err != nil {
			return err
		}
		listener, err := net.Listen("tcp", at)
		if err != nil && !r.Has(addrField) {
			listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
		}
		if err != nil {
			return game.Failure(engine.Say("cannot listen at %s (try another --addr): %s", at, err))
		}
		address, key := pageAddress(*listener.Addr().(*net.TCPAddr))
		a.note(engine.Say("Open this address in a browser, and keep this window open. Ctrl-C stops lotta."))
		fmt.Fprintln(a.stdout, address+fragment)
		if open {
			go a.openBrowser(address + fragment) // some openers last as long as the browser
		}
		options := a.options()
		a.progress.Stop()
		options.Progress, options.Note = nil, nil // the page shows its own
		config := web.Config{Host: host, Key: key, Options: options}
		if a.shared.Has(langField) {
			config.Language = a.language
		}
		return web.Serve(cmd.Context(), listener, config)
	}
	return cmd
}

// pageAddress returns the address of the page. Where other computers can reach it, it has a random key.
func pageAddress(at net.TCPAddr) (address, key string) {
	if at.IP.IsLoopback() {
		return "http://" + at.String() + "/", ""
	}
	if at.IP.IsUnspecified() {
		at.IP = net.IPv4(127, 0, 0, 1)
	}
	key = rand.Text()
	return "http://" + at.String() + "/?key=" + key, key
}

func (a *app) openBrowser(address string) {
	browser.Stdout = a.stderr
	if err := browser.OpenURL(address); err != nil {
		a.warn(engine.Say("the browser did not open: %s", err))
	}
}
