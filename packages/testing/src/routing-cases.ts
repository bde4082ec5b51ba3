/** Model-written support messages. Those of one label share one long word, which no other label's has. */
const MESSAGES = {
  billing: [
    "Where can I download last month's invoice?",
    "The invoice shows the wrong company name.",
    "Can you add our VAT number to the invoice?",
    "I was sent the same invoice twice.",
    "Our finance team needs the invoice as a PDF.",
    "Why is this invoice higher than the quote?",
    "Please send each invoice to our accounts address.",
    "The due date on my invoice has already passed.",
    "Can one invoice cover both of our offices?",
    "There is a line on the invoice that I do not recognize.",
    "I paid by transfer, but the invoice is still open.",
    "Could the next invoice be in euros?",
  ],
  login: [
    "I forgot my password.",
    "The link to reset my password has expired.",
    "My new password is refused as too short.",
    "It says my password is wrong, and I know it is not.",
    "How do I change the password on my phone?",
    "Someone else may know my password.",
    "I got a password email that I did not ask for.",
    "Three tries at the password and now I am locked out.",
    "Can I sign in without a password?",
    "The password field will not let me paste.",
    "My colleague left and took the password with her.",
    "Why must I type my password every morning?",
  ],
  repairs: [
    "Is a cracked screen covered by the warranty?",
    "My kettle leaks, and it is still under warranty.",
    "How long does the warranty last on headphones?",
    "I lost the warranty card. Can you still fix it?",
    "The motor died a week after the warranty ended.",
    "Does opening the case void the warranty?",
    "Where do I send a lamp for a warranty claim?",
    "It was a gift. Does the warranty pass to me?",
    "The battery swelled up. Is that a warranty matter?",
    "Can I extend the warranty by a year?",
    "You fixed it once under warranty and it broke again.",
    "Is the warranty valid abroad?",
  ],
  returns: [
    "The shoes do not fit, so I would like a refund.",
    "How long does a refund take to reach my card?",
    "I sent the jacket back and have had no refund.",
    "Can I have a refund instead of store credit?",
    "My refund was ten pounds short.",
    "Do sale items qualify for a refund?",
    "I changed my mind. Is a refund possible?",
    "The refund went to a card that I have closed.",
    "I opened the box. Can I still get a refund?",
    "Please cancel the order and refund me.",
    "Does the refund include the postage?",
    "Who approves a refund after thirty days?",
  ],
  shipping: [
    "My parcel has not arrived.",
    "Tracking says the parcel was delivered, but it is not here.",
    "Can you leave the parcel with a neighbour?",
    "The parcel has been at the depot for a week.",
    "I need to change the address on a parcel.",
    "Which courier has my parcel?",
    "Will the parcel get here before Friday?",
    "Customs is holding my parcel.",
    "I was out when the parcel came.",
    "Only one parcel of the two turned up.",
    "Can I collect the parcel from a locker?",
    "This parcel is meant for someone else.",
  ],
};

export type RoutingCase = { text: string; category: string };

/** The labels take turns, so any count is balanced. Past 60, a reference number keeps each text distinct. */
export function routingCases(count: number): RoutingCase[] {
  const all = Object.entries(MESSAGES)
    .flatMap(([category, texts]) => texts.map((text, turn) => ({ text, category, turn })))
    .sort((a, b) => a.turn - b.turn);
  return Array.from({ length: Math.ceil(count / all.length) }, () => all)
    .flat()
    .slice(0, count)
    .map(({ text, category }, index) => ({
      text: index < all.length ? text : `${text} (ref ${index + 1})`,
      category,
    }));
}
