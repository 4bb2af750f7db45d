import { mapLines } from '@shared/narrative/facts'
import { actionText, situationText } from '@shared/narrative/match/facts'
import { readLanLine, type TypedLanCommand } from '@shared/narrative/match/typed-line'
import type { LanNews } from '@shared/protocol/lan-view'
import { refuse } from '@shared/result'
import { LONGEST_LINE } from '@shared/solo/typed-line'
import { DISTRICT } from '@shared/wumpi/district'
import type { LanSession } from '../../lan/lan-session'
import type { LanOptions } from '../../lan/options'
import { DataFolder } from '../../storage/data-folder'
import { logMatch } from '../../storage/match-log'
import { SettingsFile } from '../../storage/settings-file'
import { style, wrap } from '../style'
import { LiveConsole } from './console'
import { helpText, instructionsText, promptText, rosterText, seatsText, tablesText } from './listings'
import { Reporter } from './reporter'
import { runSession } from './run-session'

const TOO_LONG = refuse('line-too-long', `A line has at most ${LONGEST_LINE} characters.`)

/** The roster, tables and matches in the terminal. It shares the window's name, species and record of matches. */
export function runLan(options: LanOptions, dataDir: string | undefined): Promise<void> {
  const screen = new LiveConsole()
  const folder = new DataFolder(dataDir, (trouble) => screen.print(style.danger(wrap(trouble))))
  const settings = new SettingsFile(folder).current
  const { name = settings.name, species = settings.species, network } = options
  const warn = (line: string) =>
    screen.interactive && process.stderr.isTTY ? screen.print(line) : console.error(line)

  async function play(session: LanSession) {
    const reporter = new Reporter()
    function report(news: LanNews[]) {
      const state = session.state()
      const lines = reporter.report(state, news)
      screen.setPrompt(promptText(state.view))
      if (lines.length > 0) screen.print(lines.join('\n'))
    }
    screen.print(`${style.lamplight('WUMPUS NOIR')}  You are ${session.state().view.label}.`)
    screen.print(style.dim(wrap('Type "quick" to find a table, "practice" to play bots, or "help".')))
    session.on('change', report).on('finished', (match) => logMatch(folder, match))
    report([])

    for await (const line of screen.lines()) {
      const command = line === null ? TOO_LONG : readLanLine(line, session.state().view)
      if (command.ok && command.value.do === 'quit') break
      const answer = command.ok
        ? obey(session, command.value, screen)
        : Promise.resolve(wrap(command.message))
      const told = answer.then((text) => text && screen.print(text))
      // A person may change their mind about an action that is being held. A script waits for it.
      if (!screen.interactive) await told
    }
    session.off('change', report)
  }
  return runSession({ name, species, network }, play, warn)
}

/** Returns what to say, if the story will not. */
async function obey(
  session: LanSession,
  command: TypedLanCommand,
  screen: LiveConsole,
): Promise<string | null> {
  const { view } = session.state()
  switch (command.do) {
    case 'nothing':
    case 'quit':
      return null
    case 'help':
      return helpText()
    case 'instructions':
      return instructionsText(view)
    case 'look':
      return [wrap(situationText(view)), ...(view.match ? [seatsText(view.match, view.id)] : [])].join('\n')
    case 'map':
      return mapLines(DISTRICT).join('\n')
    case 'roster':
      return rosterText(view)
    case 'tables':
      return tablesText(view)
    case 'diagnostics':
      return wrap(session.diagnostics().report)
    case 'connect': {
      const result = await session.connect(command.address)
      return wrap(result.ok ? 'Calling. Whoever answers will show up here.' : result.message)
    }
    default: {
      const reply = session.request(command)
      const held = session.state().view.match?.me?.held
      if (held && held.do === command.do) screen.print(style.dim(`As soon as you can: ${actionText(held)}.`))
      const result = await reply
      if (!result.ok) return result.error === 'replaced' ? null : wrap(result.message)
      if (command.do === 'autopilot') return 'A bot plays for you from here on.'
      return command.do === 'leave' ? 'You have left the table.' : null
    }
  }
}
