import type { MatchSetup } from '../../../lan/kind/match-kind'
import { contradictors } from '../bots/choices'
import type { Course } from '../course'
import { wordingsOf } from '../story/tips'
import type { Seat } from '../terms'
import type {
  Choice,
  Ending,
  Episode,
  InsideManTypes,
  NightReport,
  PartyView,
  Secrets,
  Step,
  ToldTip,
} from '../view'
import type { Rounds } from './rounds'

/** Lists what each may know. Until the verdict, only `secrets` reads who is bought, or a room before its raid. */
export class Views {
  private readonly wordings: ToldTip[][][] = []

  constructor(
    private readonly setup: MatchSetup<InsideManTypes>,
    private readonly course: Course,
    private readonly rounds: Rounds,
  ) {}

  get episode(): Episode {
    return { table: this.setup.table, number: this.setup.number }
  }

  /** `night` is from 1. */
  stepAt(now: number): { step: Step; night: number } {
    const { course, rounds, setup } = this
    if (rounds.over) return { step: 'verdict', night: course.past.length }
    const { opens } = course.times(setup.terms.pace)
    const raiding = opens > 0 && setup.clock.elapsed(now) < rounds.since + opens && !rounds.closing
    return raiding
      ? { step: 'reveal', night: course.past.length }
      : { step: course.round, night: course.night + 1 }
  }

  party(now: number, stalled: boolean): PartyView {
    const { course, rounds, setup } = this
    const { step, night } = this.stepAt(now)
    const { opens, ends } = course.times(setup.terms.pace)
    const elapsed = setup.clock.elapsed(now)
    const [from, to] = step === 'verdict' ? [0, 0] : step === 'reveal' ? [0, opens] : [opens, ends]
    const choosing = step !== 'reveal' && step !== 'verdict'
    const endsAt = choosing ? rounds.endsAt : rounds.since + to
    const { rooms } = course.deal.nights[night - 1]!
    const choices = setup.seats.map(({ index }) => (choosing ? rounds.choiceOf(index) : null))
    return {
      episode: this.episode,
      night,
      step,
      stepMs: Math.round(elapsed - rounds.since - from),
      leftMs: Math.max(0, Math.round(endsAt - elapsed)),
      fullMs: to - from,
      closing: choosing && rounds.closing,
      stalled,
      rooms,
      lead: course.leadOn(night - 1),
      tips: step === 'tips' ? [] : this.tipsOf(night - 1),
      chosen: choices.map((choice) => choice !== null),
      votes:
        course.past[night - 1]?.votes ??
        choices.map((place) => (step === 'vote' && place !== null ? (rooms[place] ?? null) : null)),
      nights: this.nights(),
      ending: this.ending(),
    }
  }

  secrets(now: number, seat: Seat): Secrets {
    const { course, rounds } = this
    const { step, night } = this.stepAt(now)
    const dealt = course.deal.nights[night - 1]!
    const bought = course.deal.bought.includes(seat)
    const choice = rounds.choiceOf(seat)
    const offer = (told: ToldTip, place: number): Choice => {
      const towards = dealt.forgeries[seat]![place - 1]?.towards
      return { ...told, lie: towards ? { towards, against: contradictors(dealt, towards, seat) } : null }
    }
    const partner = step === 'tips' ? course.partnerOf(seat) : null
    const pick = partner === null ? null : rounds.choiceOf(partner)
    return {
      seat,
      bought: bought ? course.deal.bought : [],
      wumpus: bought ? dealt.wumpus : null,
      choices: step === 'tips' ? this.wordingsOn(night - 1)[seat]!.map(offer) : [],
      partnersPick: pick === null ? null : { towards: dealt.forgeries[partner!]![pick - 1]?.towards ?? null },
      chose: step === 'vote' && choice !== null ? dealt.rooms[choice]! : choice,
    }
  }

  nights(): NightReport[] {
    return this.course.past.map((past, night) => ({
      ...past,
      tips: this.tipsOf(night),
      lead: this.course.leadOn(night),
    }))
  }

  ending(): Ending | null {
    const { ending, deal, told } = this.course
    if (!ending) return null
    const lies = told.flatMap((choices, night) =>
      deal.bought
        .filter((seat) => choices[seat]! > 0)
        .map((seat) => ({ night, seat, truth: deal.nights[night]!.tips[seat]! })),
    )
    return { ...ending, bought: deal.bought, lies }
  }

  private tipsOf(night: number): ToldTip[] {
    return this.course.told[night]!.map((choice, seat) => this.wordingsOn(night)[seat]![choice]!)
  }

  private wordingsOn(night: number): ToldTip[][] {
    return (this.wordings[night] ??= wordingsOf(this.episode, this.setup.seed, this.course, night))
  }
}
