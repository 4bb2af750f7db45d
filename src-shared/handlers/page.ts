import type { Pushes } from '../ipc'
import type { Notice } from '../solo-ipc'

/** What main sends the page unasked, whatever carries it there. */
export class Page {
  /** Notices are kept until a page has asked for its state, and so is listening. */
  private unheard: Notice[] | null = []

  constructor(readonly push: <P extends keyof Pushes>(push: P, value: Pushes[P]) => void) {}

  notify(text: string, settles?: string): void {
    const notice = { text, settles }
    if (this.unheard) this.unheard.push(notice)
    else this.push('notice', notice)
  }

  takeNotices(): Notice[] {
    const notices = this.unheard ?? []
    this.unheard = null
    return notices
  }
}
