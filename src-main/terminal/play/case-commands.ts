import { DONE, type Result } from '@shared/base/result'
import { takeLine } from '@shared/solo/session/case-line'
import type { CaseSession } from '@shared/solo/session/case-session'
import type { Answer } from '@shared/solo/case-state'
import type { CommandName } from '@shared/words/commands'
import { wordsOf } from '@shared/words/typed-line'
import { say, style, wrap } from '../../print/style'
import { WrappedLink } from './wrapped-link'
import { ARCHIVE_HELP, ArchiveCommands } from './archive-commands'
import { printerFor, printers, printHelp, printInstructions } from './print-case'
import type { DataFolder } from '../../storage/data-folder'

const YES = ['y', 'yes']
const NO = ['n', 'no']

/** Hands typed lines to the session, and prints its answers. */
export class CaseCommands {
  private readonly archive: ArchiveCommands
  /** The question that the next line may answer. */
  private asked: Extract<Answer, { do: 'ask' }> | null = null
  private readonly wrapped = new WrappedLink()
  private leaving = false

  constructor(
    private readonly session: CaseSession,
    folder: DataFolder,
  ) {
    this.archive = new ArchiveCommands(session, folder)
  }

  /** Returns whether to go on. */
  async run(typed: string): Promise<boolean> {
    const line = this.wrapped.joinedWith(typed)
    if (line === null) return true
    const result = await this.take(line)
    this.wrapped.note(line, result)
    if (!result.ok) say(style.danger(wrap(result.message)))
    return !this.leaving
  }

  private async take(line: string): Promise<Result<unknown>> {
    const { asked } = this
    this.asked = null
    const reply = wordsOf(line).join(' ')
    if (asked && NO.includes(reply)) return DONE
    const agreed = asked && YES.includes(reply) ? asked.agreed : null
    const answer = await (agreed
      ? this.session.command(agreed)
      : this.archive.run(line).then((own) => own ?? takeLine(this.session, line)))
    return answer.ok && answer.value ? this.print(answer.value) : answer
  }

  private async print(answer: Answer): Promise<Result<unknown>> {
    const attempt = this.session.inHand!
    switch (answer.do) {
      case 'say': {
        const printTopic = printerFor(attempt).topics[answer.topic ?? '']
        if (printTopic) await printTopic(attempt as never, answer.lines, this.session)
        else for (const line of answer.lines) say(wrap(line))
        return DONE
      }
      case 'list-commands':
        printHelp([...answer.commands, ...ARCHIVE_HELP])
        return DONE
      case 'run':
        return this.carryOut(answer.command)
      case 'ask':
        this.asked = answer
        say(style.danger(wrap(`${answer.question.text} ${answer.question.title} (yes or no)`)))
        return DONE
    }
  }

  private async carryOut(command: CommandName): Promise<Result<unknown>> {
    if (command === 'quit') this.leaving = true
    if (command === 'instructions') printInstructions(this.session.inHand!)
    for (const { commands } of printers.values()) await commands?.[command]?.(this.session)
    if (command !== 'debrief') return DONE
    const { subject } = this.archive
    const review = await this.session.past.review(subject.id, 'debrief')
    if (review.ok) printerFor(subject).printDebrief(subject, review.value.debrief as never)
    return review
  }
}
