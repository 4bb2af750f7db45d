/** Groups joined by dashes, where a chat window may have broken the line. */
const DASHED = /\bWN(?:\p{Dash}\s*[\dA-Z]{1,5}\b){4,}/iu
const ANY_SPELLING = /^[\s\p{Quotation_Mark}`]*WN[\s\p{Dash}]*[\dIL]/iu

/** What is meant as a case code, alone or inside a message. Main says whether it is a good one. */
export const codeIn = (text: string): string | null =>
  DASHED.exec(text)?.[0] ?? (ANY_SPELLING.test(text) ? text : null)
