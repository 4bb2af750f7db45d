import { setTimeout as sleep } from 'node:timers/promises'
import type { LanOptions } from '../../lan/options'
import { say, wrap } from '../../print/style'
import { runSession } from './run-session'

/** Long enough for two of every peer's link reports. */
const LISTEN_MS = 5000

/** Joins the network as a player would, and says what it finds. */
export function runDoctor(options: LanOptions): Promise<void> {
  return runSession(options, async (session) => {
    if (process.stderr.isTTY) console.error(`Listening for ${LISTEN_MS / 1000} seconds…\n`)
    await sleep(LISTEN_MS)
    say(wrap(session.diagnostics().report))
  })
}
