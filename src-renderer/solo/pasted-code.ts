const WHOLE = /^[\s\p{Quotation_Mark}`]*WN[\s\p{Dash}]*[\dIL]/iu
const WITHIN = /\bWN(?:\p{Dash}[\dA-Z]{1,5}){2,}/iu

/** What is meant as a case code, alone or inside a message. Main says whether it is a good one. */
export const codeIn = (text: string): string | null =>
  WHOLE.test(text) ? text : (WITHIN.exec(text)?.[0] ?? null)
