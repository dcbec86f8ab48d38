/** The reason for a piece of advice. */
export const ADVICE = {
  fold_start: {
    en:
      "Wait for a better hand. In this spot a sound player goes on with about {played}% of all hands, and mostly folds this one.",
    zh: "等一手更好的牌。在这个局面，稳健的玩家只玩约 {played}% 的起手牌，而这手牌通常会弃掉。",
    de:
      "Warte auf eine bessere Hand. Wer solide spielt, bleibt hier mit etwa {played} % aller Hände dabei und passt mit dieser meist.",
  },
  fold_price: {
    en: "You can expect about {share}% of the pot, and the call needs {needed}%.",
    zh: "你预计只能分到底池的约 {share}%，而跟注需要 {needed}% 才回本。",
    de: "Du kannst etwa {share} % des Pots erwarten, zum Mitgehen brauchst du {needed} %.",
  },
  fold_half: {
    en:
      "When you win, it is mostly just part of the pot: about {share}% in all, and the call needs {needed}%.",
    zh: "就算赢，你多半也只能分到一部分：合计约 {share}%，而跟注需要 {needed}% 才回本。",
    de:
      "Wenn du gewinnst, dann meist nur einen Teil: insgesamt etwa {share} %, nötig wären {needed} %.",
  },
  fold_thin: {
    en:
      "Your share of about {share}% is only around the {needed}% that the call needs, and you may have to pay again to reach the showdown.",
    zh: "你约 {share}% 的份额只在 {needed}% 的回本线上下，而打到摊牌可能还要再投入。",
    de:
      "Dein Anteil von etwa {share} % liegt nur um die nötigen {needed} %, und bis zum Showdown musst du womöglich noch einmal zahlen.",
  },
  fold_later: {
    en:
      "Your share of about {share}% covers the price of {needed}% only if nobody bets again. With more bets to come, the hand is not worth it.",
    zh:
      "你约 {share}% 的份额够得上 {needed}% 的回本线，但前提是后面没人再下注。算上后面的下注，这手牌不值得跟。",
    de:
      "Dein Anteil von etwa {share} % deckt die nötigen {needed} % nur, wenn niemand mehr setzt. Mit weiteren Einsätzen lohnt sich die Hand nicht.",
  },
  fold_behind: {
    en:
      "Your share of about {share}% covers the price of {needed}%, but about {raised}% of the time someone behind you raises.",
    zh: "你约 {share}% 的份额够得上 {needed}% 的回本线，但后面的人约有 {raised}% 的可能加注。",
    de:
      "Dein Anteil von etwa {share} % deckt die nötigen {needed} %, doch in etwa {raised} % der Fälle erhöht nach dir noch jemand.",
  },
  close: {
    en: "It is close: you can expect about {share}% of the pot, and the call needs {needed}%.",
    zh: "差别很小：你预计能分到底池的约 {share}%，而跟注需要 {needed}% 才回本。",
    de:
      "Es ist knapp: Du kannst etwa {share} % des Pots erwarten, zum Mitgehen brauchst du {needed} %.",
  },
  close_short: {
    en:
      "Your share of about {share}% is short of the {needed}% that the call needs. What you can win later makes it close.",
    zh:
      "你约 {share}% 的份额不到回本所需的 {needed}%，不过算上后面能赢到的筹码，跟与不跟差别不大。",
    de:
      "Dein Anteil von etwa {share} % reicht nicht an die nötigen {needed} %. Was du später gewinnen kannst, macht es knapp.",
  },
  close_ahead: {
    en:
      "Your share of about {share}% beats the price of {needed}%, but you may have to pay more to reach the showdown. That makes it close.",
    zh:
      "你约 {share}% 的份额高于 {needed}% 的回本线，但打到摊牌可能还要再投入，所以跟与不跟差别不大。",
    de:
      "Dein Anteil von etwa {share} % liegt über den nötigen {needed} %, doch bis zum Showdown kann es teurer werden. Das macht es knapp.",
  },
  in_doubt: {
    en: "This is my usual play here, but my estimates favour another. Take the advice with care.",
    zh: "这是我在这里惯常的打法，但我的估算更看好另一种打法。这条建议仅供参考。",
    de:
      "So spiele ich hier meist, doch meine Schätzungen sprechen für einen anderen Zug. Nimm den Rat mit Vorsicht.",
  },
  against_price: {
    en:
      "This is my usual play here, but the figures speak against it: your share is about {share}%, and the call needs {needed}%.",
    zh:
      "这是我在这里惯常的打法，但数字并不支持：你的份额约为 {share}%，而跟注需要 {needed}% 才回本。",
    de:
      "So spiele ich hier meist, doch die Zahlen sprechen dagegen: Dein Anteil liegt bei etwa {share} %, nötig sind {needed} %.",
  },
  better_call: {
    en:
      "I mostly fold here, but by the figures a call is better: your share is about {share}%, and it needs only {needed}%.",
    zh:
      "我在这里通常弃牌，但按数字看跟注更好：你的份额约为 {share}%，而跟注只需 {needed}% 就回本。",
    de:
      "Ich passe hier meist, doch nach den Zahlen ist Mitgehen besser: Dein Anteil liegt bei etwa {share} %, nötig sind nur {needed} %.",
  },
  better_fold: {
    en:
      "I mostly call here, but by the figures a fold is better: your share is only about {share}%, and the call needs {needed}%.",
    zh:
      "我在这里通常跟注，但按数字看弃牌更好：你的份额只有约 {share}%，而跟注需要 {needed}% 才回本。",
    de:
      "Ich gehe hier meist mit, doch nach den Zahlen ist Passen besser: Dein Anteil liegt nur bei etwa {share} %, nötig sind {needed} %.",
  },
  check_only: {
    en: "You cannot bet here, and checking is free.",
    zh: "这里不能下注，而过牌是免费的。",
    de: "Setzen kannst du hier nicht, und Checken ist gratis.",
  },
  check_free: {
    en:
      "You are behind: your share is about {share}%, where an even split is {fair}%. Checking costs nothing.",
    zh: "你处于落后：份额约为 {share}%，而平分是 {fair}%。过牌不花筹码。",
    de:
      "Du liegst hinten: Dein Anteil beträgt etwa {share} %, der Durchschnitt {fair} %. Checken kostet nichts.",
  },
  check_even: {
    en:
      "Your share of about {share}% is near an even split of {fair}%, so a bigger pot gains you little.",
    zh: "你约 {share}% 的份额和平分的 {fair}% 差不多，做大底池好处不大。",
    de:
      "Dein Anteil von etwa {share} % liegt nah am Durchschnitt von {fair} %, ein größerer Pot bringt dir also wenig.",
  },
  check_quarter: {
    en: "You end up with a quarter about {quarter}% of the time, so keep the pot small.",
    zh: "你约有 {quarter}% 的可能只分到四分之一，还是别把底池做大。",
    de: "In etwa {quarter} % der Fälle bleibt dir nur ein Viertel, also halte den Pot klein.",
  },
  check_half: {
    en:
      "About {half}% of the time you split the pot with your one opponent, and then a bet only comes back to you.",
    zh: "你约有 {half}% 的可能和唯一的对手分底池，那样下的注只是原样拿回来。",
    de:
      "In etwa {half} % der Fälle teilst du den Pot mit deinem einzigen Gegner, und dann kommt ein Einsatz nur zu dir zurück.",
  },
  check_strong: {
    en:
      "You are ahead, with a share of about {share}% where an even split is {fair}%. Still, I value a check about as highly as a bet, or higher.",
    zh: "你处于领先：份额约为 {share}%，而平分是 {fair}%。不过按我的估算，下注并不比过牌明显多赚。",
    de:
      "Du liegst vorn: Dein Anteil beträgt etwa {share} %, der Durchschnitt {fair} %. Nach meiner Schätzung bringt Setzen trotzdem kaum mehr als Checken.",
  },
  check_called: {
    en:
      "Your share is about {share}%, but it is the better hands that call a bet. Against them it is about {gets}%, and {pays}% only breaks even.",
    zh:
      "你的份额约为 {share}%，但会跟注的是较强的牌。对上它们你只有约 {gets}%，而 {pays}% 才刚保本。",
    de:
      "Dein Anteil liegt bei etwa {share} %, doch mitgehen würden die besseren Hände. Gegen sie sind es etwa {gets} %, und erst über {pays} % lohnt sich ein Einsatz.",
  },
  check_trap: {
    en:
      "Your share of about {share}% is strong, but you need not bet it yourself: about {raised}% of the time someone bets after you.",
    zh: "你约 {share}% 的份额很不错，但不必自己下注：后面的人约有 {raised}% 的可能下注。",
    de:
      "Dein Anteil von etwa {share} % ist stark, doch du musst nicht selbst setzen: In etwa {raised} % der Fälle setzt nach dir jemand.",
  },
  check_or_bet: {
    en:
      "You can also build the pot: against the hands that call, your share is about {gets}%, and anything over {pays}% makes a profit.",
    zh: "也可以做大底池：对上会跟注的牌，你的份额约为 {gets}%，而超过 {pays}% 就有利可图。",
    de:
      "Du kannst den Pot auch vergrößern: Gegen die Hände, die mitgehen, liegt dein Anteil bei etwa {gets} %, und alles über {pays} % ist Gewinn.",
  },
  check_or_push: {
    en:
      "Take the free check, or try for the pot: everyone folds about {folds}% of the time, and when called your share is about {gets}%.",
    zh:
      "可以免费过牌，也可以试着抢下底池：对手约有 {folds}% 的可能全部弃牌；被跟注时，你的份额约为 {gets}%。",
    de:
      "Checke gratis, oder greif nach dem Pot: In etwa {folds} % der Fälle passen alle, und geht jemand mit, liegt dein Anteil bei etwa {gets} %.",
  },
  check_or_thin: {
    en:
      "A bet would nearly always be called. Your share would then be about {gets}%, and {pays}% only breaks even.",
    zh: "下注几乎总会被跟。那时你的份额约为 {gets}%，而 {pays}% 才刚保本。",
    de:
      "Bei einem Einsatz ginge fast immer jemand mit. Dein Anteil läge dann bei etwa {gets} %, und erst über {pays} % lohnt er sich.",
  },
  call_price: {
    en: "You can expect about {share}% of the pot, which is enough: the call needs {needed}%.",
    zh: "你预计能分到底池的约 {share}%，而跟注只需 {needed}% 就回本。",
    de: "Du kannst etwa {share} % des Pots erwarten, und zum Mitgehen reichen {needed} %.",
  },
  call_limp: {
    en:
      "Try to see the flop cheaply. Your share is about {share}%, where an even split is {fair}%, and someone raises behind you about {raised}% of the time.",
    zh:
      "争取便宜地看翻牌。你的份额约为 {share}%，平分是 {fair}%；后面的人约有 {raised}% 的可能加注。",
    de:
      "Versuch, den Flop billig zu sehen. Dein Anteil beträgt etwa {share} %, der Durchschnitt {fair} %, und in etwa {raised} % der Fälle erhöht nach dir jemand.",
  },
  call_or_raise: {
    en:
      "The hand is good enough to raise, too: against the hands that call, your share is about {gets}%, and anything over {pays}% makes a profit.",
    zh: "这手牌也够得上加注：对上会跟注的牌，你的份额约为 {gets}%，而超过 {pays}% 就有利可图。",
    de:
      "Die Hand reicht auch zum Erhöhen: Gegen die Hände, die mitgehen, liegt dein Anteil bei etwa {gets} %, und alles über {pays} % ist Gewinn.",
  },
  call_later: {
    en:
      "Your share of about {share}% is short of the {needed}% that the call needs, but you can make that up in the play that follows.",
    zh: "你约 {share}% 的份额不到回本所需的 {needed}%，但在后面的行动中有机会赚回来。",
    de:
      "Dein Anteil von etwa {share} % reicht nicht an die nötigen {needed} %, doch das kannst du im weiteren Spiel hereinholen.",
  },
  call_quarter: {
    en: "The price is right, but don't raise: about {quarter}% of the time you get only a quarter.",
    zh: "跟注是划算的，但别加注：你约有 {quarter}% 的可能只分到四分之一。",
    de:
      "Der Preis stimmt, aber erhöhe nicht: In etwa {quarter} % der Fälle bleibt dir ein Viertel.",
  },
  call_not_raise: {
    en:
      "Your share of about {share}% is plenty for a call, which needs {needed}%. Against the hands that would call a raise, it is only about {gets}%, where {pays}% breaks even.",
    zh:
      "你约 {share}% 的份额足够跟注（只需 {needed}%）。但对上会跟你加注的牌，你只能分到约 {gets}%，而 {pays}% 才保本。",
    de:
      "Dein Anteil von etwa {share} % reicht zum Mitgehen, nötig sind {needed} %. Gegen die Hände, die eine Erhöhung bezahlen, sind es etwa {gets} %, und erst ab {pays} % lohnt sie sich.",
  },
  call_keeps_in: {
    en:
      "Your share of about {share}% is well above the {needed}% needed. A call keeps weaker hands in: to a raise, everyone folds about {folds}% of the time.",
    zh:
      "你约 {share}% 的份额远高于所需的 {needed}%。跟注能留住较弱的牌：如果加注，对手约有 {folds}% 的可能全部弃牌。",
    de:
      "Dein Anteil von etwa {share} % liegt klar über den nötigen {needed} %. Mitgehen hält schwächere Hände im Pot: Auf eine Erhöhung passen in etwa {folds} % der Fälle alle.",
  },
  raise_value: {
    en:
      "Build the pot: against the hands that call, your share is about {gets}%, and anything over {pays}% makes a profit.",
    zh: "把底池做大：对上会跟注的牌，你的份额约为 {gets}%，而超过 {pays}% 就有利可图。",
    de:
      "Vergrößere den Pot: Gegen die Hände, die mitgehen, liegt dein Anteil bei etwa {gets} %, und alles über {pays} % ist Gewinn.",
  },
  raise_safe: {
    en:
      "The high is almost surely yours, so you risk little: when called you still get about {gets}%, and any fold is a gain.",
    zh: "高牌几乎肯定是你的，所以风险很小：被跟注时你仍能分到约 {gets}%，对手弃牌则是白赚。",
    de:
      "Das High ist dir fast sicher, du riskierst also wenig: Geht jemand mit, bleiben dir etwa {gets} %, und wenn jemand passt, umso besser.",
  },
  raise_folds: {
    en:
      "There are two ways to win: everyone folds about {folds}% of the time, and when called you still have a share of about {gets}%.",
    zh: "你有两种赢法：对手约有 {folds}% 的可能全部弃牌；就算被跟注，你仍有约 {gets}% 的份额。",
    de:
      "Du kannst auf zwei Arten gewinnen: In etwa {folds} % der Fälle passen alle, und geht jemand mit, bleibt dir ein Anteil von etwa {gets} %.",
  },
  raise_bluff: {
    en:
      "This is a bluff: when called you get little, but everyone folds about {folds}% of the time.",
    zh: "这是诈唬：被跟注时你分不到多少，但对手约有 {folds}% 的可能全部弃牌。",
    de:
      "Das ist ein Bluff: Geht jemand mit, bekommst du wenig, doch in etwa {folds} % der Fälle passen alle.",
  },
  raise_fewer: {
    en:
      "Thin the field: with fewer players in, your share grows from about {share}% to about {gets}%.",
    zh: "赶走一些对手：留下的人少了，你的份额会从约 {share}% 升到约 {gets}%。",
    de:
      "Dünne das Feld aus: Mit weniger Gegnern wächst dein Anteil von etwa {share} % auf etwa {gets} %.",
  },
  raise_thin: {
    en:
      "This is a thin play: you will mostly be called, and then your share is about {gets}%, where {pays}% breaks even.",
    zh: "这一注的赚头很薄：多半会被跟注，那时你的份额约为 {gets}%，而 {pays}% 刚好保本。",
    de:
      "Das ist eine knappe Sache: Meist geht jemand mit, und dann liegt dein Anteil bei etwa {gets} %. Die Gewinnschwelle sind {pays} %.",
  },
  raise_long_shot: {
    en:
      "This is a long shot: everyone folds only about {folds}% of the time, and when called your share is just {gets}%, where {pays}% breaks even.",
    zh:
      "这一注比较勉强：对手只有约 {folds}% 的可能全部弃牌；被跟注时你的份额只有约 {gets}%，而 {pays}% 才保本。",
    de:
      "Das ist gewagt: Nur in etwa {folds} % der Fälle passen alle, und sonst liegt dein Anteil bei nur {gets} %. Die Gewinnschwelle sind {pays} %.",
  },
};

