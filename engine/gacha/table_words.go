package gacha

import "github.com/lottaodds/lotta/engine/internal/typed"

// The words of rate tables. The patterns are of folded text, in which the long vowel of katakana is a dash.
const (
	// A number takes in what would make it a wrong one, so that it is refused and not cut short.
	number      = `(?:(?:^|\s)[-.]|<\s*)?\d(?:[\d.,]*\d)?(?:e[-+]?\d+)?`
	rateWords   = `提供割合|割合|確率|排出率|出現率|当選率|\brates?\b|\bprob(?:ability|abilities)?\b|\bchances?\b|\bodds\b|\bpercent(?:age)?\b`
	rarityWords = `[★☆⭐星]\s*\d|\d\s*(?:[★☆⭐星]|-?\s?stars?\b)|[★☆⭐]+|(?:s{1,3}r|[ulh]r|r|n)\b\+?|(?:s{1,3}|ス-パ-|ウルトラ)?レア|ノ-マル`
	totalWords  = `合計|総計|小計|全体|^計$|\b(?:sub|grand ?)?totals?\b|\bsum\b`
	groupWords  = `キャラ(?:クタ-)?|武器|装備|アイテム|カ-ド|一覧|限定|恒常|対象|ピックアップ|\b(?:characters?|weapons?|items?|cards?|overall|pu|pick ?-?up|featured|rate ?-?up)\b`
	ornaments   = " 　:：=…‥・•●○■□◆◇▼▶*.,、-–—→|/\"~≈"
)

var (
	rateIn       = typed.Pattern(`\d[\d.]*\s*(?:/|分の| in )\s*\d(?:[\d.,/]*\d)?(?: \d{3}\b)?%?|` + number + `\s*(?:%|パ-セント|percent)`)
	numberAlone  = typed.Pattern(`^-$|^[約~≈]?\s*` + number + `\s*(?:` + prizeCounters + `)?$`)
	numberAtEdge = typed.Pattern(`[\s:=]` + number + `$|\d+\.\d+$|\d+\s*(?:` + prizeCounters + `)$|^\d+\.\d+\b`)
	runsOn       = typed.Pattern(`^(?:[^\PLux]|u[^p])`) // after a rate, as in 100%還元 but not in 1%UP
	// What may be a rate, though none can be read. No item is lost by passing over 100%.
	strayRate   = typed.Pattern(`\d\.\d+\s*%|\d\s*/\s*\d+[^\d/\s]|(?:^|\D)\d\d?\s*[%‰]|\d割(?:$|[\s\d])|[\d十百千万]分の[\d一]|[回連]に\d回$`)
	strayNumber = typed.Pattern(`\s\d+(?:\.\d+\s|\.?\d*\s*\()`)
	brokenRate  = typed.Pattern(`(?:\d(?:[・·']| \.|\. )|[^\d.,;|\s]\.)\d+\s*%`) // as in 0. 75% and O.75%, of which 75% would be read
	// Two rates may also be a range, a fraction and a column, or those of several items.
	twoRates = typed.Pattern(`(?:^|[\s,;])\d[\d.]*(?:-| ?~ ?)\d[\d.]* ?%|/\d+ \d{3}\b|\d\s*[種体].*各|各.*\d\s*[種体]|\d\s*x\s*[\d.]+\s*[%/]|%\s*x\s*\d|\pL ?[,・&] ?\pL.*(?:各\s*\d|% each)`)

	isBadge     = typed.Pattern(`^[\s\pP\pS]*(?:pick ?-?up|pu|up|new|featured|rate ?-?up|ピックアップ(?:中|対象)?|確率(?:up|アップ)中?|(?:期間)?限定|[約各])?[\s\pP\pS]*$|^(?:\[\w{0,4} ?\d\d?\]|[※*]\d)+$`)
	hedge       = typed.Pattern(`[ 　:：]+[約各]$`)
	hasDates    = typed.Pattern(`(?:期間|更新日|開催|\bupdated|\bperiod|\bas of)[\s\pP\d日時中年]*\b(?:1[0-2]|0?\d)/[0-3]?\d\b[^%]*$|(?:ガチャ|banner).*\d/\d+\s*[~-][^%]*$`)
	hasYear     = typed.Pattern(`\b20\d\d\b`)
	isNote      = typed.Pattern(`^(?:※|//|[#*] |注[:意)]|notes?:|sep=)|(?:ます|ません|です)\.?$`)
	isTitle     = typed.Pattern(rateWords + `|ガチャ|\bgacha\b|\bbanner\b|\b20\d\d\b`)
	isHeading   = typed.Pattern(`(?:割合|排出率|確率|枠|\brates)[\s\pP]*$|^(?:レアリティ|名前|(?:アイテム|キャラ(?:クタ-)?)名|name|rarity)$`)
	rarityFirst = typed.Pattern(`^[\s(\[【<]*(` + rarityWords + `)[\s)\]】>:]*`)
	rarityRest  = typed.Pattern(`^(?:` + rateWords + `|` + totalWords + `|\((?:` + rarityWords + `)\)|の|計|[\s\pP\pS])*$`)
	onlyFiller  = typed.Pattern(`^(?:` + rateWords + `|` + totalWords + `|` + groupWords + `|\(.*\)|の|計|[\s\pP\pS])*$`)

	namesRate    = typed.Pattern(rateWords + `|(?:^|\D)%`)
	namesPercent = typed.Pattern(`(?:^|[^\d\s])\s*(?:%|パ-セント)|\bpercent`)
	namesCount   = typed.Pattern(`^(?:[個枚本残]数|数量|残り|count|quantity)$`)
	namesItem    = typed.Pattern(`^(?:アイテム|キャラ(?:クタ-)?|カ-ド|景品|item|character|card|prize)s?$`)
	namesName    = typed.Pattern(`名|\bname\b`)
	namesTotal   = typed.Pattern(totalWords)
	namesBlank   = typed.Pattern(`^(?:はずれ|ハズレ|外れ|その他.*|上記以外.*|others?|blanks?|nothing|miss)$`)

	innerComma  = typed.Pattern(`(?:^|[\s:,(])\d+,\d+\s*%|\s\d+,\d+$|/\s*\d{1,3},\d{3}\b|^[^,]*, \pL[^,]*\d[^,]*$`)
	opensQuote  = typed.Pattern(`^(?:[^"]*"[^"]*")*(?:[^"]*[\t,;])?"[^"]*$`)
	closesQuote = typed.Pattern(`^[^"]*"(?:[\t,;]|$)`)
	wideGap     = typed.Pattern(`[ 　]{2,}`)
)
