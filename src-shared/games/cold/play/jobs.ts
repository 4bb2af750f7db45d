export { dealColdCase } from '../deal'
export { coldDebriefOf } from '../debrief'
export { coldHintFor, proofFor } from '../hint'
export { dealMixedCase } from '../mixed/deal'
export { gradedCase } from '../solution'

/** The YAML reader is as large as the dealers, and a link to a dealt case does not wait for it. */
export const readColdCaseFile = async (text: string, name?: string) =>
  (await import('../case-file')).readColdCaseFile(text, name)
export const remarksOnCaseFile = async (text: string) =>
  (await import('../case-file')).remarksOnCaseFile(text)
