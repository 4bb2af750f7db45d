import { exitsOf } from '@shared/cave/cave'
import { actionText, layoutText, mapLines } from '@shared/narrative/facts'
import { commandHelp } from '@shared/narrative/instructions'
import { DONE, type Result } from '@shared/result'
import type { Attempt } from '@shared/solo/attempt'
import { layoutOf } from '@shared/solo/engine'
import { RULE_SETS } from '@shared/solo/rules'
import { sameTerms } from '@shared/solo/same-terms'
import type { Action } from '@shared/solo/terms'
import { readTypedLine, wordsOf, type TypedCommand } from '@shared/solo/typed-line'
import type { Desk } from '../../solo/desk'
import { say, style, wrap } from '../style'
import { ARCHIVE_HELP, ArchiveCommands } from './archive-commands'
import { printDebrief, printNotebook } from './print-advice'
import { printFacts, printHeading, printHelp, printInstructions, printTurn } from './print-case'

const OFFER = 'The same case again, or a new one? Type "same", "new", "debrief" or "quit".'

/** Short answers to the offer, which mean something else while a case is open. */
const AGAIN = ['s', 'r', 'y', 'yes']

/** Carries out the typed lines of a solo case. */
export class CaseCommands {
  private readonly archive: ArchiveCommands
  private hintsGiven = 0

  constructor(private readonly desk: Desk) {
    this.archive = new ArchiveCommands(desk)
    desk.on('change', () => (this.hintsGiven = 0))
  }

  introduce(attempt: Attempt): void {
    printHeading(attempt)
    if (attempt.state.turn > 0) say(style.dim(`The case goes on from turn ${attempt.state.turn}.`))
    printTurn(attempt)
  }

  /** Returns whether to go on. */
  async run(line: string): Promise<boolean> {
    let result = await this.archive.run(line)
    if (!result) {
      const command = this.read(line)
      if (command.ok && command.value.do === 'quit') return false
      result = command.ok ? await this.carryOut(command.value) : command
    }
    if (!result.ok) say(style.danger(wrap(result.message)))
    else if (result.value) this.introduce(result.value)
    return true
  }

  private read(line: string): Result<TypedCommand> {
    const { spec, hunter, outcome } = this.desk.inHand!.state
    const bearings = { exits: exitsOf(spec.cave, hunter), exitNames: RULE_SETS[spec.rules].exitNames }
    return readTypedLine(outcome && AGAIN.includes(wordsOf(line).join(' ')) ? 'same' : line, bearings)
  }

  private async carryOut(command: TypedCommand): Promise<Result<Attempt | null>> {
    const attempt = this.desk.inHand!
    const { spec } = attempt.state
    switch (command.do) {
      case 'move':
      case 'shoot':
        return this.act(command)
      case 'replay':
        return this.desk.start({ case: attempt.record.case })
      case 'new':
        return this.desk.start(sameTerms(spec))
      case 'odds':
        return printed(await this.desk.notebook(), (notebook) => printNotebook(notebook, spec.fair))
      case 'hint':
        return printed(await this.desk.hint(), (hint) => {
          const steps = [hint.where.text, hint.reason, hint.actionText]
          say(style.lamplight(wrap(steps[Math.min(this.hintsGiven++, steps.length - 1)]!)))
          if (this.hintsGiven < steps.length) say(style.dim('Type "hint" again for more.'))
        })
      case 'watch':
        return this.watch()
      case 'debrief':
        return printed(await this.desk.debrief(this.archive.subject.id), printDebrief)
      case 'peek':
        this.desk.takeHelp('peek')
        say(mapLines(spec.cave).join('\n'))
        say(wrap(layoutText(layoutOf(attempt.state))))
        if (!attempt.state.outcome) say(style.dim('This case now counts as assisted.'))
        break
      case 'map':
        say(mapLines(spec.cave).join('\n'))
        break
      case 'look':
        printFacts(attempt)
        break
      case 'code':
        say(attempt.record.case)
        break
      case 'help':
        printHelp([...commandHelp(spec.rules), ...ARCHIVE_HELP])
        break
      case 'instructions':
        printInstructions(spec.rules)
        break
    }
    return DONE
  }

  private act(action: Action): Result<null> {
    return printed(this.desk.act(action), (attempt) => {
      printTurn(attempt)
      if (!attempt.state.outcome) return
      if (attempt.record.daily) say(`\n${this.desk.sheet()!.shareText}`)
      say(`\n${wrap(OFFER)}`)
    })
  }

  private async watch(): Promise<Result<null>> {
    for (;;) {
      const hint = await this.desk.hint()
      if (!hint.ok) return hint
      say(style.lamplight(wrap(`\n${hint.value.reason} So: ${actionText(hint.value.action)}.`)))
      const acted = this.act(hint.value.action)
      if (!acted.ok || this.desk.inHand!.state.outcome) return acted
    }
  }
}

function printed<T>(result: Result<T>, print: (value: T) => void): Result<null> {
  if (!result.ok) return result
  print(result.value)
  return DONE
}
