package browsertest

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"testing"
	"testing/fstest"
)

var (
	storedKinds = inDatabase(`(names) => names.map((name) => name[0]).join("")`)
	progress    = `document.querySelector("#card .odds progress").value`
)

// awaitFractions waits for the exact report of an example card, for as long as its count advances.
// The report rounds, so the fractions are read from the tally that the browser has stored.
func (p tab) awaitFractions(name string) {
	p.Helper()
	var want struct {
		PayoutRate struct{ Fraction string } `json:"payout_rate"`
		Clear      struct{ Fraction string }
	}
	data, err := os.ReadFile("../../../../../enumerate/testdata/" + name + ".json")
	if err := cmp.Or(err, json.Unmarshal(data, &want)); err != nil {
		p.Fatal(err)
	}
	for p.value(cardStage) != "exact" {
		p.await(fmt.Sprintf("%s === 'exact' || %s !== %s", cardStage, progress, p.value(progress)), "true")
	}
	p.await(storedKinds, "r")
	var stored records
	const dump = `(names, records) => new Promise((resolve) => (records.get(names[0]).onsuccess = ({ target }) => resolve(JSON.stringify({ [names[0]]: target.result.toBase64() }))))`
	if err := json.Unmarshal([]byte(p.value(inDatabase(dump))), &stored); err != nil {
		p.Fatal(err)
	}
	before := maps.Clone(stored)
	odds, err := solve(example(p, name), stored)
	if err != nil || !maps.EqualFunc(stored, before, bytes.Equal) {
		p.Fatalf("the browser's tally was of no use (%v)", err)
	}
	if rate, all := odds.PayoutRate.Fraction().RatString(), odds.Clear.Fraction().RatString(); rate != want.PayoutRate.Fraction || all != want.Clear.Fraction {
		p.Errorf("the fractions are %s and %s, want %v", rate, all, want)
	}
	p.await(textOf("#card .report .lead dd"), fmt.Sprintf("%.2f%%", 100*odds.PayoutRate.Value()))
}

// The other two are counted to their end by TestCountOutlastsAReload and TestWorkersThatDie.
func TestExampleCardsAreExact(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"standard", "heavy"} {
		t.Run(name, func(t *testing.T) {
			p := openTab(t, newHost(t).counting(), blankAddress)
			p.paste(example(t, name).String())
			p.await(says("#card .report", "Sampled, not exact"), "true")
			p.awaitFractions(name)
		})
	}
}

// countsTasks has the page's worker tell how many tasks it has handed to its counters.
const countsTasks = `const post = Worker.prototype.postMessage, channel = new BroadcastChannel("tasks");
Worker.prototype.postMessage = function (message, transfer) { if (message.task) channel.postMessage(1); post.call(this, message, transfer); };`

func hostThatCountsTasks(t *testing.T) *host {
	const listen = `window.tasks = 0; new BroadcastChannel("tasks").onmessage = () => tasks++;`
	return newHost(t).counting().withPrelude("counters.js", countsTasks).withPrelude("start.js", listen)
}

func TestCountOutlastsAReload(t *testing.T) {
	t.Parallel()
	p := openTab(t, hostThatCountsTasks(t), blankAddress)
	p.paste(example(t, "lively").String())
	p.await(storedKinds, "c")
	p.reload()
	p.await(fmt.Sprintf("window.resumed ||= tasks === 0 && %s > 0", progress), "true")
	p.awaitFractions("lively")

	p.reload()
	p.awaitFractions("lively")
	p.await("tasks", "0")
}

func TestCancelStopsTheCounters(t *testing.T) {
	t.Parallel()
	p := openTab(t, hostThatCountsTasks(t), blankAddress)
	p.paste(example(t, "heavy").String())
	p.await(progress+" > 0", "true")
	p.click("#card .cancel")
	p.await(storedKinds, "c")
	before := p.value("tasks")
	if after := p.value("await new Promise((resolve) => setTimeout(() => resolve(tasks), 1000))"); after != before {
		t.Errorf("the tasks went on from %s to %s", before, after)
	}
}

