import { refuse } from '../base/result'

export const REPLACED = refuse('replaced', 'A later action took the place of this one.')
