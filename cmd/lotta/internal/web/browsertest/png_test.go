package browsertest

import (
	"bytes"
	"encoding/base64"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

// catchFiles keeps the last SVG that the page makes in window.svg, and the file that it downloads in window.saved.
const catchFiles = `((blobs, create) => {
	URL.createObjectURL = (blob) => {
		const url = create(blob);
		blobs.set(url, blob);
		if (blob.type === "image/svg+xml") window.svg = blob;
		return url;
	};
	HTMLAnchorElement.prototype.click = function () { window.saved = new File([blobs.get(this.href)], this.download); };
})(new Map(), URL.createObjectURL)`

// wantDrawn checks that the file in a variable is a PNG with a large figure in the lead's colour.
func (p tab) wantDrawn(variable string) {
	p.Helper()
	url := p.value(`await new Promise((resolve) => Object.assign(new FileReader(), { onload() { resolve(this.result); } }).readAsDataURL(` + variable + `))`)
	_, encoded, _ := strings.Cut(url, ",")
	data, _ := base64.StdEncoding.DecodeString(encoded)
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		p.Fatal(err)
	}
	size, inked := picture.Bounds().Size(), 0
	for y := 100; y < size.Y; y += 4 { // under the stripe
		for x := 0; x < size.X/3; x += 4 { // and left of the chart
			if color.RGBAModel.Convert(picture.At(x, y)) == (color.RGBA{0x1b, 0x62, 0xc9, 0xff}) {
				inked++
			}
		}
	}
	if size.X != 2400 || size.Y < 1260 || inked < 500 {
		p.Errorf("the picture is %v, with %d points of its figure", size, inked)
	}
}

func TestDownloadAPicture(t *testing.T) {
	t.Parallel()
	p := openTab(t, newHost(t), "/?lang=en#v=1&view=gacha&gacha.rates=10%25,20%25")
	p.value(catchFiles)
	p.click("#gacha .save-picture")
	p.await("window.saved?.name", "Complete gacha 10%,20%.png")
	p.wantDrawn("saved")
}

func TestShareAPicture(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/?lang=en"+gameAddress(t, "24-10-1-3-4")[1:]+"&blast=cross")
	p.value(catchFiles)
	p.value(`(navigator.canShare = () => true, navigator.share = async ({ files }) => void (window.shared = files[0]))`)
	p.tap("#play .save-picture")
	p.await("window.shared?.type", "image/png")
	p.await(`/Pay or rules are not standard[^]*After the balls 24,10,1,3,4/.test(await svg.text()) && !window.saved`, "true")

	p.value(`navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	p.tap("#play .save-picture")
	p.await("window.saved?.size === shared.size", "true")
}
