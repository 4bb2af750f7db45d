export interface StoryLine {
  /** The turn that it tells of. */
  turn: number
  tone: 'opening' | 'action' | 'warning' | 'danger' | 'victory' | 'aside'
  text: string
  /** Printed in its place beside a map that shows the rest. */
  brief?: string
}
