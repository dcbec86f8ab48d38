import { messages } from "../lib/i18n.ts";

export const t = messages({
  account: { en: "Recovery code and devices", zh: "恢复码与设备", de: "Zugangscode und Geräte" },
  recoveryCode: { en: "Recovery code", zh: "恢复码", de: "Zugangscode" },
  offer: {
    en: "Only this browser knows who you are. A recovery code lets you come back on any other.",
    zh: "目前只有此浏览器知道你是谁。有了恢复码，换任何浏览器都能回来。",
    de:
      "Nur dieser Browser weiß, wer du bist. Mit einem Zugangscode kommst du auch auf jedem anderen zurück.",
  },
  getCode: { en: "Get a recovery code", zh: "获取恢复码", de: "Code holen" },
  noThanks: { en: "No, thanks", zh: "不用了", de: "Nein, danke" },
  why: {
    en:
      "A recovery code brings back your seats, tables, hands and lessons, in any browser and at any address of this room.",
    zh: "无论用哪个浏览器、通过本牌室的哪个网址，恢复码都能找回你的座位、牌桌、牌谱和课程进度。",
    de:
      "Ein Zugangscode bringt deine Plätze, Tische, Hände und Lektionen zurück, in jedem Browser und unter jeder Adresse dieses Raums.",
  },
  make: { en: "Make my code", zh: "生成恢复码", de: "Meinen Code erstellen" },
  code: { en: "Your recovery code", zh: "你的恢复码", de: "Dein Zugangscode" },
  keepIt: {
    en: "Save it now: it is shown only once. Whoever has it can play as you.",
    zh: "请立即保存：它只显示这一次。任何拿到它的人都能以你的身份游戏。",
    de:
      "Speichere ihn jetzt: Er wird nur einmal gezeigt. Wer ihn hat, kann in deinem Namen spielen.",
  },
  madeOn: {
    en: "You made a recovery code on {date}. It works until you replace it.",
    zh: "你已于 {date} 生成恢复码，更换之前一直有效。",
    de: "Du hast am {date} einen Zugangscode erstellt. Er gilt, bis du ihn ersetzt.",
  },
  replace: { en: "Replace the code", zh: "更换恢复码", de: "Code ersetzen" },
  "ask.replace": {
    en: "Replace your recovery code?",
    zh: "更换你的恢复码？",
    de: "Deinen Zugangscode ersetzen?",
  },
  "then.replace": {
    en: "The old code stops working. Your devices stay signed in.",
    zh: "旧恢复码将失效，你的设备仍保持登录。",
    de: "Der alte Code gilt dann nicht mehr. Deine Geräte bleiben angemeldet.",
  },
  playedBefore: {
    en: "Played here before?",
    zh: "以前在这里玩过？",
    de: "Schon einmal hier gespielt?",
  },
  enterCode: { en: "Enter your code", zh: "输入你的恢复码", de: "Gib deinen Code ein" },
  inPlaceOf: {
    en: "This browser then switches to that player, and gives up its present one.",
    zh: "此浏览器将改用该玩家身份，并取代当前身份。",
    de: "Dieser Browser spielt dann als diese Person und gibt seine bisherigen Plätze auf.",
  },
  signIn: { en: "Sign in", zh: "登录", de: "Anmelden" },
  devices: { en: "Your devices", zh: "你的设备", de: "Deine Geräte" },
  someBrowser: { en: "A browser", zh: "某个浏览器", de: "Ein Browser" },
  thisDevice: { en: "This device", zh: "本设备", de: "Dieses Gerät" },
  earlierDevice: { en: "An earlier device", zh: "较早的设备", de: "Ein früheres Gerät" },
  since: { en: "Since {date}", zh: "{date} 起", de: "Seit {date}" },
  signOut: { en: "Sign out", zh: "退出登录", de: "Abmelden" },
  "ask.signOut": { en: "Sign out “{name}”?", zh: "让“{name}”退出登录？", de: "„{name}“ abmelden?" },
  "then.signOut": {
    en: "It can no longer play as you. If someone else has had it, replace your recovery code too.",
    zh: "该设备将无法再以你的身份游戏。如果别人用过它，请同时更换恢复码。",
    de:
      "Das Gerät kann dann nicht mehr in deinem Namen spielen. Hatte es jemand anderes, ersetze auch deinen Zugangscode.",
  },
  "then.signOutHere": {
    en:
      "This browser becomes a new player. Without a recovery code or another device, you cannot come back.",
    zh: "此浏览器将成为新玩家。如果没有恢复码或其他设备，你将无法找回原身份。",
    de:
      "Dieser Browser fängt dann neu an. Ohne Zugangscode oder ein anderes Gerät kommst du nicht zurück.",
  },
  "error.no_such_recovery_code": {
    en: "That code is wrong, or has been replaced.",
    zh: "恢复码有误，或已被更换。",
    de: "Der Code ist falsch oder wurde ersetzt.",
  },
  "error.no_such_device": {
    en: "That device is already signed out.",
    zh: "该设备已退出登录。",
    de: "Das Gerät ist schon abgemeldet.",
  },
  "error.too_many_guesses": {
    en: "Too many wrong codes. Try again in a minute.",
    zh: "输错次数过多，请一分钟后重试。",
    de: "Zu viele falsche Codes. Versuche es in einer Minute wieder.",
  },
});
