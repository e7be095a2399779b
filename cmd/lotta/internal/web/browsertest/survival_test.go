package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

// What phones do to a page: poor connections, little memory, and browsers inside apps.

// openKept opens an address, and waits until the site is kept for use offline.
func openKept(t *testing.T, address string) (*host, phone) {
	h := newHost(t)
	h.offline = true
	p := openPhone(t, h, address)
	p.await(serviceWorker, "activated")
	return h, p
}

// serviceWorker is the state of the newest one.
const serviceWorker = `await navigator.serviceWorker.ready.then((r) => (r.installing ?? r.waiting ?? r.active).state)`

func TestUpdatesThatStall(t *testing.T) {
	t.Parallel()
	h, p := openKept(t, "/#v=1&view=stardust")
	runs := func(folder string) {
		t.Helper()
		p.reload()
		p.await(textOf("#stardust .report .lead dd"), "8.48%")
		p.await(fmt.Sprintf("document.querySelector('script').src.includes(%q)", folder), "true")
	}
	_, kept := h.laterVersion(0)
	for number := range 2 {
		site, folder := h.laterVersion(number + 1)
		h.change(func() { h.site, h.stopped, h.held = site, false, make(chan struct{}) })
		runs(kept)
		p.value("void navigator.serviceWorker.ready.then((r) => r.update())") // which browsers put off for a while
		p.await(fmt.Sprintf("(await caches.keys()).at(-1).endsWith(%q) && %s", folder, serviceWorker), "installing")
		runs(kept)

		close(h.held)
		p.await(serviceWorker, "activated")
		h.change(func() { h.stopped = true })
		runs(folder)
		p.await("(await caches.keys()).length", "2")
		kept = folder
	}
}

func TestTablesOffline(t *testing.T) {
	t.Parallel()
	h, p := openKept(t, "/?lang=ja")
	h.change(func() { h.stopped = true })
	p.tap("#game")
	p.awaitOnScreen("#games a")
	for _, step := range []struct{ link, shows string }{
		{`#games a`, "この確率表について"},
		{`a[href^="../../index.html"]`, "メテオボンバー"},
		{`#games a`, "この確率表について"},
		{`a[href$=".md"]`, "接続が必要"}, // which is not kept
		{`a`, "Meteor Bomber"},
	} {
		p.value(fmt.Sprintf("document.querySelector(%q).click()", step.link))
		p.awaitText("body", step.shows)
	}
}

// countsWorkers keeps in window.workers how many Web Workers the page has started, and how many those have.
func (h *host) countsWorkers() *host {
	const tell = `globalThis.Worker = class extends Worker { constructor(...how) {
		super(...how);
		new BroadcastChannel("workers").postMessage(self.document ? "page" : "counters");
	} };`
	const listen = `window.workers = { page: 0, counters: 0 }; new BroadcastChannel("workers").onmessage = ({ data }) => workers[data]++;`
	return h.withPrelude("spawn.js", tell).withPrelude("start.js", listen)
}

// pretend returns a script that gives navigator a property.
func pretend(property string, value any) string {
	return fmt.Sprintf("Object.defineProperty(navigator, %q, { value: %#v });", property, value)
}

func TestMemoryIsBounded(t *testing.T) {
	t.Parallel()
	h := newHost(t).counting().countsWorkers().withPrelude("counters.js", pretend("userAgent", "iPhone")+pretend("hardwareConcurrency", 8))
	p := openPhone(t, h, "/#v=1&view=sunshine&sunshine.layout=0222222222022020")
	p.awaitText("#sunshine .warnings", "192MiB is allowed")
	p.await("workers.page", "1")

	p.follow(sharedCard)
	p.await(cardStage+" + "+textOf("#card .headline dd"), "exact122.43%")
	p.await("[workers.page, workers.counters]", "2,2") // the worker that counted is replaced
	p.follow("#v=1&view=stardust")
	p.await(textOf("#stardust .report .lead dd")+" + workers.page", "8.48%2")
}

func TestWhatCannotBeSavedIsShown(t *testing.T) {
	t.Parallel()
	const shownText = `document.querySelector("#by-hand[open] textarea")?.value`
	p := openPhone(t, newHost(t), gameAddress(t, "24-10-1-3-4-7-9"))
	p.value(catchFiles)
	p.tap("#game")
	backup := p.savedFile("#games .save-backup")
	p.tap("#toast button")
	p.await(shownText, backup)
	p.tap("#by-hand .copy")
	p.await(countOf("dialog[open]"), "0")

	inLine := openPhone(t, newHost(t).withPrelude("start.js", pretend("userAgent", "Mobile Safari Line/14.0.0")), blankAddress)
	inLine.paste(backup)
	inLine.awaitText("#toast", "Cards: 1.")
	inLine.follow("#v=1&view=stardust")
	inLine.tap("#stardust .save-picture")
	inLine.await(`document.querySelector("#by-hand[open] img")?.naturalWidth`, "2400")
	inLine.awaitOnScreen("#by-hand img", "#by-hand [value=close]")
}

func TestFirstVisit(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/")
	p.awaitText("#welcome", "Anima Lotta")
	p.awaitOnScreen("#welcome .open-backup", "#card .readout")
	p.tap("#new")
	p.await(countOf("#welcome[hidden]"), "1")
	p.visit("/", "0")
	p.await(countOf("#welcome[hidden]"), "1")
}

func TestBackupIsOfferedUnlessStorageIsSafe(t *testing.T) {
	t.Parallel()
	for _, granted := range []bool{true, false} {
		answer := fmt.Sprintf("navigator.storage.persist = async () => (window.safe = %t); navigator.storage.persisted = async () => window.safe;", granted)
		p := openPhone(t, newHost(t).withPrelude("start.js", answer), gameAddress(t, "24-10-1-3-4-7-9-15"))
		p.logGame("100", "")
		p.turnTo("log")
		p.tap("#log .end-day")
		p.awaitText("#log .day", "A new day")
		if p.await(`document.querySelector("#log .offer").hidden`, fmt.Sprint(granted)); granted {
			continue
		}
		p.value(catchFiles)
		if backup := p.savedFile("#log .offer button"); !strings.Contains(backup, "balls: 24 10 1 3 4 7 9 15") {
			t.Errorf("the backup lacks the game: %s", backup)
		}
		p.await(`document.querySelector("#log .offer").hidden`, "true")
	}
}
