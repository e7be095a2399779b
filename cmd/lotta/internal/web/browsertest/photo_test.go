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

const readCard = "#corners [value=read]"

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
	p.await(countOf("#corners[open]"), "1")
	for i, corner := range corners {
		from, to := p.pointIn(fmt.Sprintf(".handle:nth-of-type(%d)", i+1), point{0.5, 0.5}), p.pointIn(".photo", corner)
		p.touch(from, point{to.X + 30, to.Y}, to, to)
	}
	p.tap(readCard)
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

	// That card has taught the reader, which now needs no help with its picture.
	p.awaitText("#learnt", "learnt from: 1")
	p.reload()
	p.choosePhoto(heavyPhoto)
	p.await(countOf("#corners[open]"), "1")
	p.tap("#turn", "#turn", "#turn", "#turn", readCard)
	p.awaitText("#card .lines", "Compare with the picture")
	p.await(firstCells(13), strings.Join(heavy[:13], " "))
}

// secondPhoto is of secondCard before the bet. It is in the style of the lesson in lessons-1.json, under other light.
const (
	secondPhoto = "testdata/second.jpg"
	secondCard  = `
B10  Y    B    Y    P    X19  G
Y    B    P    R    G    Y17  R
B    P    R    B20  P    B    P
R6   B    G9   P    X4   P5   X12
G16  X7   R    B    Y    B    P
P    B8   X11  Y13  P    G    R
R15  Y3   X1   R    X21  X24  B23
G    P    R18  G    R    P    Y
X2   B    G25  X22  G    Y    R14`
)

// openTaughtPhone opens a phone that has lessons as version 1 stores them, which must always serve.
func openTaughtPhone(t *testing.T) phone {
	t.Helper()
	lessons, err := os.ReadFile("testdata/lessons-1.json")
	if err != nil {
		t.Fatal(err)
	}
	p := openPhone(t, newHost(t), blankAddress)
	p.value(fmt.Sprintf(`localStorage.setItem("lotta.1.lessons.meteor", %q)`, lessons))
	p.reload()
	return p
}

// readPhoto takes a picture and accepts the corners that are found.
func (p phone) readPhoto(path string) {
	p.Helper()
	p.choosePhoto(path)
	p.await(countOf("#corners[open]"), "1")
	p.tap(readCard)
	p.awaitText("#card .lines", "Compare with the picture")
}

func TestSecondCardInADozenTaps(t *testing.T) {
	t.Parallel()
	p := openTaughtPhone(t)
	p.readPhoto(secondPhoto)
	p.awaitCells(strings.Fields(secondCard))
	p.screenshot("proposal")
	p.awaitProposalStored()
	p.reload()
	p.awaitText("#card .lines", "Compare with the picture")
	p.await(cardStage+" + "+textOf("#learnt span"), "nonePictures that lotta has learnt from: 1")
	p.tap(next)
	p.await(cardStep, "chests")
	p.tap(".borders :nth-child(5)")
	p.screenshot("chests")
	p.tap(next)
	p.awaitText("#card .headline", "%")
	p.await(cardStep, "bet")
	p.tookAtMost(12)
	p.awaitText("#learnt", "learnt from: 2")
}

func TestCornersKeepCorrections(t *testing.T) {
	t.Parallel()
	p := openTaughtPhone(t)
	p.readPhoto(secondPhoto)
	p.tap(cell(1))
	p.press("G 19")
	p.await(firstCells(6), "B10 G19 B Y P X")
	p.awaitProposalStored()
	p.reload()
	p.awaitOnScreen("#adjust")

	// Upside down, all else is read otherwise, and then again as it was.
	for _, isRight := range []string{"false", "true"} {
		p.tap("#adjust", "#turn", "#turn", readCard)
		p.await("("+firstCells(4)+`).endsWith(" B Y")`, isRight)
	}
	p.await(firstCells(6), "B10 G19 B Y P X")
}

func TestForgetting(t *testing.T) {
	t.Parallel()
	p := openTaughtPhone(t)
	p.tap("#forget", "#toast button")
	p.awaitText("#learnt", "learnt from: 1")
	p.tap("#forget")
	p.reload()
	p.await(countOf("#learnt[hidden]"), "1")
	p.readPhoto(secondPhoto)
	p.await(firstCells(2), "B Y")
}

func TestTakeOrPick(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/?lang=ja"+blankAddress[1:])
	for _, width := range []int64{420, 375, 360, 320} {
		p.resize(width, 553)
		p.awaitOnScreen("#photo", "#pick", "#card .share")
		p.await("document.documentElement.scrollWidth", fmt.Sprint(width))
	}
	p.await(countOf("#photo-file[capture], #pick-file:not([capture])"), "2")
	path, _ := filepath.Abs(secondPhoto)
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#pick-file"), []string{path}))
	p.awaitOnScreen("#turn", readCard)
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

// awaitProposalStored waits for the last of a reading's saves. A reload before it goes back to the corners.
func (p phone) awaitProposalStored() {
	p.Helper()
	p.await("("+inPictures("getAll()")+").filter(({ proposed }) => proposed).length", "1")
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
