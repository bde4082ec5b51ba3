// One list serves every language, since a case does not say which it is in. The lists are short on purpose: words
// such as "when", "from", "or" and "not" change what is asked. Other filler is learned from each dataset.

const setOf = (...lists: string[]): ReadonlySet<string> => new Set(lists.join(" ").split(/\s+/));

/** Words that a message can gain or lose and still ask the same thing. They are in lower case, without accents. */
export const PLAIN_WORDS = setOf(
  `a an the this that it its i im ive id me my we us our you your am is are be been do does has have can could would
   what whats which of for to about regarding there just so also please pls plz kindly hi hello hey hiya howdy
   greetings dear thanks thank thx cheers regards sorry ok okay um oh asap`,
  "bonjour bonsoir salut merci svp le la les un une de du des je mon ma mes est ce",
  "hallo danke bitte der das dem den ein eine einen ich mein meine meinen mir ist",
  "hola gracias ola obrigado obrigada el los las una um uma del mi mis meu minha es esta",
  "привет здравствуйте пожалуйста спасибо мой моя мое 안녕하세요 감사합니다",
  "的 了 吗 嗎 呢 吧 啊 呀 我 你 您 请 請 の は が を か ね よ ครับ ค่ะ คะ สวัสดี ขอบคุณ",
);

/** Courtesies of several words, and those of scripts in which each character is read as a word. */
export const COURTESIES = new RegExp(
  [
    String.raw`\b(?:good (?:morning|afternoon|evening|day)|(?:quick|one) question|excuse me|let me know|tell me`,
    "(?:thanks|thank you)(?: (?:a lot|(?:so|very) much|in advance))?|many thanks|(?:kind|best) regards",
    "(?:hi|hello|hey|dear) (?:support team|team|support|all|folks)|(?:i was|i am|i'm|just) wondering",
    "(?:like|want|wanted|need) to know|(?:can|could) you help(?: me)?|by the way|no (?:rush|worries)",
    String.raw`por favor|buenos días|guten (?:tag|morgen)|s'il vous plaît)\b`,
    "[你您]好|请问|請問|谢谢|謝謝|麻烦|一下|不好意思",
    "こんにちは|こんばんは|すみません|ありがとう(?:ございます)?|(?:よろしく)?お願いします|教えて|ください|でしょう|です",
  ].join("|"),
  "gi",
);

export const NEGATIONS = setOf(
  `not no never without neither nor none nothing nobody cannot non except cant dont doesnt didnt isnt arent wasnt
   werent hasnt havent hadnt wont wouldnt couldnt shouldnt mustnt`,
  "pas jamais sans nicht kein keine keinen nie ohne nao nunca sin sem не нет без 안 못",
  "不 没 沒 别 別 未 无 無 非 ไม่",
);

/** A negation skips these verbs and applies to the next word, as in "I don't want to cancel". */
export const LIGHT_VERBS = setOf("want need wish like think yet even really get be 要 想 有");

/** Numbers and operators that are written as words. "One" is left out, since it is more often filler. */
export const VALUE_WORDS = setOf(
  `zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
   eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million half twice
   plus minus times divided multiplied squared cubed`,
  "零 二 两 三 四 五 六 七 八 九 十 百 千 万 加 减 乘 除",
);

/** A number that follows one of these names one thing, even if it is short, round or like a year. Each is a stem. */
export const NUMBERED_THINGS = setOf(
  "order ticket invoic case account book parcel packag shipment claim issu ref refer id number request transact",
);
