import { expect, it } from "vitest";

import { keywordsOf } from "./keywords";

const cases = (...inputs: string[]) => inputs.map((input, n) => ({ id: String(n), input, checks: [] }));

it.each([
  ["English", ["I want refunds for my order", "Refund the order please"], ["Where is my order?"], "refund"],
  ["Chinese", ["我想给订单申请退款", "订单退款还没到"], ["我的订单在哪里"], "退款"],
  [
    "Japanese",
    ["アカウントのパスワードを忘れました", "パスワードを変更したい"],
    ["アカウントを削除したい"],
    "パスワード",
  ],
  [
    "accented text",
    ["Annuler ma réservation d'hôtel", "Ma Réservation a disparu"],
    ["Un hôtel à Nîmes"],
    "réservation",
  ],
])("finds what sets failures apart in %s", (_language, own, others, best) => {
  const failed = cases(...own);
  const sample = { failed, own: failed, others: cases(...others) };
  const keywords = keywordsOf(sample, "");
  expect(keywords[0]).toBe(best);
  for (const shared of ["order", "订单", "アカウント", "hôtel"]) expect(keywords).not.toContain(shared);
  expect(keywordsOf(sample, best.toUpperCase())).not.toContain(best);
});
