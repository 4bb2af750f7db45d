import { recordOf, type MatchRecord } from '@shared/lan/records/record'
import type { MatchSession } from '@shared/lan/session/match-session'
import type { LanSession } from './lan-session'

/** Hands over the record of each match when it ends, and again if its result is corrected. */
export function recordMatches(
  lan: LanSession,
  session: MatchSession,
  keep: (record: MatchRecord) => void,
): void {
  function record(id?: string) {
    const history = lan.history(id)
    // A record holds every position, so one who is out early gets it only if there is no person to tip off.
    const onlyBotsLeft = history?.seats.every(({ bot }, seat) => bot || seat === history.own)
    if (history && (history.result || onlyBotsLeft)) keep(recordOf(history, Date.now()))
  }
  lan.on('finished', ({ id }) => record(id))
  session.onChange(({ news }) => news.some(({ type }) => type === 'result') && record())
}
