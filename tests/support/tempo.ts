import { COMMAND_ENV } from './command'

/** Matches that are hosted by anything started from now on run so many times faster. The network's times stay. */
export function setTempo(times: number) {
  for (const env of [process.env, COMMAND_ENV]) env.WUMPUS_NOIR_TEMPO = String(times)
}
