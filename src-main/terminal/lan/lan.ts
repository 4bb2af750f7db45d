import type { Result } from '@shared/base/result'
import { MatchSession } from '@shared/lan/session/match-session'
import type { MatchAnswer } from '@shared/lan/session/match-state'
import type { LanSession } from '../../lan/lan-session'
import type { LanOptions } from '../../lan/options'
import { today } from '../../lan/today'
import { DataFolder } from '../../storage/data-folder'
import { logMatch } from '../../storage/match-log'
import { MatchRecords } from '../../storage/match-records'
import { SettingsFile } from '../../storage/settings-file'
import { style, wrap } from '../../print/style'
import { LINE_TOO_LONG, LiveConsole } from './console'
import { helpText, instructionsText, promptText } from './listings'
import { Reporter } from './reporter'
import { runSession } from './run-session'

/** The roster, tables and matches in the terminal. It shares the window's name, species and record of matches. */
export function runLan(options: LanOptions, dataDir: string | undefined): Promise<void> {
  const screen = new LiveConsole()
  const folder = new DataFolder(dataDir, (trouble) => screen.print(style.danger(wrap(trouble))))
  const settings = new SettingsFile(folder).current
  const { name = settings.name, species = settings.species, network } = options
  const warn = (line: string) =>
    screen.interactive && process.stderr.isTTY ? screen.print(line) : console.error(line)

  async function play(lan: LanSession) {
    const session = new MatchSession(lan, { player: screen.interactive ? 'person' : 'program', today })
    const reporter = new Reporter()
    screen.print(`${style.lamplight('WUMPUS NOIR')}  You are ${session.state.view.label}.`)
    screen.print(style.dim(wrap('Type "quick" to find a table, "practice" to play bots, or "help".')))
    lan.on('finished', (match) => logMatch(folder, match))
    lan.on('recorded', (record) => new MatchRecords(folder).save(record))
    const stopReporting = session.onChange((events, story) => {
      const lines = reporter.report(session.state, events, story)
      screen.setPrompt(promptText(session.state.view))
      if (lines.length > 0) screen.print(lines.join('\n'))
    })
    session.refresh()

    for await (const line of screen.lines()) {
      const reply = line === null ? LINE_TOO_LONG : await session.line(line)
      if (reply.ok && reply.value?.do === 'run' && reply.value.command === 'quit') break
      const text = replyText(reply, lan)
      if (text) screen.print(text)
    }
    stopReporting()
  }
  return runSession({ name, species, network }, play, warn)
}

/** What to say, if the story will not. */
function replyText(reply: Result<MatchAnswer | null>, lan: LanSession): string | null {
  if (!reply.ok) return wrap(reply.message)
  const answer = reply.value
  switch (answer?.do) {
    case 'say':
      return wrap(answer.lines.join('\n'))
    case 'list-commands':
      return helpText(answer.commands)
    case 'held':
      return style.dim(`As soon as you can: ${answer.text}.`)
    case 'run':
      return answer.command === 'instructions'
        ? instructionsText(lan.state().view)
        : wrap(lan.diagnostics().report)
    default:
      return null
  }
}
