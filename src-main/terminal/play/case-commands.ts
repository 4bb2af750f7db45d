import { DONE, type Result } from '@shared/base/result'
import { takeLine } from '@shared/solo/session/case-line'
import type { CaseSession } from '@shared/solo/session/case-session'
import type { Answer } from '@shared/solo/session/case-state'
import type { CommandName } from '@shared/words/commands'
import { wordsOf } from '@shared/words/typed-line'
import type { FolderStore } from '../../storage/folder-store'
import { say, style, wrap } from '../../print/style'
import { ARCHIVE_HELP, ArchiveCommands } from './archive-commands'
import { printDebrief, printNotebook } from './print-advice'
import { printCampaign } from './print-campaign'
import { printHelp, printInstructions } from './print-case'
import { printColdDebrief, printLeads } from './print-cold'

const YES = ['y', 'yes']
const NO = ['n', 'no']

/** Hands typed lines to the session, and prints its answers. */
export class CaseCommands {
  private readonly archive: ArchiveCommands
  /** The question that the next line may answer. */
  private asked: Extract<Answer, { do: 'ask' }> | null = null
  private leaving = false

  constructor(
    private readonly session: CaseSession,
    store: FolderStore,
  ) {
    this.archive = new ArchiveCommands(session, store)
  }

  /** Returns whether to go on. */
  async run(line: string): Promise<boolean> {
    const result = await this.take(line)
    if (!result.ok) say(style.danger(wrap(result.message)))
    return !this.leaving
  }

  private async take(line: string): Promise<Result<unknown>> {
    const { asked } = this
    this.asked = null
    const reply = wordsOf(line).join(' ')
    if (asked && NO.includes(reply)) return DONE
    const agreed = asked && YES.includes(reply) ? asked.agreed : null
    const archived = await this.archive.run(line)
    if (archived) return archived
    const answer = await (agreed ? this.session.command(agreed) : takeLine(this.session, line))
    return answer.ok && answer.value ? this.print(answer.value) : answer
  }

  private async print(answer: Answer): Promise<Result<unknown>> {
    const attempt = this.session.inHand!
    switch (answer.do) {
      case 'say':
        for (const line of answer.lines) say(wrap(line))
        return DONE
      case 'list-commands':
        printHelp([...answer.commands, ...ARCHIVE_HELP])
        return DONE
      case 'confirm-marks':
        return DONE
      case 'list-leads':
        say(style.bold(wrap(answer.lines[0]!)))
        if (attempt.kind === 'cold') printLeads(attempt)
        return DONE
      case 'list-odds':
        printNotebook(answer.notebook, attempt.kind === 'classic' && attempt.state.spec.fair)
        // A terminal has nowhere to keep it open.
        return this.session.command({ do: 'close-notebook' })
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
    if (command === 'instructions') printInstructions(this.session.inHand!.summary().rules)
    if (command === 'campaign') printCampaign(await this.session.campaign.progress())
    if (command !== 'debrief') return DONE
    const { subject } = this.archive
    const debrief = await this.session.debrief(subject.id)
    if (!debrief.ok) return debrief
    if ('verdict' in debrief.value) printDebrief(debrief.value)
    else if (subject.kind === 'cold') printColdDebrief(subject, debrief.value)
    return DONE
  }
}
