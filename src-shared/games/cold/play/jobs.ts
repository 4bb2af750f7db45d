export { readColdCaseFile } from '../case-file'
export { dealColdCase } from '../deal'
export { coldDebriefOf } from '../debrief'
export { coldHintFor, proofFor } from '../hint'
