import type { LanOptions } from '../../lan/options'
import { peerState } from './peer-state'
import { runSession } from './run-session'

/** One LAN peer over JSON Lines. */
export function runPeer(options: LanOptions): Promise<void> {
  return runSession(options, async (session) => {
    let told = ''
    function tell() {
      // A reader that has fallen behind gets the latest state when it catches up, not every one between.
      if (process.stdout.writableNeedDrain) return
      const line = `${JSON.stringify({ event: 'state', ...peerState(session.state()) })}\n`
      if (line !== told) process.stdout.write(line)
      told = line
    }
    session.on('change', tell)
    session.on('change', (news) => {
      for (const item of news) if (item.type === 'table-closed') console.error(`wumpus-noir: ${item.message}`)
    })
    process.stdout.on('drain', tell)
    tell()

    // The schemas load while the first hello is being answered.
    const { answerRequests } = await import('./peer-requests')
    await answerRequests(session, tell)
    session.off('change', tell)
    process.stdout.off('drain', tell)
  })
}
