package gacha

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"

	"github.com/lottaodds/lotta/engine"
)

// readTable returns the wanted items as "rates names", or the refusal.
func readTable(n Notation, text, want string) string {
	table, err := n.ReadTable([]byte(text))
	if err == nil {
		table, err = table.Pick(want)
	}
	if err != nil {
		return err.Error()
	}
	var names []string
	for _, line := range table {
		names = append(names, line.Name)
	}
	return strings.Trim(FormatRates(table.Rates())+" "+strings.Join(names, "|"), " |")
}

func TestATableIsTheSameHoweverItIsCopied(t *testing.T) {
	t.Parallel()
	const want = "0.75%,1.5% アリス|ボブ"
	shiftJIS, _ := japanese.ShiftJIS.NewEncoder().String("名前,確率\r\nアリス,0.75%\r\nボブ,1.5%\r\n")
	for _, text := range []string{
		shiftJIS,
		"アリス 0.75%\nボブ 1.5%",
		"アリス0.75%\nボブ1.5%\n",
		"・アリス：０．７５％\n・ボブ　…　１．５００％",
		"アリス（0.75%）\nボブ(1.5%)",
		"アリス....0.75%\nボブ 1.5 % (UP)",
		"0.75% アリス\n1.5% ボブ",
		"0.75%\tアリス\n1.5%\tボブ",
		"アリス\t0.75%\nボブ 1.5%",
		"アリス 3/400\nボブ 200分の3",
		"名前\t確率(%)\nアリス\t0,750\nボブ\t1,500",
		"アリス;0,75%\nボブ;1,5 %",
		"\ufeffsep=,\n\"アリス\",\"0,75%\"\n,\n\"ボブ\", \"1.5%\"\n,,",
		"| 名前 | 確率 |\n|---|--:|\n| アリス | 0.75% |\n| ボブ | 1.5% |",
		"提供割合\n\nアリス\n0.75%\nボブ\n1.5%\n合計\n2.25%",
		"★5\nアリス\n0.75%\n★4\n10%\nボブ\n1.5%",
		"レアリティ\nキャラクター名\n提供割合\n★5\nアリス\n0.75%\n★4\nボブ\n1.5%",
		"0.75%\nアリス\n1.5%\nボブ",
		"夏ガチャ\nアリス\nPICK UP\n0.750%\nボブ\n1.500%\n※確率は四捨五入しています。",
		"アリス\n★5\n0.75%\nNEW!\nボブ\n★4\n1.5%",
		"確率2倍！100%還元\nアリス 0.75%\nボブ 1.5%\nRates may not add up to 100%.",
		"提供割合(%)\nアリス 0.75\nボブ 1.5",
		"Item\tQuantity\tRarity\tPrice\nアリス\t1\t3/400[d 1]\t1,200\nボブ\t5–10\t3/200\t90",
		"アリス    1    3/400[d 1]\nボブ    2    3/200",
		"アリス / 0.75%\nボブ / 1.5%",
		"開催期間：2026/8/1～8/15\n★5(SSR) 3%\n★4(SR) 18%\nレアリティ\t名称\t提供割合\n★5\tアリス\t0.75%\n★4\tボブ\t1.5%",
		"アリス - 0.75%\nボブ...1.5%",
		"夏ガチャ 2026\nNo.,名前,確率(%),備考\n1,アリス,0.75,\n2,ボブ,1.5,限定\n3,キャロル,0,\n,合計,2.25,",
		"【提供割合】夏祭りガチャ★5確率2倍！\n開催期間 8/1～8/15\nレアリティ\tキャラクター名\t提供割合\n★5\tアリス\t0.750%\n★5\tキャロル\t0.000%\n\n" +
			"レアリティ\tキャラクター名\t提供割合\n★4\tボブ\t1.500%\n合計\t\t2.250%\n※小数第4位を四捨五入しているため、合計は100%になりません。",
		"■SSR 提供割合 3%\n[SSR]アリス 0.75%\nSSR合計 0.75%\n★★★★(18%)\n★4 ボブ 1.5%\nその他 97.75%",
		"レアリティ\tレアリティ別確率\t名前\t個別確率\nSSR\t3%\tアリス\t0.75%\n\t\tボブ\t1.5%",
		"SSR\t3%\tアリス\t0.75%\nボブ\t1.5%",
		"名前\t属性\tHP\t排出率\nアリス\t火\t1,200\t0.75%\nキャロル\t水\t900\t-\nボブ\t風\t800\t1.5%",
	} {
		if got := readTable(Notation{}, text, ""); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestATableIsReadOrRefused(t *testing.T) {
	t.Parallel()
	none, percent, share, box := Notation{}, Notation{Unit: Percent}, Notation{Unit: Share}, Notation{Box: 80}
	for _, c := range []struct {
		notation     Notation
		text, result string // a refusal is given by its start, and …
	}{
		{none, "5x2.4%\n", "5x2.4%"},
		{none, "5x2.4%\n2x1%", "5x2.4%,2x1%"},
		{none, "SSR 3%", "3% SSR"},
		{none, "確率\n1%\n2%", "1%,2%"},
		{none, "SSR 3%\nSR 18%\nR 79%", "3%,18%,79% SSR|SR|R"},
		{none, "SSR 3%\nAlice 3%\nSR 18%", "3%,18% Alice|SR"},
		{none, "SSレア 3%\nA 各1%\nB 2%", "1%,2% A|B"},
		{none, "M 1%\nN 5%\nO 3%\nR 4%", "1%,5%,3%,4% M|N|O|R"},
		{none, "2B 1%\nMk.2 2%\nR2-D2 3%\n100%オレンジ 4%\nレアメタル 5%\n時計 9%\nTotal Eclipse 8%", "1%,2%,3%,4%,5%,9%,8% 2B|Mk.2|R2-D2|100%オレンジ|レアメタル|時計|Total Eclipse"},
		{none, "Item 1,0.5%\nItem 2,2.5%", "0.5%,2.5% Item 1|Item 2"},
		{none, "name,rate\nItem 1,2%\nItem 2,3%", "2%,3% Item 1|Item 2"},
		{none, "Item 1,2%\nItem 2,3%", "line 1: the comma in 1,2% could end the name…"},
		{none, "\"Al, the Brave\",1%\nBo \"Two\" Guns,\"1/1,000\"", "1%,0.1% Al, the Brave|Bo \"Two\" Guns"},
		{none, "A 1/1,000\nB 1/2,000", "0.1%,0.05% A|B"},
		{none, "A 1/128 500\nB 1/64", "line 1: …"},
		{none, "name,rate\n確率アップ券,1%\nB,2%", "1%,2% 確率アップ券|B"},
		{none, "No,Item,Rate (%)\n2,B,約2\n3,\"C\nD\",3", "2%,3% B|C D"},

		// Names and rates on lines of their own.
		{none, "ルナ\nPICK UP\n0.750%", "0.75% ルナ"},
		{none, "ルナ\n火\n1%\nソル\n水\n2%", "line 3: it is not clear which name…"},
		{none, "ルナ\n激アツ\n1%\nソル\n2%", "line 3: it is not clear which name…"},
		{none, "Summer\n0.75%\nKnight\n0.5%\nWitch", "line 2: each rate could belong…"},
		{none, "0.75%\n★5\nルナ\n1%\n★5\nソル", "0.75%,1% ルナ|ソル"},
		{none, "0.75%\nルナ\n1%", "line 1: each rate could belong…"},
		{none, "0.75%\nルナ\n1%\nソル\n合計 1.75%", "line 1: each rate could belong…"},
		{none, "ルナ\n1%\n★5\n確定枠\n2%", "line 5: it is not clear which name…"},
		{none, "ルナ\n0.1%\n0.7%", "line 2: it is not clear which name…"},

		// Bare numbers.
		{none, "name,rate\nKnight,0.7\nWitch,0.3", "line 2: 0.7 could be 0.7% or 70%…"},
		{percent, "name,rate\nKnight,0.7\nWitch,0.3", "0.7%,0.3% Knight|Witch"},
		{none, "確率2倍！100%還元\nナイト 0.0075\nスライム 0.9925", "line 2: 0.0075 could be…"},
		{share, "確率2倍！100%還元\nナイト 0.0075\nスライム 0.9925", "0.75%,99.25% ナイト|スライム"},
		{share, "name,rate\nA,0.5\nB,2.5E-01\nはずれ,0.25", "50%,25% A|B"},
		{Notation{Unit: OneIn}, "Key 128\nPet 4000", "0.78125%,0.025% Key|Pet"},
		{Notation{Scaled: true}, "A 1\nB 3", "1%,3% A|B"},
		{none, "A 33.3\nB 33.3\nC 33.3\nTotal 100", "3x33.3% A|B|C"},
		{none, "A 0.5\nB 2.5", "line 1: 0.5 could be…"},
		{none, "A 1%\nB 2\nC 97%", "line 2: 2 could be…"},
		{box, "金,5\n銀,15\n銅,60", "6.25%,18.75%,75% 金|銀|銅"},
		{box, "景品,個数\n金,5\n銀,15", "6.25%,18.75% 金|銀"},
		{box, "金 5個\n銀15個", "6.25%,18.75% 金|銀"},
		{box, "金,5\n銀,15\n銅,80", "line 1: 5 could be 5% or 5/80…"},
		{none, "金 5個\n銀 95個", "line 1: 5個 is a number of prizes…"},

		// Sums are known by their rates.
		{none, "Knight 1%\nMiss 1%\nThe Sum 1%\n回復全体 1%\n#Compass 1%", "5x1% Knight|Miss|The Sum|回復全体|#Compass"},
		{none, "A 1%\nB 1%\n回復全体 2%", `line 3: "回復全体" could be an item…`},
		{none, "A 1%\nB 1%\nFire total 2%\nC 98%", "2x1%,98% A|B|C"},
		{none, "A 1%\nTotal Eclipse 8%", `line 2: "Total Eclipse" could be an item…`},
		{none, "A 1%\nB 2%\nC 3%", "1%,2%,3% A|B|C"},
		{none, "A 1%\nB 2%\nTotal 5%", `line 3: "Total" could be an item…`},
		{none, "A 1%\nTotal 1%\nB 2%", "1%,2% A|B"},
		{none, "A 1%\nB 2%\nChance 3%", `line 3: "Chance" could be an item…`},
		{none, "SSR 0.3%\nA 1%", "0.3%,1% SSR|A"},
		{none, "ピックアップ 3%\nA 1%\nB 2%\nピックアップ武器 4%\nC 4%\nD 1%", `line 1: "ピックアップ" could be an item…`},

		// No line with a rate is lost.
		{none, "ルナ 0.100% → 0.700%\nB 1%", "line 1: there is more than one rate…"},
		{none, "A\t1%\t5%\nB\t\t6%", "line 1: there is more than one rate…"},
		{none, "A 1% B 2%\nC 3%", "line 1: there is more than one rate…"},
		{none, "ナイト、ウィッチ 各0.75%\nB 1%", "line 1: there is more than one rate or item…"},
		{none, "Knight, Witch: 0.75% each\nB 1%", "line 1: there is more than one rate or item…"},
		{none, "SSR 3%\nSR 18%\nR 78%\nチケット 1%", "3%,18%,78%,1% SSR|SR|R|チケット"},
		{none, "期間限定ナイト 1/10\n開催記念メダル 1/20", "10%,5% 期間限定ナイト|開催記念メダル"},
		{none, "A 1%\nB O.750%", "line 2: no rate can be read…"},
		{none, "A 1%\nB 0. 75%", "line 2: no rate can be read…"},
		{none, "A 1%\nB ０・５％", "line 2: no rate can be read…"},
		{none, "A 1%\nB:.75%", "line 2: no rate can be read…"},
		{none, "A 1%\nB 1割", "line 2: no rate can be read…"},
		{none, "A 1%\nB 1万分の1", "line 2: no rate can be read…"},
		{none, "A 1%\nB 100回に1回", "line 2: no rate can be read…"},
		{percent, "A 1\nB 0.75 PU", "line 2: no rate can be read…"},
		{percent, "A 1\nB 2 (限定)", "line 2: no rate can be read…"},
		{none, "A 1%\nB 12種 各2%", "line 2: there is more than one rate or item…"},
		{none, "name,rate\nA,1%\nC,TBD", "line 3: no rate can be read…"},
		{none, "ナイト0.75%アップ\nB 1%", "line 1: no rate can be read…"},
		{none, "A 1%\n※ナイト 2%", "line 2: this line could be a note…"},
		{none, "Summer up to 6%\n\nname\trate\nA\t1%", "line 1: this line is above the header…"},
		{percent, "Knight 2\nname,rate\nA,1", "line 1: this line is above the header…"},
		{none, "Knight 2\nname,rate\nA,1%", "line 1: this line is above the header…"},
		{Notation{Unit: OneIn}, "Pet 2000\nKey 128", "line 1: this line could be a note…"},
		{box, "ガチャチケット 5\n銀 75", "line 1: …"},
		{none, "アリス 0,75%\nボブ 1,5%", "line 2: the comma in 1,5%…"},
		{none, "name,rate\nA,\nB,1%", "line 2: no rate can be read…"},
		{none, "提供割合\n★★ 3%\n★ 97%\nキャラ\n★★\nA 3%\n★\nB 97%", "3%,97% A|B"},
		{none, "12/25\nA 1%", "line 1: it is not clear which name…"},
		{none, "A 1%\nB 1-2%", "line 2: there is more than one rate…"},
		{percent, "name\trate\nA\t1\nPage 2", "line 3: this line could be a note…"},
		{none, "A 1%\nA 2%", `"A" is on line 1 and on line 2…`},
		{none, "A,1%\nB,-2%", `line 2: "-2%" is not a rate…`},
		{none, "A 1%\nB 0.7.5%", `line 2: "0.7.5%" is not a rate…`},
		{none, "A 0%\nB 0%", "no line has an item…"},
	} {
		got := readTable(c.notation, c.text, "")
		if start, refused := strings.CutSuffix(c.result, "…"); got != c.result && (!refused || !strings.HasPrefix(got, start)) {
			t.Errorf("%q gives %q, want %q", c.text, got, c.result)
		}
	}
}

func TestALineInDoubtMattersOnlyIfItIsWanted(t *testing.T) {
	t.Parallel()
	const table = "Item\tQuantity\tRarity\nBones\t1\tAlways\nGolden key\t1\t1/128[d 1]\nRing\t1\t1/64; 1/32"
	for want, start := range map[string]string{"golden key": "0.78125% Golden key", "bones": "line 2: ", "ring": "line 4: ", "": "line 2: "} {
		if got := readTable(Notation{}, table, want); !strings.HasPrefix(got, start) {
			t.Errorf("%q gives %q", want, got)
		}
	}
}

func TestTheTopRaritysRate(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"★5 Knight 0.3%\n★5 Witch 0.3%\n★3 Slime 99.4%": "0.6%",
		"SSR\nKnight 1%\nWitch 2%\nR\nSlime 97%":        "3%",
		"SSR 3%\nKnight 0.75%":                          "3%",
		"★5 Knight 0.3%\n★3 Slime 99.4%":                "", // a line is missing
		"★5 Knight 0.3%\n★5 その他 0.3%\n★3 Slime 99.4%":   "",
		"★5 Witch 10%\n★4 Knight 5%\n★3 Slime 85%":      "",
		"SSR Witch 1%\nSR Knight 9%\nR Slime 90%":       "",
		"Knight 0.3%\nWitch 0.3%\nSlime 99.4%":          "",
	} {
		table, err := Notation{}.ReadTable([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		picked, err := table.Pick("Knight")
		if hit := table.TopRate(picked); err != nil || (hit == nil) != (want == "") || hit != nil && engine.FormatRate(hit) != want {
			t.Errorf("%q gives %v, %v; want %q", text, hit, err, want)
		}
	}
}

func TestANameThatComesAgainBeginsASection(t *testing.T) {
	t.Parallel()
	table, err := Notation{}.ReadTable([]byte("夏ガチャ\n【通常枠】\nSSR 3%\nA 1%\nB 2%\nR\nC 97%\n※注意\n【確定枠】\nSSR 100%\nD 10%\nA 30%\nB 60%"))
	if err != nil {
		t.Fatal(err)
	}
	if first, last := table[3].Section, table[4].Section; first != (Section{3, "通常枠"}) || last != (Section{10, "確定枠"}) {
		t.Errorf("the sections are %v and %v", first, last)
	}
	if _, err := table.Pick("A"); err == nil {
		t.Error("a name of both sections is taken")
	}
	if hit := table.TopRate(table[1:2]); hit == nil || engine.FormatRate(hit) != "3%" {
		t.Errorf("the first section's top rarity is at %v", hit)
	}
}

func TestPick(t *testing.T) {
	t.Parallel()
	const table = "★5\n[水着]アリス 0.5% PU\nアリス 0.25%\nガブ リエル 0.75% PU\nOld 0%\n★4\nAl, the Brave 2%\nアリス 3%"
	for want, result := range map[string]string{
		"ｶﾞﾌﾞﾘｴﾙ、水着":    "0.75%,0.5% ガブ リエル|[水着]アリス",
		"がぶ,がぶ,":        "0.75% ガブ リエル",
		"al, the brave": "2% Al, the Brave",
		"星５":            "0.5%,0.25%,0.75% [水着]アリス|アリス|ガブ リエル",
		"pu":            "0.5%,0.75% [水着]アリス|ガブ リエル",
		"★4 アリス":        "3% アリス",
		"old":           "0% Old",
		"アリス":           `"アリス" is on line 3 and on line 8`,
		"リ":             `"リ" could be`,
		"Zed":           `no item is called "Zed"`,
	} {
		if got := readTable(Notation{}, table, want); got != result && (!strings.Contains(result, `"`) || !strings.HasPrefix(got, result)) {
			t.Errorf("%q gives %q, want %q", want, got, result)
		}
	}
	for _, table := range []string{"★5 A 1%\n★5 B 1%\nC 9%", "★5\tA\t1%\n\tB\t1%\n★4\tC\t9%"} {
		if got := readTable(Notation{}, table, "★5"); got != "2x1% A|B" {
			t.Errorf("the ★5 of %q are %q", table, got)
		}
	}
	if got := readTable(Notation{}, "1%,2%,3%", "3,1"); got != "3%,1%" {
		t.Errorf("by number: %q", got)
	}
}

func FuzzReadTable(f *testing.F) {
	f.Add("名前\t確率(%)\n★5\tアリス\t0.75\n合計\t0.75", "★5")
	f.Add("A,1%\n\"B\";2,5%\nC\n1/6 (up)", "a,b")
	f.Fuzz(func(t *testing.T, text, want string) {
		table, err := Notation{}.ReadTable([]byte(text))
		if err != nil {
			return
		}
		picked, _ := table.Pick(want)
		if hit := table.TopRate(picked); hit != nil && hit.Cmp(sum(picked.Rates())) < 0 {
			t.Errorf("the rarity's %v is less than its items'", hit)
		}
	})
}
