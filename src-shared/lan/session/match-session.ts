import { markText } from '../../words/facts'
import { situationText } from '../story/facts'
import { districtLines, rosterLines, seatLines, tableLines } from '../story/listings'
import { MatchNarrator } from '../story/narrator'
import type { StoryLine } from '../../words/story-line'
import type { LanRequest } from '../lan-request'
import type { HeldAction, LanNews, MatchView } from '../lan-view'
import { accept, DONE, refuse, type Refusal, type Result } from '../../base/result'
import { nextMark } from '../../cave/marks'
import { refuseRoom } from '../../words/refusals'
import { TURF_COMMANDS } from '../../games/turf/commands'
import { typedHelp } from '../../words/commands'
import { caveOf } from './match-cave'
import type { MatchCommand } from './match-command'
import { leavesTheTable, leavingQuestion } from './match-leaving'
import { readMatchLine } from './match-line'
import { canAct, type LanState, type MatchAnswer, type MatchEvents, type MatchState } from './match-state'
import { followTrail, FRESH_TRAIL } from './match-trail'

/** One local player's end of a hub. */
export interface PlayerLink {
  state(): LanState
  /** The hub has the request by the time this returns, though the reply may wait. */
  request(request: LanRequest): Promise<Result<{ table?: string }>>
  connect(address: string): Promise<Result<null>>
  on(event: 'change', listener: (news: LanNews[]) => void): unknown
}

interface Options {
  /** A program's action is answered once it is taken. A person's is answered at once, and may be replaced. */
  player: 'person' | 'program'
  /** Whether to ask before a command that would cost a match or a table. */
  asksFirst?: boolean
  /** The date in UTC, as 2026-01-31. */
  today(): string
}

/** `lines` are what the narrator has just told. */
type Listener = (events: MatchEvents, lines: readonly StoryLine[]) => void
type Reply = Result<MatchAnswer | null>

/** Of the answers to typed lines. The older half goes at once, as that sends a page the whole story again. */
const MOST_ANSWERS = 40

function practiceLike(match: MatchView | null): LanRequest {
  if (!match) return { do: 'practice' }
  const { game, pace, me, players, seconds, turf } = match
  const level = players.find(({ bot }) => bot)?.bot ?? undefined
  const aSide = turf ? turf.tallies.length / 2 : undefined
  return { do: 'practice', game, species: me?.species, pace, level, seconds: seconds ?? undefined, aSide }
}

/** One player's tables and matches: it folds the hub's news into story and trail, and says what a command means. */
export class MatchSession {
  private current: MatchState
  private readonly narrator = new MatchNarrator()
  private readonly answers: StoryLine[] = []
  private readonly listeners = new Set<Listener>()

  constructor(
    private readonly link: PlayerLink,
    private readonly options: Options,
  ) {
    this.current = { ...link.state(), trail: FRESH_TRAIL, story: [], gossip: '' }
    link.on('change', (news) => this.fold(news))
  }

  /** Its clocks count from the last change. */
  get state(): MatchState {
    return this.current
  }

  /** Brings the state's clocks up to now. */
  refresh(): MatchState {
    this.fold([])
    return this.current
  }

