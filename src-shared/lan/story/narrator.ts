import { Deck } from '../../words/deck'
import type { Passage, StoryLine } from '../../words/story-line'
import { kindNamed, type MatchKind, type MatchStory } from '../kind/match-kind'
import type { LanNews, LanView, MatchView } from '../lan-view'
import { isSettled } from '../terms'
import { championsOf, nameOf, namesOf } from './facts'
import { COMMON } from './tellings'

/** Tells one player's story. Give it every batch of news with its view, and views that come with none. */
export class MatchNarrator {
  private matchId: string | null = null
  private turn = 0
  private deck = new Deck('')
  private ofTheGame: ReturnType<MatchStory['narrator']> | null = null

  constructor(private readonly kinds: readonly MatchKind[]) {}

  tell(news: readonly LanNews[], view: LanView): StoryLine[] {
    const { match } = view
    if ((match?.id ?? null) !== this.matchId) {
      this.matchId = match?.id ?? null
      this.deck = new Deck(match?.id ?? '')
      this.ofTheGame = match?.id ? kindNamed(this.kinds, match.game).story.narrator() : null
    }
    const passages = [
      ...news.flatMap((item) => report(item, match)),
      ...(this.ofTheGame?.(news, { ...view, match: match! }) ?? []),
      ...seriesWon(news, match),
    ]
    if (passages.length > 0) this.turn += 1
    return passages.map(([tone, tellings, blanks = {}]) => ({
      turn: this.turn,
      tone,
      text: this.deck.draw(tellings, blanks),
    }))
  }
}

function report(news: LanNews, match: MatchView | null): Passage[] {
  switch (news.type) {
    case 'table-closed':
      return [['warning', ['{message}'], news]]
    case 'joined':
    case 'departed':
      // Comings and goings elsewhere are noise to somebody who is in a match.
      return match?.phase === 'playing' ? [] : [['aside', COMMON[news.type], { name: news.label }]]
    case 'countdown':
      return [['aside', COMMON.countdown]]
    case 'resumed':
    case 'overturned':
      return [['warning', COMMON[news.type]]]
    case 'one-way':
      return [['warning', COMMON.oneWay, { name: nameOf(news.player, match) }]]
    case 'doubted':
      return [['warning', COMMON.doubted, { name: nameOf(news.player, match), claim: news.claim }]]
    default:
      return []
  }
}

function seriesWon(news: readonly LanNews[], match: MatchView | null): Passage[] {
  const settled = news.some((item) => item.type === 'result' && isSettled(item))
  const champions = settled && match ? championsOf(match) : []
  if (champions.length === 0) return []
  return [['victory', COMMON.series, { wins: match!.firstTo!, names: namesOf(champions, match!) }]]
}
