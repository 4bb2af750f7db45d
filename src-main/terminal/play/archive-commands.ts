import { CASE_COMMANDS } from '@shared/words/common-commands'
import { commandForWord, type CommandHelp } from '@shared/words/commands'
import { accept, DONE, refuse, withoutValue, type Result } from '@shared/base/result'
import type { CaseSession } from '@shared/solo/session/case-session'
import type { Attempt } from '@shared/solo/attempt'
import { mentionsCode } from '@shared/solo/code-text'
import { counted, plainTyping } from '@shared/base/text'
import { existsSync } from 'node:fs'
import { exportCase, shownName } from '../../storage/player-files'
import { say, style, wrap } from '../../print/style'
import { printCases, printStatistics } from './print-archive'
import { printTurnByTurn } from './print-case'
import type { Reply } from '@shared/solo/case-state'
import { matchStatisticsOf } from '@shared/lan/records/summary'
import { openPlayerFile } from '../../solo/open-file'
import type { DataFolder } from '../../storage/data-folder'
import { loggedMatches } from '../../storage/match-log'
import { MATCH_KINDS } from '@shared/games'

// What the window does with screens of its own, the terminal does with these words.

export const ARCHIVE_HELP: CommandHelp[] = [
  { typed: 'cases WORDS', meaning: 'search it: a title, code or date, or cold, daily, open, won, lost' },
  { typed: 'show 3', meaning: 'the third case of the archive, turn by turn' },
  { typed: 'resume 3', meaning: 'go on with it' },
  { typed: 'retry 7', meaning: 'go back to just after turn 7 of the case last shown (assisted)' },
  { typed: 'export FILE', meaning: 'save the case last shown as a file' },
  { typed: 'open FILE', meaning: 'show somebody’s saved case, or play a case file or a cave' },
]

/** "2", or "lost page 2". A year alone is a search. */
const PAGE_ASKED = /^(?:(.*)\bpage\s*|(?!20\d\d$))(\d+)$/is

export class ArchiveCommands {
  /** A past case that was shown since the case in hand last changed. */
  private shown: Attempt | null = null
  /** A file that would spoil an open case is opened only when it is asked for again. */
  private warnedOf: string | null = null

  constructor(
    private readonly session: CaseSession,
    private readonly folder: DataFolder,
  ) {
    session.onChange(() => (this.shown = null))
  }

  /** What `retry`, `export`, `share` and `debrief` are about. */
  get subject(): Attempt {
    return this.shown ?? this.session.inHand!
  }

  /** Null if the line is not one of these. */
  async run(line: string): Promise<Reply | null> {
    const [, verb = '', rest = ''] = /^([a-z]+)[\s,:]*(.*)$/is.exec(line.trim()) ?? []
    const word = verb.toLowerCase()
    const number = /^\d+$/.test(plainTyping(rest)) ? Number(plainTyping(rest)) : null
    const path = rest.replace(/^(["'])(.*)\1$/, '$2')
    const needsNumber = refuse('bad-line', `"${word}" takes a number, as in "${word} 1".`)
    const command = commandForWord(word, CASE_COMMANDS) ?? word
    // A friend's message may start with one of these words: "Share this: WN-…".
    const namesFile =
      command === 'export' ? path !== rest || !/\s/.test(rest) : command === 'open' && existsSync(path)
    if (command !== 'archive' && !namesFile && mentionsCode(line)) return null
    switch (command) {
      case 'archive': {
        const [, search = '', page] = PAGE_ASKED.exec(plainTyping(rest)) ?? [null, rest]
        await printCases(this.session.past, search.trim(), Number(page ?? 1))
        return DONE
      }
      case 'statistics':
        printStatistics(
          await this.session.past.statistics(),
          matchStatisticsOf(loggedMatches(this.folder), MATCH_KINDS),
        )
        return DONE
      case 'show':
        return number === null ? needsNumber : this.show(number)
      case 'resume': {
        const listed = number === null ? needsNumber : await this.listed(number)
        return listed.ok ? this.session.command({ do: 'resume', attempt: listed.value }) : listed
      }
      case 'retry':
        // Alone, it is about the case in hand, as in the window.
        if (rest === '') return null
        return number === null
          ? needsNumber
          : this.session.command({ do: 'retry', attempt: this.subject.id, turn: number })
      case 'export':
        return this.export(path || `wumpus-noir-${this.subject.id}.json`)
      case 'open':
        return path ? this.open(path) : refuse('bad-line', 'Name the file, as in "open case.json".')
      case 'share':
        return this.share()
      default:
        return null
    }
  }

  private async listed(number: number): Promise<Result<string>> {
    const cases = await this.session.summaries()
    const summary = cases[number - 1]
    return summary
      ? accept(summary.attempt)
      : refuse('no-such-attempt', `The archive holds ${counted(cases.length, 'case')}.`)
  }

  private async show(number: number): Promise<Result<null>> {
    const listed = await this.listed(number)
    const found = listed.ok ? this.session.past.find(listed.value) : listed
    if (!found.ok) return found
    this.shown = found.value
    printTurnByTurn(found.value)
    return found.value.record.daily && found.value.outcome ? this.share() : DONE
  }

  private async open(path: string): Promise<Result<null>> {
    const opened = await openPlayerFile(path, 'saved case', 'written case', 'cave')
    if (!opened.ok) return opened
    const file = opened.value
    if (file.holds !== 'saved case')
      return withoutValue(
        await this.session.start(file.holds === 'cave' ? { exits: file.exits } : file.request),
      )
    const question = await this.session.past.receive(file.attempt, this.warnedOf === path)
    this.warnedOf = question && path
    if (question) return refuse('would-spoil', `${question.text} To look anyway, open it again.`)
    this.shown = file.attempt
    printTurnByTurn(file.attempt)
    say(
      style.lamplight(wrap('\nThat was somebody else’s case. It is not in your archive or your statistics.')),
    )
    return DONE
  }

  private async share(): Promise<Result<null>> {
    const share = await this.session.past.share(this.subject.id)
    if (share.ok) say(`\n${share.value.text}`)
    return withoutValue(share)
  }

  private async export(path: string): Promise<Result<null>> {
    const exported = await exportCase(path, this.subject.record, 'wx')
    if (exported.ok) say(`Saved as ${shownName(path)}.`)
    return exported
  }
}
