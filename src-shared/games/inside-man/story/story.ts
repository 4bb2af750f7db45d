import type { MatchStory } from '../../../lan/kind/match-kind'
import { isSettled } from '../../../lan/terms'
import type { Passage, StoryLine } from '../../../words/story-line'
import { NIGHTS } from '../numbers'
import type { InsideManTypes, InsideManView, Step } from '../view'
import { onNights, reasonForVote, wrongNights } from './argument'
import { boardOf, castOf, pastOf } from './cast'
import { askingLines, obituaryLines, raidLines, roleLines, scoreText, tipLines, verdictLines } from './facts'
import { INSTRUCTIONS } from './instructions'

const PROMPTS: Record<Step, string> = {
  tips: 'tell',
  vote: 'vote',
  reveal: 'raid',
  accuse: 'accuse',
  verdict: '',
}

const CALLED_OFF = 'Called off. Too few of the table are left, and it counts for nobody who stayed.'

const isCalledOff = ({ result, party }: InsideManView) => isSettled(result) && !party?.ending

const passages = (tone: StoryLine['tone'], lines: string[]): Passage[] =>
  lines.map((line) => [tone, ['{line}'], { line }])

/** News may be told after the match has moved on, so it goes by the news's own night. */
function told(step: Step, night: number, match: InsideManView): Passage[] {
  const [party, cast] = [match.party!, castOf(match)]
  const report = party.nights[night - 1]
  if (step === 'vote') return passages('action', tipLines(cast, report ?? party))
  if (step === 'reveal' && report) return passages('warning', raidLines(cast, report, night - 1))
  if (step !== 'verdict' || !party.ending) return []
  const bots = match.players.map(({ bot }) => bot !== null)
  return [
    ...passages('action', verdictLines(cast, party.nights, party.ending, bots)),
    ...passages('aside', obituaryLines(cast, party.nights, party.ending)),
  ]
}

export const STORY: MatchStory<InsideManTypes> = {
  instructions: () => INSTRUCTIONS,

  narrator() {
    let heard: readonly (number | null)[] = []
    return (news, { match }) => {
      const { party } = match
      if (!party) return []
      const cast = castOf(match)
      const votes = party.step === 'vote' ? party.votes : []
      const fresh = votes.flatMap((room, seat) => {
        if (room === null || room === heard[seat]) return []
        const reason =
          match.players[seat]!.bot &&
          reasonForVote(cast, boardOf(party), party.nights.map(pastOf), seat, room)
        return `${cast.names[seat]} votes for ${room}.${reason ? ` “${reason}”` : ''}`
      })
      heard = votes
      return [
        ...news.flatMap((item) => (item.type === 'step' ? told(item.step, item.night, match) : [])),
        ...passages('aside', fresh),
        ...passages(
          'warning',
          isCalledOff(match) && news.some(({ type }) => type === 'result') ? [CALLED_OFF] : [],
        ),
      ]
    }
  },

  situation({ match }) {
    const { party } = match
    if (!party) return ''
    if (isCalledOff(match)) return CALLED_OFF
    const tips = party.step === 'vote' ? tipLines(castOf(match), party) : []
    return [...tips, ...askingLines(match), scoreText(party.nights)].join('\n')
  },

  fate({ id }, { party, players }) {
    // A screen lets the raid out slowly.
    const past = (party?.nights ?? []).slice(0, party?.step === 'reveal' ? -1 : undefined).map(pastOf)
    const nights = wrongNights(
      past,
      players.findIndex((player) => player.id === id),
    )
    return nights.length > 0 ? `wrong ${onNights(nights)}` : 'no wrong tips'
  },
  leaving: 'It counts as a loss, and you cannot come back to this match.',
  drawn: 'Called off',

  bulletin(news, { match }) {
    if (!news.some(({ type }) => type === 'step')) return []
    // A terminal is not looked at from across a table, and has nothing to hold down.
    const role =
      match.me && match.party?.step === 'tips'
        ? [roleLines(castOf(match), match.party.nights, match.me).join(' ')]
        : []
    return [...askingLines(match), ...role]
  },

  prompt: ({ party }) =>
    party && party.step !== 'verdict' ? `night ${party.night}/${NIGHTS}, ${PROMPTS[party.step]}` : '',
}