/** What a hand plays for. */
export const AIMS = {
  prizes_fold: {
    en:
      "For chips alone you would play on, with about {share}% of the pot. But in this tournament, losing would cost you more in prizes than winning would bring.",
    zh:
      "如果只算筹码，你有底池约 {share}% 的份额，可以继续。但在这场比赛里，输掉损失的奖金比赢下多得的更多。",
    de:
      "Ginge es nur um Chips, würdest du mit etwa {share} % des Pots weiterspielen. In diesem Turnier kostet dich eine Niederlage aber mehr Preisgeld, als ein Sieg dir bringt.",
  },
  prizes_smaller: {
    en:
      "A larger bet could win more chips, but with prizes at stake it would risk too much of your stack. Keep the pot small.",
    zh: "下更大的注也许能多赢筹码，但事关奖金，这样押上的筹码太多了。控制底池。",
    de:
      "Ein größerer Einsatz könnte mehr Chips gewinnen, riskiert mit Blick auf die Preise aber zu viel von deinem Stack. Halte den Pot klein.",
  },
  prizes_price: {
    en:
      "Counting the prizes (ICM), a call needs about {needed}% of the pot. For chips alone, {chips}% would do.",
    zh: "按奖金（ICM）来算，跟注需要底池的约 {needed}%；只算筹码的话，{chips}% 就够了。",
    de:
      "Mit Blick auf die Preise (ICM) brauchst du zum Mitgehen etwa {needed} % des Pots. Ginge es nur um Chips, genügten {chips} %.",
  },
  prizes_unknown: {
    en:
      "This counts chips only. The tournament's prizes can make your safer play the better one, so it is not marked down.",
    zh: "这里只算了筹码。考虑比赛奖金，你更稳妥的打法可能更好，所以不算失误。",
    de:
      "Das zählt nur Chips. Wegen der Turnierpreise kann dein vorsichtigerer Zug der bessere sein, daher gilt er nicht als Fehler.",
  },
  aim_both: {
    en:
      "You are playing for both halves: you win or share the high about {high}% of the time, and the low about {low}%.",
    zh: "你在争高低两边：赢得或平分高牌的可能约为 {high}%，低牌约为 {low}%。",
    de:
      "Du spielst um beide Hälften: Das High gewinnst oder teilst du in etwa {high} % der Fälle, das Low in {low} %.",
  },
  aim_high: {
    en: "You are playing for the high, which you win or share about {high}% of the time.",
    zh: "你争的是高牌，赢得或平分它的可能约为 {high}%。",
    de: "Du spielst um das High und gewinnst oder teilst es in etwa {high} % der Fälle.",
  },
  aim_low: {
    en: "You are playing for the low, which you win or share about {low}% of the time.",
    zh: "你争的是低牌，赢得或平分它的可能约为 {low}%。",
    de: "Du spielst um das Low und gewinnst oder teilst es in etwa {low} % der Fälle.",
  },
  aim_all: {
    en: "Only the high counts here, and you win or share it about {high}% of the time.",
    zh: "这里只比高牌，你赢得或平分它的可能约为 {high}%。",
    de: "Hier zählt nur das High, und du gewinnst oder teilst es in etwa {high} % der Fälle.",
  },
  aim_neither: {
    en: "At a showdown you seldom win anything.",
    zh: "打到摊牌，你很难分到底池。",
    de: "Im Showdown gewinnst du nur selten etwas.",
  },
  needs_straight: {
    en: "When you win the high, it is mostly by making a straight.",
    zh: "你赢高牌，多半是靠做成顺子。",
    de: "Das High gewinnst du meist, indem du noch eine Straße triffst.",
  },
  needs_flush: {
    en: "When you win the high, it is mostly by making a flush.",
    zh: "你赢高牌，多半是靠做成同花。",
    de: "Das High gewinnst du meist, indem du noch einen Flush triffst.",
  },
  needs_full_house: {
    en: "When you win the high, it is mostly by making a full house.",
    zh: "你赢高牌，多半是靠做成葫芦。",
    de: "Das High gewinnst du meist, indem du noch ein Full House triffst.",
  },
  needs_low: {
    en: "Your low is still one card short.",
    zh: "你的低牌还差一张。",
    de: "Zum Low fehlt dir noch eine Karte.",
  },
  needs_two_low: {
    en: "You have a backdoor low draw: it needs both the turn and the river.",
    zh: "你在后门听低牌：转牌和河牌都要来对。",
    de: "Du hast einen Backdoor-Low-Draw: Er braucht Turn und River.",
  },
};
