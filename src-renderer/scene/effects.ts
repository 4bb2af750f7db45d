import { ref } from 'vue'

export type Tier = 'high' | 'medium' | 'low'

const SLOW_FRAME_MS = 28
/** Longer gaps are pauses in a drag, not slow frames. */
const PAUSE_MS = 250
const FRAMES_JUDGED = 20

/** Steps down while most frames of a movement come slowly. It never steps back up, which would only flicker. */
export class Governor {
  readonly tier = ref<Tier>('high')
  private lastFrameAt = -Infinity
  private gaps: number[] = []

  frameDrawn(now: number) {
    const gap = now - this.lastFrameAt
    this.lastFrameAt = now
    if (gap > PAUSE_MS || this.gaps.push(gap) < FRAMES_JUDGED) return
    const slow = this.gaps.filter((each) => each > SLOW_FRAME_MS).length > FRAMES_JUDGED / 2
    if (slow) this.tier.value = this.tier.value === 'high' ? 'medium' : 'low'
    this.gaps = []
  }

  /** Without a GPU there is no need to wait and see. */
  noGpu() {
    this.tier.value = 'low'
  }
}

/** One for the window, so that what it learns outlasts each screen. */
export const governor = new Governor()