func TestStorageCostsOnlyTime(t *testing.T) {
	t.Parallel()
	const afterTwoBalls = sharedCard + "&view=play&balls=24-10"
	rate := func(p tab) string {
		p.await(`document.querySelector("#play .odds").dataset.stage`, "exact")
		return p.value(textOf("#play .report .lead dd"))
	}
	p := openTab(t, newHost(t).counting(), afterTwoBalls)
	want := rate(p)
	p.await(inDatabase(`(names, records) => names.map((name) => records.put(new Uint8Array(99).fill(1), name)).length > 0`), "true")
	p.reload()
	if got := rate(p); got != want {
		t.Errorf("after damage the rate is %s, want %s", got, want)
	}
	for trouble, prelude := range map[string]string{
		"refused": `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };`,
		"full":    `IDBObjectStore.prototype.put = function () { this.transaction.abort(); };`,
	} {
		h := newHost(t).counting().withPrelude("database.js", prelude)
		if got := rate(openTab(t, h, afterTwoBalls)); got != want {
			t.Errorf("with storage %s the rate is %s, want %s", trouble, got, want)
		}
	}
}

func TestEditorComesFirst(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.held = make(chan struct{})
	p := openTab(t, h, blankAddress)
	p.keys("rp13p")
	p.await(firstCells(4), "R P13 P _")
	p.await(countOf("#loading:not([hidden])"), "1")
	close(h.held)
	p.await(countOf(".cell.fault"), "2")
	p.await(countOf("#loading:not([hidden])"), "0")
}

func TestTheManifestLeadsToThePage(t *testing.T) {
	t.Parallel()
	p := openTab(t, newHost(t), blankAddress)
	p.value(`(window.manifestURL = document.querySelector("[rel=manifest]").href, window.manifest = await (await fetch(manifestURL)).json())`)
	p.await(`new URL(manifest.start_url, manifestURL)`, p.site+"/")
	p.await(`await Promise.all(manifest.icons.map(async ({ src }) => (await fetch(new URL(src, manifestURL))).ok))`, "true,true")
}

func TestNoWebAssembly(t *testing.T) {
	t.Parallel()
	h := newHost(t).withPrelude("start.js", "delete window.WebAssembly;")
	p := openTab(t, h, sharedCard)
	p.await(says("#card", "This browser cannot count the odds"), "true")
	p.await(firstCells(3), "R P13* R25<")
}

func TestWorkersThatDie(t *testing.T) {
	t.Parallel()
	// Whoever starts a worker also listens for the order to end it without a word, as a browser may.
	const mortal = `globalThis.Worker = class extends Worker { constructor(...how) {
		super(...how);
		new BroadcastChannel(self.document ? "page" : "counters").onmessage = () => this.terminate();
	} };`
	h := newHost(t).counting().withPrelude("spawn.js", mortal)
	p := openTab(t, h, blankAddress)
	p.paste(example(t, "three-colours").String())
	for _, victim := range []string{"counters", "page"} {
		p.await(fmt.Sprintf("%s === 'counting' && %s > %s", cardStage, progress, p.value(progress)), "true")
		p.value(fmt.Sprintf("new BroadcastChannel(%q).postMessage(1)", victim))
		p.await(says("#card .odds", "The browser stopped the count"), "true")
		p.click("#card .resume")
	}
	p.awaitFractions("three-colours")
}

func TestTheStaticSiteIsSmall(t *testing.T) {
	t.Parallel()
	var packed bytes.Buffer
	for _, file := range newHost(t).site.(fstest.MapFS) {
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(file.Data) // a buffer cannot fail
		_ = packer.Close()
	}
	if t.Logf("%d bytes gzipped", packed.Len()); packed.Len() > 4e6 {
		t.Error("that is over 4 MB")
	}
}
