import type { CaseRequest } from '@shared/cases'
import { listOf, quoted } from '@shared/base/text'
import { Command, Option } from 'commander'
import { description, version } from '../../package.json'
import { addArenaOptions } from './arena/options'
import { addGuestOptions } from '../guests/options'
import { addLanOptions, lanOptionsOf } from '../lan/options'
import { addDataOption, addSoloOptions } from '../solo/options'
import { addWindowOptions } from '../window-options'
import { windowArguments } from './window-arguments'
import { exitWith, orWrongCall } from '../print/wrong-call'
import { CASE_FACES } from '../games'

/** Those that a player may have a use for. Any other unknown option is a typing mistake. */
const CHROMIUM_SWITCHES = [
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
  '--force-device-scale-factor <n>',
  '--ozone-platform <name>',
  '--remote-debugging-port <n>',
]

// Each subcommand is loaded only when it is called, so that none pays for another's start-up.

async function caseNamedBy(command: Command) {
  const { requestFrom } = await import('../solo/launch-request')
  return orWrongCall(await requestFrom(command.args, command.opts()))
}

async function play(command: Command, request: CaseRequest | null) {
  const { runPlay } = await import('./play/play')
  await runPlay(request, command.opts().dataDir)
}

async function openWindow(program: Command) {
  const [word] = program.args
  if (word && program.args.length === 1 && /^[a-z]{1,16}$/i.test(word)) {
    const names = program.commands.map((command) => command.name())
    exitWith(`${quoted(word)} is neither a case code nor a command. The commands are ${listOf(names)}.`, 2)
  }
  const request = await caseNamedBy(program)
  const { hasDisplay, launchWindow } = await import('./launch-window')
  if (!hasDisplay()) {
    process.stderr.write('There is no display to open a window on, so this case is played in the terminal.\n')
    return play(program, request)
  }
  await launchWindow(windowArguments(process.argv.slice(2), program.options))
}

/** An option may stand before its subcommand as well as after it. */
function passOptionsDown(program: Command, subcommand: Command) {
  for (const option of program.options) {
    const key = option.attributeName()
    if (program.getOptionValueSource(key) !== 'cli') continue
    if (!subcommand.options.some(({ long }) => long === option.long)) {
      exitWith(`${subcommand.name()} does not take ${option.long}.`, 2)
    }
    subcommand.setOptionValueWithSource(key, program.getOptionValue(key), 'cli')
  }
}

export function createProgram(): Command {
  const program = new Command('wumpus-noir')
    .description(`${description}.\nWith no command, it opens the window.`)
    .version(version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (message) => exitWith(message.replace(/^error: /, ''), 2) })
    .hook('preSubcommand', passOptionsDown)
  addWindowOptions(program).action(() => openWindow(program))
  for (const flags of CHROMIUM_SWITCHES) program.addOption(new Option(flags).hideHelp())

  const subcommand = (name: string, summary: string, run: (command: Command) => Promise<void>) => {
    const command: Command = addDataOption(program.command(name).description(summary)).action(() =>
      run(command),
    )
    return command
  }

  addSoloOptions(
    subcommand('play', 'play a solo case in the terminal', async (command) =>
      play(command, await caseNamedBy(command)),
    ),
  ).argument('[code...]', 'a case code or link')

  addLanOptions(
    subcommand('lan', 'meet and play others on the network, in the terminal', async (command) => {
      const { runLan } = await import('./lan/lan')
      await runLan(lanOptionsOf(command), command.opts().dataDir)
    }),
  )

  addGuestOptions(
    addLanOptions(
      subcommand('host', 'let guests play from their phones, with no window', async (command) => {
        const { runHost } = await import('./lan/host')
        await runHost(lanOptionsOf(command), command.opts().httpPort, command.opts().dataDir)
      }),
    ),
  )

  addSoloOptions(
    subcommand('agent', 'play solo cases over JSON Lines', async (command) => {
      const { runAgent } = await import('./agent')
      await runAgent(await caseNamedBy(command))
    }),
  )

  addArenaOptions(
    subcommand('arena', 'score bots against each other on the same cases', async (command) => {
      const { runArena } = await import('./arena/arena')
      await runArena((await caseNamedBy(command)) ?? {}, command.opts())
    }),
  )

  addLanOptions(
    subcommand('peer', 'be one LAN player over JSON Lines', async (command) => {
      const { runPeer } = await import('./lan/peer')
      await runPeer(lanOptionsOf(command))
    }),
  )

  subcommand('replay', 'check a saved case or match, and print what happened', async (command) => {
    const { runReplay } = await import('./replay')
    await runReplay(command.args[0]!)
  }).argument('<file>', 'an exported case or match')

  const checker = CASE_FACES.find((face) => face.checker)?.checker
  if (checker)
    subcommand('check', 'check a case that you have written', async (command) => {
      const { runCheck } = await checker()
      await runCheck(command.args[0], command.opts().district)
    })
      .argument('[file]', 'a case file')
      .option('--district <name>', 'list the rooms and blocks of this district, or of this case file’s')

  addSoloOptions(
    subcommand(
      'link',
      'print the link that opens a case, be it one that you have written',
      async (command) => {
        const { runLink } = await import('./link')
        await runLink(command.args, command.opts())
      },
    ),
  ).argument('[file...]', 'a case file, or a case code')

  subcommand('backup', 'write your cases, stamps, matches and settings to one file', async (command) => {
    const { runBackup } = await import('./backup')
    await runBackup(command.args[0]!, command.opts().dataDir)
  }).argument('<file>', 'the file to write')

  subcommand('restore', 'merge a backup into the data folder', async (command) => {
    const { runRestore } = await import('./backup')
    await runRestore(command.args[0]!, command.opts().dataDir)
  }).argument('<file>', 'a backup from the desktop or the web page')

  addLanOptions(
    subcommand('doctor', 'say why other players may not be showing', async (command) => {
      const { runDoctor } = await import('./lan/doctor')
      await runDoctor(lanOptionsOf(command))
    }),
  )

  return program
}
