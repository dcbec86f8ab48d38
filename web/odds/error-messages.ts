import { messages } from "../lib/i18n.ts";

messages({
  "error.cannot_deal": {
    en: "These hands cannot be dealt together, or so rarely that no deal was found.",
    zh: "这些手牌无法同时发出，或概率低到找不到任何一种发法。",
    de:
      "Diese Hände lassen sich nicht zusammen austeilen, oder so selten, dass keine Verteilung gefunden wurde.",
  },
  "error.mixed_hands": {
    en: "Some hands have four cards and some five. Write * for a card that is not known.",
    zh: "有的手牌是四张，有的是五张。未知的牌请写 *。",
    de: "Manche Hände haben vier Karten, manche fünf. Schreibe * für eine unbekannte Karte.",
  },
  "error.big_o_players": {
    en: "The deck holds only {limit} hands of five cards and a board.",
    zh: "一副牌最多只够发 {limit} 手五张的底牌和公共牌。",
    de: "Das Deck reicht nur für {limit} Hände mit fünf Karten und ein Board.",
  },
  "error.odds_board": {
    en: "A board has 0, 3, 4 or 5 cards, not {count}.",
    zh: "公共牌应为 0、3、4 或 5 张，而不是 {count} 张。",
    de: "Ein Board hat 0, 3, 4 oder 5 Karten, nicht {count}.",
  },
  "error.odds_players": {
    en: "Give 2 to 10 hands, not {count}.",
    zh: "请输入 2 到 10 手牌，而不是 {count} 手。",
    de: "Gib 2 bis 10 Hände an, nicht {count}.",
  },
  "error.odds_options": {
    en: "The odds cannot be worked out with these settings.",
    zh: "无法按这些设置计算胜率。",
    de: "Mit diesen Einstellungen lassen sich die Chancen nicht berechnen.",
  },
  "error.too_crowded": {
    en: "These ranges want the same cards too often for this picture. Widen or remove one.",
    zh: "这些范围争用相同的牌，无法绘制此图。请放宽或移除一个范围。",
    de: "Diese Ranges brauchen dafür zu oft dieselben Karten. Erweitere oder entferne eine.",
  },
  "error.too_many_dead": {
    en: "The players and the board leave room for only {limit} dead cards.",
    zh: "除去手牌和公共牌，最多只能有 {limit} 张死牌。",
    de: "Neben Spielern und Board bleibt nur Platz für {limit} tote Karten.",
  },
  "error.range_blocked": {
    en: "Every hand in this range needs a card that is already out.",
    zh: "此范围内的每手牌都要用到已出现的牌。",
    de: "Jede Hand dieser Range braucht eine Karte, die schon vergeben ist.",
  },
  "error.range_empty": {
    en: "No hand fits this.",
    zh: "没有符合条件的手牌。",
    de: "Dazu passt keine Hand.",
  },
  "error.range_fifth_card": {
    en: "A hand has only four cards, or five in Big O.",
    zh: "一手牌只有四张，Big O 为五张。",
    de: "Eine Hand hat nur vier Karten, bei Big O fünf.",
  },
  "error.range_macro": {
    en: "{text} is not a macro. Try $ds, $ss, $np, $L, $W or $B.",
    zh: "{text} 不是宏。可用 $ds、$ss、$np、$L、$W 或 $B。",
    de: "{text} ist kein Makro. Versuche $ds, $ss, $np, $L, $W oder $B.",
  },
  "error.range_missing": {
    en: "A hand or a pattern is missing here.",
    zh: "此处缺少手牌或牌型。",
    de: "Hier fehlt eine Hand oder ein Muster.",
  },
  "error.range_needs_board": {
    en: "“{text}” needs a board: deal a flop first.",
    zh: "“{text}”需要公共牌，请先发出翻牌。",
    de: "„{text}“ braucht ein Board: Gib zuerst einen Flop an.",
  },
  "error.needs_board": {
    en: "Deal a flop to see what a range holds.",
    zh: "请先发出翻牌，才能查看范围的构成。",
    de: "Gib einen Flop an, um zu sehen, was eine Range hält.",
  },
  "error.icm_empty": {
    en: "Give at least one stack with chips, and one prize.",
    zh: "请至少输入一个有筹码的玩家和一项奖金。",
    de: "Gib mindestens einen Stack mit Chips und einen Preis an.",
  },
  "error.icm_too_many": {
    en: "Give up to {limit} stacks, and as many prizes.",
    zh: "筹码量和奖金各最多 {limit} 项。",
    de: "Gib höchstens {limit} Stacks und ebenso viele Preise an.",
  },
  "error.icm_amount": {
    en: "Stacks and prizes are numbers from 0 to {limit}.",
    zh: "筹码量和奖金应为 0 到 {limit} 之间的数。",
    de: "Stacks und Preise sind Zahlen von 0 bis {limit}.",
  },
  "error.range_nuts": {
    en: "There are two kinds of nuts: write nut-high or nut-low.",
    zh: "坚果牌有两种：请写 nut-high 或 nut-low。",
    de: "Es gibt zweierlei Nuts: Schreibe nut-high oder nut-low.",
  },
  "error.range_weight": {
    en: "Write a weight from 0 to 100, as in KK@50.",
    zh: "权重应在 0 到 100 之间，如 KK@50。",
    de: "Schreibe ein Gewicht von 0 bis 100, etwa KK@50.",
  },
  "error.listed_weight": {
    en: "The weight of a listed hand is a number, 0 or more.",
    zh: "所列手牌的权重应为不小于 0 的数。",
    de: "Das Gewicht einer aufgeführten Hand ist eine Zahl ab 0.",
  },
  "error.range_percent": {
    en: "Write a percentage up to 100, such as 15%, 5%-15% or 15%6h.",
    zh: "百分比不能超过 100，写法如 15%、5%-15% 或 15%6h。",
    de: "Schreibe einen Prozentwert bis 100, etwa 15%, 5%-15% oder 15%6h.",
  },
  "error.range_span": {
    en: "A span moves its ranks in step, as in AA-TT, A2-A5, KQJT-9876 or TT+.",
    zh: "区间内各点数须同步变化，如 AA-TT、A2-A5、KQJT-9876 或 TT+。",
    de:
      "In einer Spanne ändern sich die Werte im Gleichschritt, etwa AA-TT, A2-A5, KQJT-9876 oder TT+.",
  },
  "error.range_too_deep": {
    en: "Brackets may nest {limit} deep.",
    zh: "括号最多嵌套 {limit} 层。",
    de: "Klammern dürfen höchstens {limit} Ebenen tief sein.",
  },
  "error.range_too_long": {
    en: "A range may take up to {limit} characters.",
    zh: "范围最多 {limit} 个字符。",
    de: "Eine Range darf höchstens {limit} Zeichen lang sein.",
  },
  "error.range_too_many": {
    en: "A range may spell out up to {limit} patterns.",
    zh: "范围最多可展开为 {limit} 个牌型。",
    de: "Eine Range darf höchstens {limit} Muster ergeben.",
  },
  "error.range_unclosed": {
    en: "“{text}” is missing.",
    zh: "缺少“{text}”。",
    de: "„{text}“ fehlt.",
  },
  "error.range_unexpected": {
    en: "“{text}” does not belong here.",
    zh: "此处不应出现“{text}”。",
    de: "„{text}“ gehört nicht hierher.",
  },
  "error.range_word": {
    en:
      "“{text}” is not a word that ranges know. Write cards such as A2, or on a board a word such as set, flush-draw or nut-low.",
    zh:
      "范围中没有“{text}”这个词。请写 A2 这样的牌；有公共牌时，也可以写 set、flush-draw、nut-low 等牌型。",
    de:
      "Das Wort „{text}“ gibt es in Ranges nicht. Schreibe Karten wie A2 oder, mit einem Board, ein Wort wie set, flush-draw oder nut-low.",
  },
});
