package browsertest

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// heavyPhoto is the example card heavy, drawn and photographed by testdata/photo. Glare hides its 14th cell.
const heavyPhoto = "testdata/heavy.jpg"

var heavyCorners = []point{{0.179, 0.152}, {0.939, 0.193}, {0.761, 0.788}, {0.129, 0.756}}

// choosePhoto counts as the one tap on Photo.
func (p phone) choosePhoto(path string) {
	p.Helper()
	*p.taps++
	path, _ = filepath.Abs(path)
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#photo-file"), []string{path}))
}

func (p phone) placeCorners(corners []point) {
	p.Helper()
	for i, corner := range corners {
		from, to := p.pointIn(fmt.Sprintf(".handle:nth-of-type(%d)", i+1), point{0.5, 0.5}), p.pointIn(".photo", corner)
		p.touch(from, point{to.X + 30, to.Y}, to, to)
	}
	p.tap("#corners [value=read]")
}

func TestCardFromPicture(t *testing.T) {
	t.Parallel()
	heavy := cellsOf(example(t, "heavy"))
	p := openPhone(t, newHost(t), blankAddress)
	p.choosePhoto(heavyPhoto)
	p.placeCorners(heavyCorners)
	p.await(cursorCell+" + "+countOf(".unsure.cursor"), "card-131")
	p.awaitOnScreen(".underlay", "#card .lines", "#card .keypad")
	p.press("G")
	p.tap("#card .action")

	for number := 1; number <= 25; number++ {
		if number == 10 {
			p.await(inPictures(`count(IDBKeyRange.upperBound("~"))`)+" + "+inPictures("count()"), "2") // stored, and only under its card's id
			p.reload()
			p.awaitOnScreen(".underlay")
		}
		p.awaitText("#card .prompt", fmt.Sprintf("number %d.", number))
		at := slices.IndexFunc(heavy, func(cell string) bool { return strings.TrimRight(cell[1:], "*><") == strconv.Itoa(number) })
		for range 1 + strings.IndexByte("*><", heavy[at][len(heavy[at])-1]) {
			p.tap(cell(at))
		}
	}
	p.tap(".borders :nth-child(3)", next, next, next)
	p.awaitCells(heavy)
	p.awaitText("#card .headline", "%")
	p.await(countOf("#card .warning"), "0")
	p.tookAtMost(51)
}

// inPictures makes the expression for the result of a request to the store of pictures.
func inPictures(request string) string {
	return `await new Promise((resolve) => {
		const opening = indexedDB.open("lotta-pictures", 1);
		opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
		opening.onsuccess = () => {
			const request = opening.result.transaction("pictures", "readwrite").objectStore("pictures").` + request + `;
			request.transaction.oncomplete = () => resolve(request.result);
		};
	})`
}

func (p phone) awaitStored(pictures string) {
	p.Helper()
	p.await(inPictures("count()"), pictures)
}

// A picture as version 1 stores it must always open.
func TestStoredPicture(t *testing.T) {
	t.Parallel()
	jpeg, err := os.ReadFile(heavyPhoto)
	if err != nil {
		t.Fatal(err)
	}
	p := openPhone(t, newHost(t), blankAddress)
	p.value(inPictures(fmt.Sprintf(`put({
		version: 1, jpeg: Uint8Array.fromBase64(%q).buffer,
		corners: [{ x: 0.179, y: 0.152 }, { x: 0.939, y: 0.193 }, { x: 0.761, y: 0.788 }, { x: 0.129, y: 0.756 }],
	}, Object.keys(localStorage).find((key) => key.includes(".card.")).split(".").pop())`, base64.StdEncoding.EncodeToString(jpeg))))
	p.reload()
	p.await(firstCells(4), "P Y B P")
	p.tap("#show-picture")
	p.await(countOf(".pictured"), "0")

	p.tap("#cards", "#library .delete", "#library [value=close]")
	p.awaitStored("0")
}

func TestNoPicture(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "board.heic")
	if err := os.WriteFile(path, []byte("no picture"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := openPhone(t, newHost(t), blankAddress)
	p.press("R")
	p.choosePhoto(path)
	p.awaitText("#toast", "cannot be read as a picture")
	p.await(firstCells(2), "R _")
}
