// One list serves every language, since a query does not say which it is in. So it leaves out
// words that carry meaning in another, such as "die", "son" and "car".
const LISTS = {
  english: `a about after again all also am an and any anything are as at be because been before being both but
    by can cannot could did do does doing each for from had has have having he hello her here hey hi him his
    how i if in into is it its just let me might mine more most must my myself no nor not of on once only or
    other our ours please she should so some something such than thank thanks that the their them then there
    these they this those through to too us very was we were what when where which while who whom why will
    with would you your yours cant didnt doesnt dont im isnt ive`,
  french: `au aux avec ce ces cette dans de des du elle en est et il je la le les ma mes mon ne nous ou pas
    pour que qui se sont sur un une vous`,
  german: `auf bitte das dem den der ein eine einen fur ich ist kann mein meine mich mir mit nicht sie und von
    wie zu`,
  spanishAndPortuguese: `al como con da del el es esta eu las los meu mi minha mis nao os para por su um uma
    una y yo`,
  chinese: `的 了 是 在 我 你 您 他 她 它 们 我们 你们 我的 和 与 或 也 都 就 把 被 吗 呢 吧 啊 请 请问 这 那 这个
    那个 一个 一下 什么 怎么 如何 为什么 可以 能 要 想 我想 我要 有 没有 不 帮 帮我 给 个`,
  japanese: "ください くだ さい です ます ません でした ました したい ですか について ように どう 私 僕 何",
};

/** Lowercase and without accents. */
export const STOP_WORDS: ReadonlySet<string> = new Set(Object.values(LISTS).join(" ").split(/\s+/));
