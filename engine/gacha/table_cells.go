package gacha

import (
	"encoding/csv"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A row is a line of a table that is not blank.
type row struct {
	line      int // from 1
	text      string
	cells     []cell
	delimited bool // its cells had tabs or the like between them, and so stand in columns

	rate        *big.Rat
	name, label string   // label is all that stands beside the rate
	rarity      string   // its own or its heading's, as [rarityOf] writes it
	tags        []string // the keys of its other cells
}

type cell struct{ typed, folded string }

// The patterns are of folded text, in which the long vowel of katakana is a dash.
const (
	decimal     = `(?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+]?\d+)?`
	markedRate  = `(?:[約各~≈]\s*)?(?:` + decimal + `\s*(?:%|パ-セント|percent)|\d+\s*(?:/|分の| in )\s*` + decimal + `)`
	rarityWords = `[★☆⭐星]\s*\d|\d\s*(?:[★☆⭐星]|-?\s?stars?\b)|[★☆⭐]+|(?:s{1,3}r|[ulh]r|r|n)\b\+?|(?:s{1,3}|ス-パ-|ウルトラ)?レア|ノ-マル`
	rateWords   = `提供割合|割合|確率|排出率|出現率|当選率|\brates?\b|\bprob(?:ability|abilities)?\b|\bchances?\b|\bodds\b|\bpercent(?:age)?\b|%`
	totalWords  = `合計|総計|小計|全体|\b(?:sub|grand ?)?totals?\b|\bsum\b`
	classWords  = `レアリティ|レア度|キャラ(?:クタ-)?|武器|装備|アイテム|カ-ド|一覧|基礎|総合|の|計|\b(?:characters?|weapons?|items?|cards?|rarity|base|drop|overall)\b`
	ornaments   = ` 　:：=…‥・•●○■□◆◇▼▶*.,、-–—()（）[]【】<>＜＞「」`
)

var (
	isMarked = typed.Pattern(`^` + markedRate + `$`)
	isBare   = typed.Pattern(`^` + decimal + `$`)
	isNone   = typed.Pattern(`^(?:-*|なし|n/?a)$`)
	// A line without columns ends in its rates, and perhaps a remark; or else it starts with one.
	ratesLast = typed.Pattern(`^(.*?)((?:` + markedRate + `)(?:[\s/→]+` + markedRate + `)*)[)\]】]?(\s+\D*|[(\[【※].*|up!?|[,;])?$`)
	rateFirst = typed.Pattern(`^()(` + markedRate + `)[\s:]+(.*)$`)
	bareLast  = typed.Pattern(`^(.*\S[\s:=]+|)(` + decimal + `)()$`)
	// What follows this is the end of a date, or of a number that is no rate.
	joinsNumber = typed.Pattern(`(?:\d[./,]|[\s,;]-)$`)
	eachRate    = typed.Pattern(markedRate + `|` + decimal)

	rarityFirst = typed.Pattern(`^[\s(\[【<■◆●▼]*(` + rarityWords + `)[\s)\]】>:]*`)
	namesRate   = typed.Pattern(rateWords)
	namesItem   = typed.Pattern(`名|\bname\b|^(?:アイテム|キャラ(?:クタ-)?|カ-ド|景品|item|character|card|prize)s?$`)
	namesTotal  = typed.Pattern(`(?:^計|` + totalWords + `)(?:` + rateWords + `|` + rarityWords + `|\(.*\)|[\s\pP])*$`)
	namesBlank  = typed.Pattern(`^(?:はずれ|ハズレ|外れ|その他.*|上記以外.*|others?|blanks?|nothing|miss)$`)
	filler      = typed.Pattern(rateWords + `|` + classWords + `|[\s\pP\pS]`)
	namesGroup  = typed.Pattern(`ピックアップ|\bpu\b|pick-?up|featured|rate.?up|限定|恒常|対象`)
	namesRarity = typed.Pattern(`^(?:レア(?:リティ|度)?|[★☆星]|rarity|stars?)$`)
	// A line may stand for several items, as "★5 (12種) 各0.25%" and "A 1% B 2%" do.
	holdsMany = typed.Pattern(`\d\s*[種体].*各|\s\d+\s*x\s*[\d.]+%|\d%\s+\pL.*\d%$`)
	isNote    = typed.Pattern(`^(?:※|//|#\D|注[:意)]|notes?:|sep=)|(?:期間|更新|開催|\bupdated\b|\bdate\b|\bperiod\b).*\d/\d|\d/\d+\s*[~-]|(?:ます|ません|です)\.?$`)

	opensQuote   = typed.Pattern(`(?:^|[\t,;])"[^"]*$`)
	commaNumber  = typed.Pattern(`[\s:]\d+,\d+\s*%|/\s*\d{1,3}(?:,\d{3})+`)
	decimalComma = typed.Pattern(`(?:^|[\s:,])0,\d+\s*%`)
)

// split finds the cells of every line that has any.
func (r *tableReader) split(lines []string) error {
	const longest = 10_000
	if at := slices.IndexFunc(lines, func(line string) bool { return len(line) > longest }); at >= 0 {
		return engine.Errorf("a line of a rate table may have at most %d bytes", longest).At(engine.Place{Line: at + 1})
	}
	joinQuoted(lines)
	// Commas part cells, unless every one of them may be within a number.
	commas := slices.ContainsFunc(lines, func(line string) bool {
		return strings.Contains(commaNumber().ReplaceAllString(typed.Fold(line), ""), ",")
	})
	decimals := slices.ContainsFunc(lines, func(line string) bool { return decimalComma().MatchString(typed.Fold(line)) })
	for i, text := range lines {
		line := row{line: i + 1, text: text}
		folded := strings.TrimSpace(typed.Fold(text))
		if !commas && !decimals && commaNumber().MatchString(folded) && strings.Contains(folded, "%") && !strings.ContainsAny(folded, "\t;|") {
			commas = true // as in "Item 1,2%"
			r.warn(engine.Say("line %d: the comma is read as the end of the name. For a decimal comma, write a point", line.line))
		}
		delimiters := "\t|;；"
		if commas && !decimalComma().MatchString(folded) {
			delimiters += ",，、"
		}
		line.split(delimiters)
		if line.has(func(c cell) bool { return strings.Trim(c.folded, ornaments) != "" }) {
			r.rows = append(r.rows, line)
		}
		if len(r.rows) > 3*MaxItems { // an item may take a line for its rarity, its name and its rate
			return tooManyItems()
		}
	}
	return nil
}

// split parts a row at the first of the delimiters that sets a rate apart, or else at its rates.
func (r *row) split(delimiters string) {
	for _, delimiter := range delimiters {
		if cells := cut(r.text, delimiter); len(cells) > 1 && (r.cells == nil || !r.has(cell.isRate) && slices.ContainsFunc(cells, cell.isRate)) {
			r.cells, r.delimited = cells, true
		}
	}
	if !r.has(cell.isRate) {
		if cells := loosen(strings.Trim(r.text, " \t|;,\"")); r.cells == nil || slices.ContainsFunc(cells, cell.isMarked) {
			r.cells, r.delimited = cells, false
		}
	}
}

// joinQuoted moves the rest of a spreadsheet's cell that has line breaks up to its first line.
func joinQuoted(lines []string) {
	const most = 4 // lines in a cell; past that, its quote is a stray one
	isOpen := func(line string) bool { return strings.Count(line, `"`)%2 == 1 }
	for i, line := range lines {
		if !isOpen(line) || !opensQuote().MatchString(line) {
			continue
		}
		if more := 1 + slices.IndexFunc(lines[i+1:min(i+most, len(lines))], isOpen); more > 0 {
			lines[i] = strings.Join(lines[i:i+1+more], " ")
			clear(lines[i+1 : i+1+more])
		}
	}
}

func newCell(text string) cell {
	return cell{strings.TrimSpace(text), strings.TrimSpace(typed.Fold(text))}
}

func (c cell) isMarked() bool { return isMarked().MatchString(c.folded) }
func (c cell) isBare() bool   { return isBare().MatchString(c.folded) }
func (c cell) isRate() bool   { return c.isMarked() || c.isBare() }
func (c cell) isText() bool   { return !c.isRate() && !isNone().MatchString(c.folded) }

// cut parts a line at a delimiter, as a spreadsheet would.
func cut(line string, delimiter rune) (cells []cell) {
	if !strings.ContainsRune(line, delimiter) {
		return nil
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.TrimLeadingSpace = delimiter, delimiter != '\t'
	fields, err := reader.Read()
	if err != nil { // its quotes are part of a name
		fields = strings.Split(line, string(delimiter))
	}
	for _, field := range fields {
		cells = append(cells, newCell(field))
	}
	return cells
}

// loosen parts a line such as "★5 Alice: 0.75% (up)" at its rates.
func loosen(line string) (cells []cell) {
	text := typed.Read(strings.TrimSpace(line))
	part := func(start, end int) cell {
		start, end = text.Span(start, end)
		return newCell(text.Typed[start:end])
	}
	match := rateFirst().FindStringSubmatchIndex(text.Folded)
	if last := ratesLast().FindStringSubmatchIndex(text.Folded); last != nil {
		match = last
	} else if match == nil {
		match = bareLast().FindStringSubmatchIndex(text.Folded)
	}
	if match == nil {
		return []cell{newCell(line)}
	}
	name, start, end := text.Folded[:match[3]], match[4], match[5]
	if joinsNumber().MatchString(name) {
		return []cell{newCell(line)}
	}
	if text.Folded[start] == '.' && strings.HasSuffix(text.Folded[:start], ".") { // the last of some dots
		start++
	}
	for _, rate := range eachRate().FindAllStringIndex(text.Folded[start:end], -1) {
		cells = append(cells, part(start+rate[0], start+rate[1]))
	}
	before := strings.TrimLeft(strings.TrimRight(part(0, start).typed, " 　:：=…‥・.-([（【"), "・•●*- 　")
	return slices.Concat([]cell{newCell(before)}, cells, []cell{part(max(match[6], end), max(match[7], end))})
}

// rarityOf returns one spelling, such as ★5 or ssr, of folded text that is a rarity, and otherwise "".
func rarityOf(text string) string {
	match := rarityFirst().FindStringSubmatch(text)
	if match == nil || filler().ReplaceAllString(text[len(match[0]):], "") != "" {
		return ""
	}
	if at := strings.IndexAny(match[1], "0123456789"); at >= 0 {
		return "★" + match[1][at:at+1]
	}
	if strings.ContainsAny(match[1], "★☆⭐") {
		return "★" + strconv.Itoa(len([]rune(match[1])))
	}
	return match[1]
}

func (r row) place(c cell) engine.Place {
	at := max(strings.LastIndex(r.text, c.typed), 0)
	return engine.Place{Line: r.line, Text: r.text, Start: at, End: min(at+len(c.typed), len(r.text))}
}
