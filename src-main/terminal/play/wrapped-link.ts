import type { Result } from '@shared/base/result'
import { codesIn } from '@shared/solo/code-text'
import { CUT_OFF, packedIn } from '@shared/solo/packed-case'

/** No command is one word as long as this. */
const PIECE_OF_A_LINK = /^[\s>]*\S{20,}\s*$/

/** A link that was wrapped on its way comes a line at a time from a pipe, or a terminal that does not mark pastes. */
export class WrappedLink {
  private begun: { text: string; packed: boolean } | null = null

  /** Keeps a line that was refused as half a link or code. */
  note(text: string, result: Result<unknown>): void {
    if (!result.ok && [CUT_OFF, 'bad-code'].includes(result.error))
      this.begun = { text, packed: result.error === CUT_OFF }
  }

  /** The line to take, or null while more of the link is to come. */
  joinedWith(line: string): string | null {
    const { begun } = this
    this.begun = null
    if (!begun || codesIn(line).length > 0) return line
    const text = `${begun.text}\n${line}`
    if (!begun.packed) return codesIn(text).length > 0 ? text : line
    const read = packedIn(text)
    if (read.ok) return text
    if (!PIECE_OF_A_LINK.test(line)) return line
    if (read.error !== CUT_OFF) return text
    this.begun = { text, packed: true }
    return null
  }
}
