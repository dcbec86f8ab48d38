import { messages } from "../lib/i18n.ts";

export const t = messages({
  title: { en: "Hands", zh: "牌谱", de: "Hände" },
  lead: {
    en: "Replay your hands, and have the coach review them.",
    zh: "回放你打过的牌局，并请教练复盘。",
    de: "Sieh dir deine Hände noch einmal an und lass sie vom Coach analysieren.",
  },
  hand: { en: "Hand #{id}", zh: "牌局 #{id}", de: "Hand #{id}" },
  handCount: {
    en: "{count} {count|hand|hands}",
    zh: "{count} 手牌",
    de: "{count} {count|Hand|Hände}",
  },
  fiveCards: { en: "5 cards", zh: "5 张底牌", de: "5 Karten" },
  highOnly: { en: "High only", zh: "只比高牌", de: "Nur High" },

  search: { en: "Search", zh: "搜索", de: "Suche" },
  searchFor: { en: "Name, table, #", zh: "玩家、牌桌、编号", de: "Name, Tisch, #" },
  order: { en: "Order", zh: "排序", de: "Reihenfolge" },
  "order.newest": { en: "Newest first", zh: "最新在前", de: "Neueste zuerst" },
  "order.oldest": { en: "Oldest first", zh: "最早在前", de: "Älteste zuerst" },
  "order.biggestPot": { en: "Biggest pot", zh: "底池最大", de: "Größter Pot" },
  "order.biggestWin": { en: "Biggest win", zh: "赢得最多", de: "Größter Gewinn" },
  "order.biggestLoss": { en: "Biggest loss", zh: "输得最多", de: "Größter Verlust" },
  bigBlinds: { en: "{count} bb", zh: "{count} bb", de: "{count} bb" },
  yourCards: { en: "Your cards", zh: "你的底牌", de: "Deine Karten" },
  board: { en: "Board", zh: "公共牌", de: "Board" },
  pot: { en: "Pot", zh: "底池", de: "Pot" },
  result: { en: "Result", zh: "盈亏", de: "Ergebnis" },
  noMatches: { en: "No hands match", zh: "没有符合条件的牌局", de: "Keine passenden Hände" },

  export: { en: "Export", zh: "导出", de: "Exportieren" },
  exportTitle: {
    en: "Export {count} {count|hand|hands}",
    zh: "导出 {count} 手牌",
    de: "{count} {count|Hand|Hände} exportieren",
  },
  format: { en: "Format", zh: "格式", de: "Format" },
  "format.pokerstars": {
    en: "The text that trackers import.",
    zh: "各类牌谱统计软件都能导入的文本格式。",
    de: "Das Textformat, das Tracker importieren.",
  },
  "format.phh": {
    en: "Poker Hand History, for pokerkit and research.",
    zh: "Poker Hand History 格式，适用于 pokerkit 和研究。",
    de: "Poker Hand History, für pokerkit und die Forschung.",
  },
  "format.ohh": {
    en: "Open Hand History, an open JSON standard.",
    zh: "Open Hand History，开放的 JSON 标准。",
    de: "Open Hand History, ein offener JSON-Standard.",
  },
  onlySeen: {
    en: "The file holds only the cards that you saw.",
    zh: "文件中只包含你看到过的牌。",
    de: "Die Datei enthält nur Karten, die du gesehen hast.",
  },
  download: { en: "Download", zh: "下载", de: "Herunterladen" },
  exported: {
    en: "Exported {count} {count|hand|hands}.",
    zh: "已导出 {count} 手牌。",
    de: "{count} {count|Hand|Hände} exportiert.",
  },
  leftOut: {
    en: "Left out: {count} {count|hand|hands}.",
    zh: "有 {count} 手牌未导出。",
    de: "Ausgelassen: {count} {count|Hand|Hände}.",
  },

  theirCards: { en: "Their cards", zh: "该玩家的底牌", de: "Karten" },
  damagedHere: {
    en: "{count} {count|hand|hands} of this page cannot be shown: what is stored is damaged.",
    zh: "本页有 {count} 手牌的数据已损坏，无法显示。",
    de: "Auf dieser Seite nicht zu zeigen, weil beschädigt: {count} {count|Hand|Hände}.",
  },
});
