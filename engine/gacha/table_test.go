package gacha

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
)

// readTable returns the wanted items as "rates names", or the refusal; and the warnings.
func readTable(text, want string) (result, warned string) {
	table, warnings, err := ReadTable([]byte(text))
	if err == nil {
		table, err = table.Pick(want)
	}
	if err != nil {
		return err.Error(), ""
	}
	for _, warning := range warnings {
		warned += fmt.Sprintln(warning)
	}
	return strings.TrimSpace(FormatRates(table.Rates) + " " + strings.Join(table.Names, "|")), warned
}

func TestATableIsTheSameHoweverItIsCopied(t *testing.T) {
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
		"アリス 0,75%\nボブ 1,5%",
		"アリス;0,75%\nボブ;1,5 %",
		"\ufeffsep=,\n\"アリス\",\"0,75%\"\n,\n\"ボブ\", \"1.5%\"\n,,",
		"| 名前 | 確率 |\n|---|--:|\n| アリス | 0.75% |\n| ボブ | 1.5% |",
		"提供割合\n\nアリス\n0.75%\nボブ\n1.5%\n合計\n2.25%",
		"★5\nアリス\n0.75%\n★4\n10%\nボブ\n1.5%",
		"アリス - 0.75%\nボブ...1.5%",
		"夏ガチャ 2026\nNo.,名前,確率(%),備考\n1,アリス,0.75,\n2,ボブ,1.5,限定\n3,キャロル,0,\n,合計,2.25,",
		"【提供割合】夏祭りガチャ★5確率2倍！\n開催期間 8/1～8/15\nレアリティ\tキャラクター名\t提供割合\n★5\tアリス\t0.750%\n★5\tキャロル\t0.000%\n\n" +
			"レアリティ\tキャラクター名\t提供割合\n★4\tボブ\t1.500%\n合計\t\t2.250%\n※小数第4位を四捨五入しているため、合計は100%になりません。",
		"■SSR 提供割合 3%\n[SSR]アリス 0.75%\nSSR合計 0.75%\n★★★★(18%)\n★4 ボブ 1.5%\nその他 97.75%",
		"レアリティ\tレアリティ別確率\t名前\t個別確率\nSSR\t3%\tアリス\t0.75%\n\t\tボブ\t1.5%",
		"SSR\t3%\tアリス\t0.75%\nボブ\t1.5%",
		"名前\t属性\tHP\t排出率\nアリス\t火\t1,200\t0.75%\nキャロル\t水\t900\t-\nボブ\t風\t800\t1.5%",
	} {
		if got, warned := readTable(text, ""); got != want || warned != "" {
			t.Errorf("%q gives %q, and warns %q", text, got, warned)
		}
	}
}

