/** The words in which a range is read back. Lists are parted by commas, from the two up. */
import { messages } from "../lib/i18n.ts";

export const t = messages({
  "high-card": { en: "no pair", zh: "散牌", de: "kein Paar" },
  pair: { en: "one pair", zh: "一对", de: "ein Paar" },
  "two-pair": { en: "two pair", zh: "两对", de: "zwei Paare" },
  trips: { en: "trips", zh: "明三条", de: "Trips" },
  set: { en: "set", zh: "暗三条", de: "Set" },
  straight: { en: "straight", zh: "顺子", de: "Straße" },
  flush: { en: "flush", zh: "同花", de: "Flush" },
  "full-house": { en: "full house", zh: "葫芦", de: "Full House" },
  quads: { en: "quads", zh: "四条", de: "Vierling" },
  "straight-flush": { en: "straight flush", zh: "同花顺", de: "Straight Flush" },
  "nut-flush": { en: "nut flush", zh: "坚果同花", de: "Nut-Flush" },
  "nut-high": { en: "nut high", zh: "坚果高牌", de: "Nut-High" },
  low: { en: "low", zh: "低牌", de: "Low" },
  "nut-low": { en: "nut low", zh: "坚果低牌", de: "Nut-Low" },
  "low-draw": { en: "low draw", zh: "低牌听牌", de: "Low-Draw" },
  "nut-low-draw": { en: "nut low draw", zh: "坚果低牌听牌", de: "Nut-Low-Draw" },
  "flush-draw": { en: "flush draw", zh: "同花听牌", de: "Flush-Draw" },
  "nut-flush-draw": { en: "nut flush draw", zh: "坚果同花听牌", de: "Nut-Flush-Draw" },
  "straight-draw": { en: "straight draw", zh: "顺子听牌", de: "Straßen-Draw" },
  wrap: { en: "wrap", zh: "包围听顺", de: "Wrap" },
  orBetter: { en: "{word} or better", zh: "{word}或更大", de: "{word} oder besser" },
  words: { en: "Words for this range", zh: "此范围可用的牌型", de: "Wörter für diese Range" },

  "shape.ds": { en: "double-suited", zh: "双同花", de: "double-suited" },
  "shape.ss": { en: "single-suited", zh: "单同花", de: "single-suited" },
  "shape.np": { en: "no pair in the hand", zh: "底牌无对子", de: "kein Paar auf der Hand" },
  "shape.op": { en: "one pair in the hand", zh: "底牌有一对", de: "ein Paar auf der Hand" },
  "shape.tp": { en: "two pairs in the hand", zh: "底牌有两对", de: "zwei Paare auf der Hand" },
  "shape.nt": {
    en: "no three of a kind in the hand",
    zh: "底牌无三条",
    de: "kein Drilling auf der Hand",
  },
  "shape.s": { en: "two cards of one suit", zh: "两张同花色的牌", de: "zwei Karten einer Farbe" },
  "shape.o": {
    en: "two cards of different suits",
    zh: "两张不同花色的牌",
    de: "zwei Karten verschiedener Farben",
  },

  oneOfRank: {
    en:
      "a two,a three,a four,a five,a six,a seven,an eight,a nine,a ten,a jack,a queen,a king,an ace",
    zh:
      "一张 2,一张 3,一张 4,一张 5,一张 6,一张 7,一张 8,一张 9,一张 10,一张 J,一张 Q,一张 K,一张 A",
    de:
      "eine Zwei,eine Drei,eine Vier,eine Fünf,eine Sechs,eine Sieben,eine Acht,eine Neun,eine Zehn,ein Bube,eine Dame,ein König,ein Ass",
  },
  oneOfSuit: {
    en: "a club,a diamond,a heart,a spade",
    zh: "一张梅花,一张方块,一张红桃,一张黑桃",
    de: "eine Kreuz-Karte,eine Karo-Karte,eine Herz-Karte,eine Pik-Karte",
  },
  oneCard: { en: "a card", zh: "一张牌", de: "eine Karte" },
  counts: { en: "two,three,four,five", zh: "两,三,四,五", de: "zwei,drei,vier,fünf" },
  severalOfRank: { en: "{count} {ranks}", zh: "{count}张 {ranks}", de: "{count} {ranks}" },
  severalOfSuit: { en: "{count} {suit}", zh: "{count}张{suit}", de: "{count} {suit}-Karten" },
  severalCards: { en: "{count} cards", zh: "{count}张牌", de: "{count} Karten" },
  theCard: { en: "the {card}", zh: "{card}", de: "{card}" },
  someRank: { en: "rank {letter}", zh: "点数 {letter}", de: "Wert {letter}" },
  someSuit: { en: "suit {letter}", zh: "花色 {letter}", de: "Farbe {letter}" },
  unpaired: { en: "unpaired", zh: "不成对", de: "ungepaart" },
  detailed: { en: "{cards} ({details})", zh: "{cards}（{details}）", de: "{cards} ({details})" },

  anyHand: { en: "any hand", zh: "任意手牌", de: "eine beliebige Hand" },
  span: { en: "{first} through {last}", zh: "从{first}到{last}", de: "{first} bis {last}" },
  top: {
    en: "the best {end}% of hands at a table of {players}",
    zh: "{players} 人桌排名前 {end}% 的手牌",
    de: "die besten {end} % der Hände bei {players} Spielern",
  },
  band: {
    en: "the best {start}% to {end}% of hands at a table of {players}",
    zh: "{players} 人桌排名在 {start}% 到 {end}% 之间的手牌",
    de: "die besten {start} bis {end} % der Hände bei {players} Spielern",
  },
  listed: {
    en: "the hands that this link lists, each by its weight",
    zh: "此链接列出的手牌，各按其权重计算",
    de: "die Hände aus diesem Link, jede mit ihrem Gewicht",
  },
  or: { en: "; or ", zh: "；或", de: "; oder " },
  and: { en: ", and ", zh: "，且", de: ", und " },
  andMore: { en: "{count} more", zh: "另外 {count} 项", de: "{count} weitere" },
  without: { en: "not {part}", zh: "不含{part}", de: "nicht {part}" },
  weighted: {
    en: "{part}, {percent}% of the time",
    zh: "{part}，权重 {percent}%",
    de: "{part}, in {percent} % der Fälle",
  },
  enclosed: { en: "({part})", zh: "（{part}）", de: "({part})" },

  size: {
    en: "{count} {count|hand|hands}",
    zh: "{count} 手牌",
    de: "{count} {count|Hand|Hände}",
  },
  suchAs: { en: "such as", zh: "例如", de: "etwa" },
  meant: { en: "Did you mean {range}?", zh: "你是指 {range} 吗？", de: "Meinst du {range}?" },
  "hint.shape": {
    en: "Double-suited is $ds, and single-suited $ss.",
    zh: "双同花写作 $ds，单同花写作 $ss。",
    de: "Double-suited schreibt man $ds, single-suited $ss.",
  },
  "hint.filler": {
    en: "An x is a suit, and the other cards need not be written.",
    zh: "x 表示花色；其余的牌不必写出。",
    de: "Ein x ist eine Farbe; die übrigen Karten lässt man einfach weg.",
  },
  "hint.hold_em": {
    en: "That is hold’em notation, which means something else here.",
    zh: "这是德州扑克的写法，在这里含义不同。",
    de: "Das ist Hold’em-Schreibweise, die hier etwas anderes bedeutet.",
  },
  "hint.list": {
    en: "A list needs commas.",
    zh: "列表各项须用逗号分隔。",
    de: "Eine Liste braucht Kommas.",
  },
  "hint.percent": {
    en: "A percentage needs its sign.",
    zh: "百分比须带 % 号。",
    de: "Ein Prozentwert braucht sein Zeichen.",
  },
  "hint.suit": {
    en: "The suits are c, d, h and s.",
    zh: "花色是 c（梅花）、d（方块）、h（红桃）、s（黑桃）。",
    de: "Die Farben sind c (Kreuz), d (Karo), h (Herz) und s (Pik).",
  },
  "hint.word": {
    en: "Ranges write that another way.",
    zh: "范围中另有写法。",
    de: "In Ranges schreibt man das anders.",
  },
  "hint.sign": {
    en: "A comma means “or”, a colon “and”, and ! means “not”.",
    zh: "逗号表示“或”，冒号表示“且”，! 表示“非”。",
    de: "Ein Komma heißt „oder“, ein Doppelpunkt „und“ und ! heißt „nicht“.",
  },
  "hint.comma": {
    en: "Spaces mean nothing, and a comma means “or”.",
    zh: "空格没有含义，逗号才表示“或”。",
    de: "Leerzeichen bedeuten nichts; ein Komma heißt „oder“.",
  },
});
