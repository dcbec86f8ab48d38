import { messages } from "../lib/i18n.ts";

export const t = messages({
  startClub: { en: "Start a club", zh: "创建俱乐部", de: "Club gründen" },
  pitch: {
    en: "One lasting link for your friends, with your games and season standings. No accounts.",
    zh: "为你的朋友们准备一个长期有效的链接，包含牌局和赛季排名，无需注册。",
    de: "Ein fester Link für deine Runde, mit euren Spielen und der Saisonwertung. Ohne Konten.",
  },
  clubName: { en: "Name of the club", zh: "俱乐部名称", de: "Name des Clubs" },
  create: { en: "Create the club", zh: "创建", de: "Club anlegen" },
  yourClubs: { en: "Your clubs", zh: "你的俱乐部", de: "Deine Clubs" },
  name: { en: "Name", zh: "名称", de: "Name" },
  yourName: { en: "Your name", zh: "你的名字", de: "Dein Name" },
  player: { en: "Player", zh: "玩家", de: "Name" },
  save: { en: "Save", zh: "保存", de: "Speichern" },
  "tab.games": { en: "Games", zh: "牌局", de: "Spiele" },
  "tab.standings": { en: "Standings", zh: "排名", de: "Wertung" },
  "tab.members": { en: "Members", zh: "成员", de: "Mitglieder" },

  invited: {
    en: "You are invited to this club.",
    zh: "你受邀加入此俱乐部。",
    de: "Du bist in diesen Club eingeladen.",
  },
  byApproval: {
    en: "Only members play here. Give your name, and a manager can let you in.",
    zh: "这里仅限成员参与。填写名字后，管理员即可批准你加入。",
    de: "Hier spielen nur Mitglieder. Nenn deinen Namen, dann kann ein Manager dich aufnehmen.",
  },
  join: { en: "Join the club", zh: "加入俱乐部", de: "Dem Club beitreten" },
  askToJoin: { en: "Ask to join", zh: "申请加入", de: "Beitritt anfragen" },
  asked: {
    en:
      "You have asked to join. Managers see your request with the mark {mark}, and this page opens once one of them agrees.",
    zh: "已提交申请。管理员会看到带有标记 {mark} 的申请，批准后此页面会自动打开。",
    de:
      "Deine Anfrage ist gestellt. Die Manager sehen sie mit dem Kennzeichen {mark}. Sobald einer zustimmt, öffnet sich diese Seite.",
  },
  oldInvitation: {
    en: "That invitation has been replaced, so a manager must agree.",
    zh: "该邀请已被更换，因此需要管理员批准。",
    de: "Diese Einladung wurde ersetzt, deshalb muss ein Manager zustimmen.",
  },
  declined: {
    en: "Your request was not accepted.",
    zh: "你的申请未获批准。",
    de: "Deine Anfrage wurde nicht angenommen.",
  },
  withdraw: { en: "Take back my request", zh: "撤回申请", de: "Anfrage zurückziehen" },
  "out.removed": {
    en: "You have been removed from this club. Only a manager can let you in again.",
    zh: "你已被移出此俱乐部，只有管理员才能让你重新加入。",
    de: "Du wurdest aus diesem Club entfernt. Nur ein Manager kann dich wieder aufnehmen.",
  },
  "out.merged": {
    en:
      "Your membership has moved to another browser. Make a recovery code there, and enter it here.",
    zh: "你的成员身份已转到另一个浏览器。请在那里生成恢复码，然后在此输入。",
    de:
      "Deine Mitgliedschaft ist in einen anderen Browser umgezogen. Erstelle dort einen Zugangscode und gib ihn hier ein.",
  },
  alreadyMember: { en: "Already a member?", zh: "已经是成员？", de: "Schon Mitglied?" },
  comeBack: {
    en:
      "In a new browser or at a new address, your recovery code brings you back. Without one, join again, and a manager can merge your results.",
    zh:
      "换了浏览器或网址时，用恢复码即可找回身份。没有恢复码也可以重新加入，再请管理员合并你的成绩。",
    de:
      "In einem neuen Browser oder unter einer neuen Adresse bringt dich dein Zugangscode zurück. Ohne Code trittst du neu bei, und ein Manager führt deine Ergebnisse zusammen.",
  },

  invite: { en: "Invite", zh: "邀请", de: "Einladen" },
  kindOfLink: { en: "Kind of link", zh: "链接类型", de: "Art des Links" },
  invitation: { en: "Invitation", zh: "邀请链接", de: "Einladung" },
  link: { en: "Club's link", zh: "俱乐部链接", de: "Club-Link" },
  "about.invitation": {
    en: "Whoever has this link joins at once. It is replaced when you remove someone.",
    zh: "持有此链接的人可直接加入。移除成员时，链接会自动更换。",
    de: "Wer diesen Link hat, tritt sofort bei. Er wird ersetzt, wenn du jemanden entfernst.",
  },
  "about.link": {
    en: "This link lasts. Members find the club by it, and others can ask to join.",
    zh: "此链接长期有效。成员可通过它进入俱乐部，其他人可以申请加入。",
    de:
      "Dieser Link bleibt. Mitglieder kommen damit zum Club, andere können die Aufnahme anfragen.",
  },
  replaceInvitation: { en: "Replace the invitation", zh: "更换邀请链接", de: "Einladung ersetzen" },
  "ask.replaceInvitation": {
    en: "Replace the invitation?",
    zh: "更换邀请链接？",
    de: "Einladung ersetzen?",
  },
  "then.replaceInvitation": {
    en: "Members stay. Whoever comes with the old one must ask to join.",
    zh: "现有成员不受影响，使用旧链接的人需要申请加入。",
    de: "Mitglieder bleiben. Wer mit der alten kommt, muss die Aufnahme anfragen.",
  },

  running: { en: "Running", zh: "进行中", de: "Läuft gerade" },
  nothingRunning: {
    en: "No table is open just now.",
    zh: "目前没有开放的牌桌。",
    de: "Zurzeit ist kein Tisch offen.",
  },
  planned: { en: "Planned", zh: "计划中", de: "Geplant" },
  setups: { en: "Saved set-ups", zh: "已存预设", de: "Vorlagen" },
  noSetups: {
    en: "Save your usual game once, and open it with one tap from then on.",
    zh: "把常玩的牌局存为预设，以后一键即可开桌。",
    de: "Speichere euer übliches Spiel einmal, dann eröffnest du es mit einem Klick.",
  },
  newSetup: { en: "New game", zh: "新牌局", de: "Neues Spiel" },
  editSetup: { en: "Change the game", zh: "修改牌局", de: "Spiel ändern" },
  edit: { en: "Change", zh: "修改", de: "Ändern" },
  open: { en: "Open", zh: "开桌", de: "Eröffnen" },
  starts: { en: "Planned for (optional)", zh: "计划时间（可选）", de: "Geplant für (optional)" },
  startsHint: {
    en:
      "With a time, members see it as planned until you open it. Without one, it is saved for any evening.",
    zh: "填写时间后，开桌前成员会看到这场计划；不填则存为可反复使用的预设。",
    de:
      "Mit Termin sehen Mitglieder es als geplant, bis du es eröffnest. Ohne bleibt es als Vorlage für jeden Abend.",
  },
  planHint: {
    en: "With a time, members see a planned game. This set-up stays as it was, for other evenings.",
    zh: "填写时间后，成员会看到一场计划中的牌局；此预设保持原样，以后仍可使用。",
    de:
      "Mit Termin sehen Mitglieder ein geplantes Spiel. Diese Vorlage bleibt unverändert erhalten.",
  },
  plan: { en: "Plan the game", zh: "安排牌局", de: "Spiel planen" },
  delete: { en: "Delete", zh: "删除", de: "Löschen" },
  "ask.delete": { en: "Delete {name}?", zh: "删除 {name}？", de: "{name} löschen?" },
  "then.delete": {
    en: "Games that were played with it stay.",
    zh: "用它进行过的牌局会保留。",
    de: "Damit gespielte Spiele bleiben erhalten.",
  },
  seats: { en: "{count} seats", zh: "{count} 个座位", de: "{count} Plätze" },
  playing: { en: "{count} playing", zh: "{count} 人在玩", de: "{count} am Tisch" },
  ahead: { en: "Ahead: {name} {net}", zh: "领先：{name} {net}", de: "Vorn: {name} {net}" },
  best: { en: "Best: {name} {net}", zh: "最佳：{name} {net}", de: "Platz 1: {name} {net}" },
  past: { en: "Past games", zh: "以往的牌局", de: "Frühere Spiele" },
  noPast: { en: "None yet.", zh: "还没有。", de: "Noch keine." },
  older: { en: "Show older games", zh: "显示更早的牌局", de: "Ältere Spiele zeigen" },

  applicants: { en: "Asking to join the club", zh: "加入俱乐部的申请", de: "Anfragen an den Club" },
  mark: { en: "Mark {mark}", zh: "标记 {mark}", de: "Kennzeichen {mark}" },
  admit: { en: "Let in", zh: "批准", de: "Aufnehmen" },
  decline: { en: "Decline", zh: "拒绝", de: "Ablehnen" },
  memberCount: {
    en: "{count} {count|member|members}",
    zh: "{count} 名成员",
    de: "{count} {count|Mitglied|Mitglieder}",
  },
  former: { en: "Former members", zh: "以前的成员", de: "Frühere Mitglieder" },
  you: { en: "you", zh: "你", de: "du" },
  "role.owner": { en: "Owner", zh: "所有者", de: "Inhaber" },
  "role.manager": { en: "Manager", zh: "管理员", de: "Manager" },
  "role.member": { en: "Member", zh: "成员", de: "Mitglied" },
  "role.applicant": { en: "Waiting for approval", zh: "等待批准", de: "Wartet auf Aufnahme" },
  "role.left": { en: "Left", zh: "已退出", de: "Ausgetreten" },
  "role.removed": { en: "Removed", zh: "已移除", de: "Entfernt" },
  "role.merged": {
    en: "Merged into {into}",
    zh: "已合并到 {into}",
    de: "Zusammengeführt mit {into}",
  },
  manage: { en: "Manage {name}", zh: "管理 {name}", de: "{name} verwalten" },
  makeManager: { en: "Make a manager", zh: "设为管理员", de: "Zum Manager machen" },
  makeMember: { en: "No longer a manager", zh: "取消管理员", de: "Managerrechte entziehen" },
  makeOwner: { en: "Make the owner", zh: "转让俱乐部", de: "Zum Inhaber machen" },
  "ask.makeOwner": {
    en: "Give the club to {name}?",
    zh: "把俱乐部转让给 {name}？",
    de: "Den Club an {name} übergeben?",
  },
  "then.makeOwner": {
    en: "You stay as a manager. Only the new owner can give it back.",
    zh: "你将成为管理员，只有新的所有者才能把它转回给你。",
    de: "Du bleibst Manager. Nur der neue Inhaber kann ihn zurückgeben.",
  },
  remove: { en: "Remove", zh: "移除", de: "Entfernen" },
  "ask.remove": {
    en: "Remove {name} from the club?",
    zh: "将 {name} 移出俱乐部？",
    de: "{name} aus dem Club entfernen?",
  },
  "then.remove": {
    en:
      "They lose any seat at once, and their results stay. The invitation is replaced, so that they cannot come back with it.",
    zh: "对方会立即失去座位，成绩保留。邀请链接会被更换，以免对方再用它加入。",
    de:
      "Ein Platz am Tisch geht sofort verloren, die Ergebnisse bleiben. Die Einladung wird ersetzt, damit der alte Link nicht mehr gilt.",
  },
  readmit: { en: "Let in again", zh: "重新接纳", de: "Wieder aufnehmen" },
  samePerson: {
    en: "One person in two browsers?",
    zh: "同一个人用了两个浏览器？",
    de: "Eine Person in zwei Browsern?",
  },
  mergeHow: {
    en:
      "The results of {name} then count for the member whom you choose, and this older browser is out of the club. No cards or hands move, and you can undo it.",
    zh:
      "{name} 的成绩将计入你选择的成员，这个旧浏览器则不再是成员。底牌和手牌记录不会转移，此操作可以撤销。",
    de:
      "Die Ergebnisse von {name} zählen dann für das gewählte Mitglied, und dieser ältere Browser ist nicht mehr im Club. Karten und Hände wandern nicht mit, und du kannst es rückgängig machen.",
  },
  mergeInto: { en: "They now play as", zh: "现在使用的身份", de: "Spielt jetzt als" },
  merge: { en: "Merge", zh: "合并", de: "Zusammenführen" },
  unmerge: { en: "Undo the merge", zh: "撤销合并", de: "Zusammenführung aufheben" },
  changeName: { en: "Change my name", zh: "修改我的名字", de: "Meinen Namen ändern" },
  renameClub: { en: "Rename the club", zh: "重命名俱乐部", de: "Club umbenennen" },
  leave: { en: "Leave the club", zh: "退出俱乐部", de: "Austreten" },
  "ask.leave": { en: "Leave {name}?", zh: "退出 {name}？", de: "Aus {name} austreten?" },
  "then.leave": {
    en: "Your results stay. To come back, you need an invitation or a manager's approval.",
    zh: "你的成绩会保留。再次加入需要邀请或管理员批准。",
    de:
      "Deine Ergebnisse bleiben. Für die Rückkehr brauchst du eine Einladung oder die Zustimmung eines Managers.",
  },
  "then.leaveLast": {
    en: "You are its last member, so the club ends for good, with its games and standings.",
    zh: "你是最后一名成员，退出后俱乐部及其牌局和排名将永久关闭。",
    de: "Du bist das letzte Mitglied. Damit endet der Club endgültig, samt Spielen und Wertung.",
  },

  season: { en: "Season", zh: "赛季", de: "Saison" },
  seasonNumber: { en: "Season {number}", zh: "第 {number} 赛季", de: "Saison {number}" },
  seasonName: { en: "Name (optional)", zh: "名称（可选）", de: "Name (optional)" },
  renameSeason: { en: "Rename the season", zh: "重命名赛季", de: "Saison umbenennen" },
  newSeason: { en: "New season", zh: "新赛季", de: "Neue Saison" },
  startSeason: { en: "Start the season", zh: "开始新赛季", de: "Saison beginnen" },
  "then.newSeason": {
    en:
      "Everyone starts from zero, and this cannot be undone. Games that have begun stay in the old season, which you can still look at.",
    zh: "所有人从零开始，此操作无法撤销。已开始的牌局仍计入旧赛季，旧赛季可随时查看。",
    de:
      "Alle fangen bei null an, und das lässt sich nicht zurücknehmen. Begonnene Spiele bleiben in der alten Saison, die einsehbar bleibt.",
  },
  noResults: {
    en: "No game has counted in this season yet.",
    zh: "本赛季还没有计入任何牌局。",
    de: "In dieser Saison zählt noch kein Spiel.",
  },
  damagedGames: {
    en: "What is stored of {count} {count|game|games} is damaged, and left out.",
    zh: "有 {count} 场牌局的数据已损坏，未计入。",
    de: "Die Daten von {count} {count|Spiel|Spielen} sind beschädigt und fehlen hier.",
  },
  pointsRule: {
    en:
      "A game gives one point for playing, and one for each person whom you finish ahead of: by place in a tournament, by chips won in a cash game. It takes two people, and bots give no points. All chips are play chips.",
    zh:
      "每场牌局参与得 1 分，每领先一人再得 1 分：锦标赛按名次，常规桌按赢得的筹码。至少需要两名真人，机器人不计分。所有筹码均为游戏筹码。",
    de:
      "Ein Spiel bringt einen Punkt fürs Mitspielen und einen für jede Person, die du hinter dir lässt: im Turnier nach Platz, im Cash Game nach gewonnenen Chips. Es braucht zwei Personen, Bots bringen keine Punkte. Alle Chips sind Spielchips.",
  },
  games: { en: "Games", zh: "场次", de: "Spiele" },
  game: { en: "Game", zh: "牌局", de: "Spiel" },
  place: { en: "Place", zh: "名次", de: "Platz" },
  points: { en: "Points", zh: "积分", de: "Punkte" },
  net: { en: "Chips", zh: "筹码", de: "Chips" },
  "kind.cash": { en: "Cash game", zh: "常规桌", de: "Cash Game" },
  "kind.tournament": { en: "Tournament", zh: "锦标赛", de: "Turnier" },
  summary: {
    en: "{wins} {wins|win|wins} · cash games {cash} · tournaments {tournaments}",
    zh: "{wins} 次第一 · 常规桌 {cash} · 锦标赛 {tournaments}",
    de: "{wins} {wins|Sieg|Siege} · Cash Games {cash} · Turniere {tournaments}",
  },
  gameByGame: { en: "Game by game", zh: "逐场走势", de: "Spiel für Spiel" },
  afterGame: {
    en: "After game {number}, {date}",
    zh: "第 {number} 场之后，{date}",
    de: "Nach Spiel {number}, {date}",
  },
  "csv.standings": { en: "Standings (CSV)", zh: "排名（CSV）", de: "Wertung (CSV)" },
  "csv.results": { en: "All results (CSV)", zh: "全部成绩（CSV）", de: "Alle Ergebnisse (CSV)" },
});