func TestWhatATableLeavesInDoubtIsSaid(t *testing.T) {
	for _, c := range []struct{ text, result, warned string }{
		{"5x2.4%\n", "5x2.4%", ""},
		{"確率\n1%\n2%", "1%,2%", ""},
		{"SSR 3%\nSR 18%\nR 79%", "3%,18%,79% SSR|SR|R", ""},
		{"M 1%\nN 2%\nO 3%\nR 4%", "1%,2%,3%,4% M|N|O|R", ""},
		{"2B 1%\nMk.2 2%\nR2-D2 3%\n100%オレンジ 4%\nレアメタル 5%\n時計 6%\nTotal Eclipse 7%", "1%,2%,3%,4%,5%,6%,7% 2B|Mk.2|R2-D2|100%オレンジ|レアメタル|時計|Total Eclipse", ""},
		{"Item 1,0.5%\nItem 2,2%", "0.5%,2% Item 1|Item 2", ""},
		{"\"Al, the Brave\",1%\nBo \"Two\" Guns,\"1/1,000\"", "1%,0.1% Al, the Brave|Bo \"Two\" Guns", ""},
		{"A 1/1,000\nB 1/2,000", "0.1%,0.05% A|B", ""},
		{"name,rate\n確率アップ券,1%\nB,2%", "1%,2% 確率アップ券|B", ""},
		{"Item 1,2%\nItem 2,3%", "2%,3% Item 1|Item 2", "decimal comma"},
		{"A\t1%\t5%\nB\t\t6%\nC\t2%\t7%", "1%,2% A|C", "line 1 has more than one rate"},
		{"A,1%\nB,\nC,2%", "1%,2% A|C", `line 2, "B,"`},
		{"A,1%\nB,2%\nC,TBD", "1%,2% A|B", "line 3"},
		{"Summer, up to 6%\n\nname\trate\nA\t1%", "1% A", "line 1"},
		{"SSR 3%\nAlice 3%\nSR 18%", "3% Alice", `line 3, "SR 18%"`},
		{"No,Item,Rate (%)\n1,A,NaN\n2,B,約2\n3,\"C\nD\",3", "2%,3% B|C D", "line 2"},
		{"★5\tA\t1%\n★5\tB\t\n★4\t\t\n\tC\t2%", "1%,2% A|C", "line 2"},
		{"SSレア 3%\nA 各1%\nB 2%", "1%,2% A|B", ""},
		{"ピックアップ 3%\nA 1%\nB 2%\nピックアップ武器 4%\nC 4%\nD 1%", "1%,2%,2x4%,1% A|B|ピックアップ武器|C|D", "line 1"},
		{"A 1% B 2%\nC 3%", "2%,3% A 1% B|C", "line 1 is read as one item"},
		{"A 1%\nB 12種 各2%", "1%,2% A|B 12種", "line 2 is read as one item"},
		{"A 1%\nA 2%", "1%,2% A|A", "two items"},
		{"name,rate\nA,0.5\nB,2.5E-01\nはずれ,0.25", "50%,25% A|B", "shares of 1"},
		{"A 0.5\nB 2.5", "0.5%,2.5% A|B", "read as percentages"},
		{"A,1%\nB,2\nC,3%", "line 2: 2 has no % sign", ""},
		{"A 1%\nB 2\nC 3%", "1%,3% A|C", "line 2"},
		{"A,1%\nB,-2%", `line 2: "-2%" is not a rate`, ""},
		{"A,-1%\nB,2%", `line 1: "-1%" is not a rate`, ""},
		{"A 1%\nB 0.7.5%", `line 2: "0.7.5%" is not a rate`, ""},
		{"A 0%\nB 0%", "no line has an item", ""},
		{"PK\x03\x04\x00", "the file is not plain text", ""},
	} {
		got, warned := readTable(c.text, "")
		if got != c.result && !strings.HasPrefix(got, c.result+";") && !strings.HasPrefix(got, c.result+",") && !strings.HasPrefix(got, c.result+" with") ||
			!strings.Contains(warned, c.warned) || (warned == "") != (c.warned == "") {
			t.Errorf("%q gives %q, and warns %q", c.text, got, warned)
		}
	}
}

func TestPick(t *testing.T) {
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
		if got, _ := readTable(table, want); got != result && (!strings.Contains(result, `"`) || !strings.HasPrefix(got, result)) {
			t.Errorf("%q gives %q, want %q", want, got, result)
		}
	}
	for _, table := range []string{"★5 A 1%\n★5 B 1%\nC 9%", "★5\tA\t1%\n\tB\t1%\n★4\tC\t9%", "name,rarity,rate\nA,5,1%\nB,5,1%\nC,4,9%"} {
		if got, _ := readTable(table, "★5"); got != "2x1% A|B" {
			t.Errorf("the ★5 of %q are %q", table, got)
		}
	}
	if got, _ := readTable("1%,2%,3%", "3,1"); got != "3%,1%" {
		t.Errorf("by number: %q", got)
	}
}

func FuzzReadTable(f *testing.F) {
	f.Add("名前\t確率(%)\n★5\tアリス\t0.75\n合計\t0.75", "★5")
	f.Add("A,1%\n\"B\";2,5%\nC\n1/6 (up)", "a,b")
	f.Fuzz(func(t *testing.T, text, want string) {
		table, _, err := ReadTable([]byte(text))
		if err == nil {
			table, err = table.Pick(want)
		}
		if err == nil && table.Names != nil && len(table.Names) != len(table.Rates) {
			t.Errorf("%d names for %d rates", len(table.Names), len(table.Rates))
		}
	})
}
