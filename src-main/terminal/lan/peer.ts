import type { LanNews, LanView } from '@shared/lan/lan-view'
import type { MatchRecord } from '@shared/lan/match-record'
import { MatchSession } from '@shared/lan/session/match-session'
import type { LanOptions } from '../../lan/options'
import { today } from '../../lan/today'
import { peerState } from './peer-state'
import { runSession } from './run-session'

function warningOf(news: LanNews, { match }: LanView): string | null {
  if (news.type === 'table-closed') return news.message
  if (news.type !== 'doubted' && news.type !== 'one-way') return null
  const label = match?.players.find(({ id }) => id === news.player)?.label ?? news.player
  return news.type === 'doubted'
    ? `${label} claims ${news.claim}, which is not believed.`
    : `${label} is heard, but does not hear this peer, and can hurt nobody until it does.`
}

/** One LAN peer over JSON Lines. */
export function runPeer(options: LanOptions): Promise<void> {
  return runSession(options, async (lan) => {
    const session = new MatchSession(lan, { player: 'program', today })
    let lastRecord: MatchRecord | null = null
    lan.on('recorded', (record) => (lastRecord = record))
    let told = ''
    function tell() {
      // A reader that has fallen behind gets the latest state when it catches up, not every one between.
      if (process.stdout.writableNeedDrain) return
      const line = `${JSON.stringify({ event: 'state', ...peerState(session.state) })}\n`
      if (line !== told) process.stdout.write(line)
      told = line
    }
    const stopTelling = session.onChange(({ news }) => {
      tell()
      for (const item of news) {
        const warning = warningOf(item, session.state.view)
        if (warning) console.error(`wumpus-noir: ${warning}`)
      }
    })
    process.stdout.on('drain', tell)
    tell()

    // The schemas load while the first hello is being answered.
    const { answerRequests } = await import('./peer-requests')
    await answerRequests(session, lan, () => lastRecord)
    stopTelling()
    process.stdout.off('drain', tell)
  })
}
