import type { Blanks, Tellings } from './deck'

export interface StoryLine {
  /** The turn that it tells of. */
  turn: number
  tone: 'opening' | 'action' | 'warning' | 'danger' | 'victory' | 'aside'
  text: string
  /** Printed in its place beside a map that shows the rest. */
  brief?: string
}

/** A line that has yet to be drawn from its tellings. */
export type Passage = [tone: StoryLine['tone'], tellings: Tellings, blanks?: Blanks]
