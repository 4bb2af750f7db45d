// Results that a release got wrong. Each function takes the released reply, and lets today's word stand in just that.

const pick = (from, keys: string[]) => Object.fromEntries(keys.map((key) => [key, from?.[key]]))

/** Under `yob`, the risk of a ride left out a Wumpus who had moved in with a van. */
export function withRideRisks(released, today, wokenOnTurn: number) {
  if (released.reason?.includes('%')) return { ...released, ...pick(today, ['action', 'reason', 'where']) }
  if (!released.debrief) return released
  const turns = released.debrief.turns.map((turn, index) =>
    index >= wokenOnTurn && turn.risk + turn.advisedRisk > 0
      ? { ...turn, ...pick(today.debrief?.turns[index], ['risk', 'advisedRisk', 'note', 'turningPoint']) }
      : turn,
  )
  const lastNoteChanged = turns.at(-1).note !== released.debrief.turns.at(-1).note
  const summary = (lastNoteChanged ? today : released).debrief.summary
  return { ...released, debrief: { ...released.debrief, turns, summary } }
}

/** A loss that an earlier needless risk or wasted round led to was called bad luck. */
export function withEarlierMistakes(released, today) {
  const [was, is] = [released.debrief, today.debrief]
  if (was?.verdict !== 'bad-luck' || is?.verdict !== 'mistake' || is.retryTurn >= was.retryTurn)
    return released
  return { ...released, debrief: { ...was, ...pick(is, ['verdict', 'summary', 'retryTurn']) } }
}

export const isGamble = ({ reason }) => /best gamble|no step promises more/.test(reason ?? '')

/**
 * The release often chose a worse gamble than today's detective does. A sure shot or a safe lead must not change,
 * nor any risk that the player ran. `gambledOn` has the turns at which the hint was a gamble. Par may change unless the case is fair.
 */
export function withBetterGambles(released, today, gambledOn: Set<number>, fair: boolean) {
  if (isGamble(released) && isGamble(today))
    return { ...released, ...pick(today, ['action', 'reason', 'where']) }
  const [was, is] = [released.debrief, today.debrief]
  if (!was || !is) return released
  const turns = was.turns.map((turn, index) =>
    gambledOn.has(index)
      ? { ...turn, ...pick(is.turns[index], ['advisedRisk', 'note', 'turningPoint']) }
      : turn,
  )
  const rejudged = turns.some(({ note }, index) => note !== was.turns[index].note)
  const verdict = rejudged ? pick(is, ['verdict', 'summary', 'retryTurn']) : {}
  return { ...released, debrief: { ...was, turns, ...verdict, par: fair ? was.par : is.par } }
}

/**
 * A cold debrief listed breakthroughs of the solution that the player never needed, and repeated earlier steps. Today's
 * list and proof stand, if they have the released fields, and if a proof that had steps still has some.
 */
export function withOwnBreakthroughs(released, today) {
  const [was, is] = [released.debrief, today.debrief]
  if (!was?.breakthroughs || !is) return released
  const fields = ['depth', 'clues', 'steps', 'from', 'turn', 'room', 'how', 'milliseconds']
  const isWhole = is.breakthroughs.every((each) => fields.every((field) => field in each))
  const breakthroughs =
    isWhole && (is.breakthroughs.length > 0 || was.breakthroughs.length === 0)
      ? is.breakthroughs
      : was.breakthroughs
  const hasProof = was.missed && is.missed?.proof.steps.length > 0
  const missed = hasProof
    ? { ...was.missed, proof: pick(is.missed.proof, Object.keys(was.missed.proof)) }
    : was.missed
  return { ...released, debrief: { ...was, breakthroughs, missed } }
}

/** A record's verdict lists the breakthroughs of its debrief, which are now `hows`. */
export function withOwnVerdict(released, hows: string[] | undefined) {
  if (!released.record?.verdict || !hows) return released
  const { record } = released
  return { ...released, record: { ...record, verdict: { ...record.verdict, breakthroughs: hows } } }
}

/** The campaign's first briefing left out how its rules differ from the prologue's, and its second needed a mouse. */
export function withOwnBriefing(released, today) {
  if (![1, 2].includes(released.record?.campaign)) return released
  const dealt = { ...released.record.dealt, briefing: today.record?.dealt.briefing }
  return { ...released, record: { ...released.record, dealt } }
}

/** A gamble that followed a wasted round was said to be unavoidable. */
export function withWastedRounds(released, today) {
  const blamed = / after a round was wasted on turn \d+/.exec(today.debrief?.summary)?.[0]
  if (!blamed || !released.debrief) return released
  const summary = released.debrief.summary.replace(' that could not be avoided', blamed)
  return { ...released, debrief: { ...released.debrief, summary } }
}