  /** Returns a function that stops listening. */
  onChange(listener: Listener): () => void {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  async line(text: string): Promise<Reply> {
    const read = readMatchLine(text, this.refresh().view)
    if (!read.ok) return read
    const reply = await this.command(read.value)
    const { value: command } = read
    return reply.ok && command.do === 'mark' ? this.say(markText({ mark: null, ...command })) : reply
  }

  /** The state shows what the command did by the time this is answered. */
  async command(command: MatchCommand): Promise<Reply> {
    const { view, trail } = this.current
    const question = this.options.asksFirst && leavesTheTable(command, view) && leavingQuestion(view)
    if (question) return accept({ do: 'ask', question, next: command.do === 'walk-out' ? null : command })
    switch (command.do) {
      case 'nothing':
        return DONE
      case 'move':
      case 'shoot':
      case 'rest':
      case 'collect':
        return this.act(command)
      case 'mark':
        return this.mark(command)
      case 'walk-out':
        return this.request(
          { do: 'leave' },
          view.match ? 'You have left the table.' : 'You are not at a table.',
        )
      case 'autopilot':
        return this.request(command, command.on === false ? undefined : 'A bot plays for you from here on.')
      case 'seats':
        this.change({ trail: { ...trail, onShow: false } })
        // Sitting again changes nothing, but lets a table that nobody can see be opened anew.
        return view.match?.opener && view.match.phase === 'over' ? this.request({ do: 'sit' }) : DONE
      case 'practice-again':
        return this.request(practiceLike(view.match))
      case 'connect': {
        const called = await this.link.connect(command.address)
        return called.ok ? this.say('Calling. Whoever answers will show up here.') : called
      }
      case 'look':
        return this.say(situationText(view), ...seatLines(view))
      case 'map':
        return this.say(...districtLines(caveOf(view.match), trail))
      case 'roster':
        return this.say(...rosterLines(view, this.options.today()))
      case 'tables':
        return this.say(...tableLines(view))
      case 'help': {
        const commands = typedHelp(TURF_COMMANDS)
        this.say(...commands.map(({ typed, meaning }) => `${typed}: ${meaning}`))
        return accept({ do: 'list-commands', commands })
      }
      case 'instructions':
      case 'diagnostics':
      case 'quit':
        return accept({ do: 'run', command: command.do })
      default:
        return this.request(command)
    }
  }

  private async request(request: LanRequest, confirmation?: string): Promise<Reply> {
    const reply = await this.link.request(request)
    if (!reply.ok) return reply
    if (confirmation) return this.say(confirmation)
    return reply.value.table ? accept({ do: 'sat', table: reply.value.table }) : DONE
  }

  private async act(action: HeldAction): Promise<Reply> {
    const taken = this.request(action)
    if (this.options.player === 'program') return taken
    // The very object: a like one may be held already, while this one is refused.
    if (this.refresh().view.match?.me?.held !== action) return taken
    void taken.then((reply) => {
      const { match } = this.current.view
      if (!reply.ok && reply.error !== 'replaced' && match && canAct(match)) this.fold([], reply)
    })
    return accept({ do: 'held', action })
  }

  private mark({ room, mark }: Extract<MatchCommand, { do: 'mark' }>): Reply {
    const { trail } = this.current
    if (!trail.matchId) return refuse('not-in-a-match', 'You are not in a match.')
    const refusal = refuseRoom(caveOf(this.current.view.match), room)
    if (refusal) return refusal
    const { [room]: old, ...others } = trail.marks
    const next = mark === undefined ? nextMark(old) : mark
    this.change({ trail: { ...trail, marks: next ? { ...others, [room]: next } : others } })
    return DONE
  }

  private say(...lines: string[]): Reply {
    const { trail, story } = this.current
    const aside: StoryLine = { turn: story.at(-1)?.turn ?? 0, tone: 'aside', text: lines.join('\n') }
    if (trail.onShow) {
      const old = this.answers.push(aside) > MOST_ANSWERS ? this.answers.splice(0, MOST_ANSWERS / 2) : []
      this.change({ story: [...story.filter((line) => !old.includes(line)), aside] })
    }
    return accept({ do: 'say', lines })
  }

  private change(changes: Partial<MatchState>): void {
    this.current = { ...this.current, ...changes }
    this.fold([])
  }

  private fold(news: readonly LanNews[], refusal: Refusal | null = null): void {
    const before = this.current
    const { view, network } = this.link.state()
    const trail = followTrail(before.trail, news, view)
    const lines = this.narrator.tell(news, view)
    const earlier = trail.matchId === before.trail.matchId ? before.story : []
    this.current = {
      view,
      network,
      trail,
      story: trail.matchId && lines.length > 0 ? [...earlier, ...lines] : earlier,
      gossip: (trail.onShow ? undefined : lines.at(-1)?.text) ?? before.gossip,
    }
    for (const listener of this.listeners) listener({ news, refusal }, lines)
  }
}
