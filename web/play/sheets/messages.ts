import { messages } from "../../lib/i18n.ts";

export const t = messages({
  menu: { en: "Menu", zh: "菜单", de: "Menü" },
  yourTurn: {
    en: "Your turn: back to the table",
    zh: "轮到你了，返回牌桌",
    de: "Du bist am Zug: zum Tisch",
  },
  yourSeat: { en: "Your seat", zh: "你的座位", de: "Dein Platz" },
  hosting: { en: "Hosting", zh: "房主", de: "Gastgeber" },
  table: { en: "More", zh: "更多", de: "Mehr" },
  sitOut: { en: "Sit out", zh: "暂离", de: "Aussetzen" },
  straddle: {
    en: "Straddle when I am left of the big blind",
    zh: "在大盲注左侧时抓头",
    de: "Straddle, wenn ich links vom Big Blind sitze",
  },
  pause: { en: "Pause", zh: "暂停", de: "Pausieren" },
  resume: { en: "Resume", zh: "继续", de: "Fortsetzen" },
  preferences: { en: "Settings", zh: "设置", de: "Einstellungen" },
  myHands: { en: "My hands", zh: "我的牌谱", de: "Meine Hände" },
  talk: { en: "Chat and hand log", zh: "聊天与牌局记录", de: "Chat und Verlauf" },

  sit: { en: "Take a seat", zh: "入座", de: "Platz nehmen" },
  sitDown: { en: "Sit down", zh: "坐下", de: "Hinsetzen" },
  buyIn: { en: "Buy-in", zh: "买入", de: "Buy-in" },
  range: {
    en: "{least} to {most} play chips",
    zh: "{least} 至 {most} 游戏筹码",
    de: "{least} bis {most} Spielchips",
  },
  fixedBuyIn: {
    en: "You sit down with {amount} play chips.",
    zh: "你将带 {amount} 游戏筹码入座。",
    de: "Du beginnst mit {amount} Spielchips.",
  },
  entry: {
    en: "The game is under way",
    zh: "牌局正在进行",
    de: "Das Spiel läuft schon",
  },
  topUp: { en: "Top up", zh: "补充筹码", de: "Aufstocken" },
  topUpTo: { en: "Bring my stack up to", zh: "将筹码补充到", de: "Meinen Stack aufstocken auf" },
  stackFull: {
    en: "You already have the maximum buy-in of {most}, or more.",
    zh: "你的筹码已达到最高买入 {most}。",
    de: "Du hast schon mindestens das Höchst-Buy-in von {most}.",
  },
  yourStack: {
    en: "You have {stack} now.",
    zh: "你现在有 {stack} 筹码。",
    de: "Du hast jetzt {stack}.",
  },
  afterHand: {
    en: "When this hand is over, you buy whatever your stack then lacks.",
    zh: "本手结束后，按届时的筹码补足差额。",
    de: "Nach dieser Hand kaufst du nach, was deinem Stack dann fehlt.",
  },
  leave: { en: "Leave the table", zh: "离桌", de: "Tisch verlassen" },
  leaveHand: {
    en:
      "For the rest of this hand the table checks for you, and folds to any bet. If nobody bets, your hand can still win.",
    zh: "本手剩余的行动将自动过牌，有人下注则弃牌。若无人下注，你的牌仍可能获胜。",
    de:
      "Für den Rest dieser Hand checkt der Tisch für dich und passt bei jedem Einsatz. Setzt niemand, kannst du noch gewinnen.",
  },
  leaveCash: {
    en: "Your chips go to the ledger.",
    zh: "你的筹码将记入账本。",
    de: "Deine Chips gehen in die Abrechnung.",
  },
  leaveTournament: {
    en: "Your chips stay in the tournament and are blinded off.",
    zh: "你的筹码会留在比赛中，继续被扣盲注。",
    de: "Deine Chips bleiben im Turnier und zahlen weiter die Blinds.",
  },

  invite: { en: "Invite friends", zh: "邀请朋友", de: "Freunde einladen" },
  inviteHow: {
    en: "Anyone with this link can watch or take a seat.",
    zh: "拿到链接的人都可以旁观或入座。",
    de: "Wer diesen Link hat, kann zuschauen oder Platz nehmen.",
  },
  inviteToAsk: {
    en: "Anyone with this link can watch, or ask the host for a seat.",
    zh: "拿到链接的人都可以旁观，或向房主申请座位。",
    de: "Wer diesen Link hat, kann zuschauen oder den Gastgeber um einen Platz bitten.",
  },
  inviteToClub: {
    en: "This link takes the club's members to the table. Anyone else can ask to join the club.",
    zh: "俱乐部成员可通过此链接来到牌桌，其他人可以申请加入俱乐部。",
    de:
      "Mit diesem Link kommen Mitglieder des Clubs an den Tisch. Andere können die Aufnahme anfragen.",
  },
  transfer: { en: "Move to another device", zh: "换到其他设备", de: "Gerät wechseln" },
  askStay: {
    en: "Once your other device has taken over, should this one stay signed in?",
    zh: "另一台设备接手后，本设备是否保持登录？",
    de: "Soll dieses Gerät angemeldet bleiben, wenn dein anderes übernommen hat?",
  },
  stayHere: { en: "Stay signed in here", zh: "本设备保持登录", de: "Hier angemeldet bleiben" },
  signOutHere: { en: "Sign out here", zh: "本设备退出登录", de: "Hier abmelden" },
  transferHow: {
    en: "Open this link on your other device. It works once, within {minutes} minutes.",
    zh: "请在另一台设备上打开此链接。{minutes} 分钟内有效，仅可使用一次。",
    de: "Öffne diesen Link auf deinem anderen Gerät. Er gilt einmal und {minutes} Minuten lang.",
  },
  transferWarning: {
    en: "Keep it to yourself: whoever opens it plays as you.",
    zh: "请勿分享：打开链接的人将以你的身份游戏。",
    de: "Gib ihn nicht weiter: Wer ihn öffnet, spielt in deinem Namen.",
  },

  reclaim: { en: "Get my seat back", zh: "找回我的座位", de: "Meinen Platz zurückholen" },
  reclaimHow: {
    en:
      "If you sat here in another browser, the host can give you that seat and its chips. A recovery code brings back your hands as well.",
    zh: "如果你曾用其他浏览器在此入座，房主可以把那个座位和筹码交给你。使用恢复码还能找回牌谱。",
    de:
      "Wenn du hier mit einem anderen Browser gespielt hast, kann dir der Gastgeber den Platz samt Chips geben. Ein Zugangscode bringt auch deine Hände zurück.",
  },
  iAm: { en: "I am {name}", zh: "我是 {name}", de: "Ich bin {name}" },
  asked: {
    en: "Now tell the host your mark, {mark}. They answer under “Players and bots”.",
    zh: "请把你的标记 {mark} 告诉房主，房主可在“玩家与机器人”中处理。",
    de: "Nenne dem Gastgeber jetzt dein Kennzeichen {mark}. Er antwortet unter „Spieler und Bots“.",
  },
  claim: {
    en:
      "Someone with the mark {mark} asks for {name}’s seat and chips. Check that mark with {name} first.",
    zh: "标记为 {mark} 的人请求取得 {name} 的座位和筹码。请先向 {name} 核对该标记。",
    de:
      "Jemand mit dem Kennzeichen {mark} bittet um Platz und Chips von {name}. Frage zuerst {name} nach dem Kennzeichen.",
  },
  granted: {
    en: "The seat passes to the new browser when this hand has ended.",
    zh: "本手牌结束后，座位将转交给新浏览器。",
    de: "Der Platz geht nach dieser Hand an den neuen Browser.",
  },
  giveSeat: { en: "Give the seat", zh: "转交座位", de: "Platz übergeben" },
  refuseSeat: { en: "Refuse", zh: "拒绝", de: "Ablehnen" },
  "error.not_absent.host": {
    en: "The host is still connected. You can take over once they have gone.",
    zh: "房主仍然在线，对方离开后你才能接任。",
    de: "Der Gastgeber ist noch verbunden. Du kannst übernehmen, sobald er weg ist.",
  },
  "error.not_absent": {
    en: "That player is still connected.",
    zh: "该玩家仍然在线。",
    de: "Diese Person ist noch verbunden.",
  },

  players: { en: "Players and bots", zh: "玩家与机器人", de: "Spieler und Bots" },
  addBot: { en: "Add a bot", zh: "添加机器人", de: "Bot hinzufügen" },
  remove: { en: "Remove", zh: "移出", de: "Entfernen" },
  hand_over: { en: "Make host", zh: "设为房主", de: "Zum Gastgeber machen" },
  "ask.remove": {
    en: "Remove {name} from the table?",
    zh: "将 {name} 移出牌桌？",
    de: "{name} vom Tisch entfernen?",
  },
  "then.remove": {
    en: "They can neither sit down nor chat for ten minutes.",
    zh: "对方十分钟内不能入座或发言。",
    de: "Zehn Minuten lang sind dann weder Platznehmen noch Chatten möglich.",
  },
  "ask.hand_over": {
    en: "Make {name} the host?",
    zh: "将 {name} 设为房主？",
    de: "{name} zum Gastgeber machen?",
  },
  "then.hand_over": {
    en: "Only the new host can give it back.",
    zh: "只有新房主才能把房主身份还给你。",
    de: "Nur der neue Gastgeber kann dir die Rolle zurückgeben.",
  },
  host: {
    en: "Host",
    zh: "房主",
    de: "Gastgeber",
  },
  leavesAfterHand: { en: "Leaving", zh: "即将离桌", de: "Geht gleich" },
  configure: { en: "Stakes and rules", zh: "级别与规则", de: "Einsätze und Regeln" },
  fromNextHand: {
    en: "A hand under way keeps its stakes and rules.",
    zh: "正在进行的这手牌不受影响。",
    de: "Eine laufende Hand behält ihre Einsätze und Regeln.",
  },
  unsaved: {
    en: "These changes are not saved yet.",
    zh: "这些更改尚未保存。",
    de: "Diese Änderungen sind noch nicht gespeichert.",
  },
  discard: {
    en: "Discard",
    zh: "放弃更改",
    de: "Verwerfen",
  },
  save: { en: "Save", zh: "保存", de: "Speichern" },
  close: { en: "Close the table", zh: "关闭牌桌", de: "Tisch schließen" },
  closeWarning: {
    en:
      "After this hand everyone is cashed out, and the table cannot be opened again. Its ledger stays.",
    zh: "本手结束后为所有人结算，牌桌无法再次开启。账本会保留。",
    de:
      "Nach dieser Hand wird abgerechnet, und der Tisch lässt sich nicht wieder öffnen. Die Abrechnung bleibt erhalten.",
  },

  ledger: { en: "Ledger", zh: "账本", de: "Abrechnung" },
  noLedger: {
    en: "Nobody has bought in yet.",
    zh: "还没有人买入。",
    de: "Noch hat sich niemand eingekauft.",
  },
  player: { en: "Player", zh: "玩家", de: "Spieler" },
  bought_in: { en: "Bought in", zh: "买入", de: "Buy-in" },
  cashed_out: { en: "Cashed out", zh: "带出", de: "Cash-out" },
  stack: { en: "Stack", zh: "筹码", de: "Stack" },
  net: { en: "Net", zh: "盈亏", de: "Saldo" },
  total: { en: "Total", zh: "合计", de: "Summe" },
  asHandBegan: {
    en: "Stacks are as they were when this hand began.",
    zh: "筹码为本手开始时的数量。",
    de: "Die Stacks gelten für den Beginn dieser Hand.",
  },
  csv: { en: "Download as CSV", zh: "下载 CSV", de: "Als CSV herunterladen" },
  tournament: { en: "Tournament", zh: "锦标赛", de: "Turnier" },
  standings: { en: "Standings", zh: "排名", de: "Rangliste" },
  champion: {
    en: "{name} wins the sit-and-go",
    zh: "{name} 夺得冠军",
    de: "{name} gewinnt das Sit-and-Go",
  },
  provisional: {
    en: "Those still playing are ranked by their chips.",
    zh: "仍在比赛的玩家按筹码排序。",
    de: "Wer noch spielt, ist nach Chips sortiert.",
  },
  closedEarly: {
    en: "The table was closed early. Those still in were placed by their chips.",
    zh: "牌桌提前关闭，当时仍在比赛的玩家按筹码排名。",
    de: "Der Tisch wurde vorzeitig geschlossen. Wer noch dabei war, wurde nach Chips platziert.",
  },
  place: { en: "Place", zh: "名次", de: "Platz" },
  prize: { en: "Prize", zh: "奖励", de: "Gewinn" },
  waitingList: { en: "Waiting list", zh: "等候名单", de: "Warteliste" },
  atTheTable: { en: "At the table", zh: "在座玩家", de: "Am Tisch" },
  approveSeat: { en: "Approve", zh: "同意", de: "Zulassen" },
  takeOver: { en: "Take over as host", zh: "接任房主", de: "Gastgeber werden" },
});
