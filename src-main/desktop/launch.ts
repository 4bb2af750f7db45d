import { Command } from 'commander'
import { version } from '../../package.json'
import { lanOptionsOf, type LanOptions } from '../lan/options'
import type { SoloOptions } from '../solo/options'
import { exitWith } from '../print/wrong-call'
import { addWindowOptions } from '../window-options'

export interface Launch {
  codeWords: string[]
  solo: SoloOptions
  lan: LanOptions
  offline: boolean
  httpPort: number | undefined
  dataDir: string | undefined
}

const isSwitch = (argument: string) => argument.startsWith('-')

export function readLaunch(): Launch {
  const args = process.argv.slice(1)
  // Under `electron .`, the first word that is not a switch is the app itself.
  if (process.defaultApp)
    args.splice(
      args.findIndex((argument) => !isSwitch(argument)),
      1,
    )

  const command = addWindowOptions(new Command('wumpus-noir'))
    .version(version)
    // What is not ours is Chromium's.
    .allowUnknownOption()
    .configureOutput({ outputError: (message) => exitWith(message.replace(/^error: /, ''), 2) })
    .parse(args, { from: 'user' })
  const options = command.opts<SoloOptions & { offline?: boolean; httpPort?: number; dataDir?: string }>()
  return {
    codeWords: command.args.filter((argument) => !isSwitch(argument)),
    solo: options,
    lan: lanOptionsOf(command),
    offline: options.offline ?? false,
    httpPort: options.httpPort,
    dataDir: options.dataDir,
  }
}
