import { accept, DONE, type Refusal, type Result } from '../../base/result'
import { typedHelp } from '../../words/commands'
import type { StoryLine } from '../../words/story-line'
import { kindNamed, type MatchKind } from '../kind/match-kind'
import type { LanRequest } from '../lan-request'
import type { LanNews, MatchView } from '../lan-view'
import { ownSeat } from '../story/facts'
import { rosterLines, seatLines, situationText, tableLines } from '../story/listings'
import { MatchNarrator } from '../story/narrator'
import type { Action } from '../terms'
import type { MatchCommand } from './match-command'
import { leavesTheTable, leavingQuestion } from './match-leaving'
import { commandsAt, readMatchLine } from './match-line'
import type { LanState, MatchAnswer, MatchEvents, MatchState } from './match-state'

/** One local player's end of a hub. */
export interface PlayerLink {
  readonly kinds: readonly MatchKind[]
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

/** A held action that fails so needs no word: the screen has moved on. */
const OVERTAKEN = ['replaced', 'dead', 'match-over']

function practiceLike(match: MatchView | null, kinds: readonly MatchKind[]): LanRequest {
  if (!match) return { do: 'practice' }
  const { game, terms, players } = match
  const level = players.find(({ bot }) => bot)?.bot ?? undefined
  const size = kindNamed(kinds, game).practice?.like(players.filter(({ inMatch }) => inMatch).length)
  return { do: 'practice', game, level, ...terms, ...size }
}

/** One player's tables and matches: it folds the hub's news into a story, and says what a command means. */
export class MatchSession {
  private current: MatchState
  private readonly narrator: MatchNarrator
  private readonly answers: StoryLine[] = []
  private readonly listeners = new Set<Listener>()

  constructor(
    private readonly link: PlayerLink,
    private readonly options: Options,
  ) {
    this.narrator = new MatchNarrator(link.kinds)
    this.current = { ...link.state(), onShow: false, leaving: null, story: [], gossip: '' }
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
    const read = readMatchLine(text, this.refresh().view, this.link.kinds)
    if (!read.ok) return read
    const { action, lines } = read.value
    const reply = action ? await this.command(action) : DONE
    return reply.ok && lines ? this.say(...lines) : reply
  }

  /** The state shows what the command did by the time this is answered. */
  async command(given: MatchCommand | Action): Promise<Reply> {
    const { view, leaving } = this.current
    const { kinds } = this.link
    // A game's action is none of the cases below.
    const command = given as MatchCommand
    const question = this.options.asksFirst && leavesTheTable(command, view) && leaving
    if (question) return accept({ do: 'ask', question, next: command.do === 'walk-out' ? null : command })
    switch (command.do) {
      case 'nothing':
        return DONE
      case 'walk-out':
        return this.request(
          { do: 'leave' },
          view.match ? 'You have left the table.' : 'You are not at a table.',
        )
      case 'autopilot':
        return this.request(command, command.on === false ? undefined : 'A bot plays for you from here on.')
      case 'seats':
        this.change({ onShow: false })
        // Sitting again changes nothing, but lets a table that nobody can see be opened anew.
        return view.match?.opener && view.match.phase === 'over' ? this.request({ do: 'sit' }) : DONE
      case 'practice-again':
        return this.request(practiceLike(view.match, kinds))
      case 'connect': {
        const called = await this.link.connect(command.address)
        return called.ok ? this.say('Calling. Whoever answers will show up here.') : called
      }
      case 'look':
        return this.say(situationText(view, kinds), ...seatLines(view))
      case 'roster':
        return this.say(...rosterLines(view, this.options.today()))
      case 'tables':
        return this.say(...tableLines(view))
      case 'help': {
        const commands = typedHelp(commandsAt(view, kinds))
        this.say(...commands.map(({ typed, meaning }) => `${typed}: ${meaning}`))
        return accept({ do: 'list-commands', commands })
      }
      case 'instructions':
      case 'diagnostics':
      case 'quit':
        return accept({ do: 'run', command: command.do })
      default:
        return this.act(command)
    }
  }

  private async request(request: LanRequest, confirmation?: string): Promise<Reply> {
    const reply = await this.link.request(request)
    if (!reply.ok) return reply
    if (confirmation) return this.say(confirmation)
    return reply.value.table ? accept({ do: 'sat', table: reply.value.table }) : DONE
  }

  private async act(action: Action): Promise<Reply> {
    const taken = this.request(action)
    if (this.options.player === 'program') return taken
    const { match } = this.refresh().view
    const text = match && kindNamed(this.link.kinds, match.game).story.held?.(action, match)
    if (!text) return taken
    void taken.then((reply) => reply.ok || OVERTAKEN.includes(reply.error) || this.fold([], reply))
    return accept({ do: 'held', text })
  }

  private say(...lines: string[]): Reply {
    const { onShow, story } = this.current
    const aside: StoryLine = { turn: story.at(-1)?.turn ?? 0, tone: 'aside', text: lines.join('\n') }
    if (onShow) {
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
    const { match } = view
    const sameMatch = match?.id === before.view.match?.id
    const played = !!ownSeat(view.id, match)
    const onShow = !!match?.id && (match.phase !== 'over' || (sameMatch ? before.onShow : played))
    const lines = this.narrator.tell(news, view)
    const earlier = sameMatch ? before.story : []
    this.current = {
      view,
      network,
      onShow,
      leaving: leavingQuestion(view, this.link.kinds),
      story: match?.id && lines.length > 0 ? [...earlier, ...lines] : earlier,
      gossip: (onShow ? undefined : lines.at(-1)?.text) ?? before.gossip,
    }
    for (const listener of this.listeners) listener({ news, refusal }, lines)
  }
}
