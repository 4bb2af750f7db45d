import { WAITS, type Kill, type Setup } from './wire'

interface Strike {
  kill: Kill
  sendAt: number
  giveUpAt: number
  landed: boolean
}

/** An individual's attacks, each repeated until its victims have answered or it is too late. */
export class Strikes {
  count = 0
  private open: Strike[] = []
  private readonly made = new Set<string>()

  constructor(private readonly setup: Setup) {}

  begin(now: number, kill: Omit<Kill, 'attack'>): void {
    const strike = { kill: { ...kill, attack: ++this.count }, landed: false }
    for (const { seat } of kill.victims) this.made.add(`${seat} ${this.count}`)
    this.open.push({ ...strike, sendAt: now, giveUpAt: now + WAITS.killPatience })
  }

  wasMade(victim: number, attack: number | undefined): boolean {
    return this.made.has(`${victim} ${attack}`)
  }

  /** A victim's answer: to one attack if it is a miss, and to all of them if it is an ending. */
  answered(victim: number, landed: boolean, attack?: number): void {
    for (const strike of this.open) {
      const { kill } = strike
      const victims = kill.victims.filter(({ seat }) => seat !== victim)
      if (victims.length === kill.victims.length || (attack ?? kill.attack) !== kill.attack) continue
      strike.landed ||= landed
      strike.kill = { ...kill, victims }
    }
  }

  step(now: number): void {
    if (this.open.length === 0) return
    this.open = this.open.filter((strike) => {
      const over = strike.kill.victims.length === 0 || now >= strike.giveUpAt
      if (over && !strike.landed) this.setup.tell({ type: 'missed' })
      return !over
    })
    for (const strike of this.open) {
      if (now < strike.sendAt) continue
      this.setup.send({ type: 'kill', ...strike.kill })
      strike.sendAt = now + WAITS.killRepeat
    }
  }

  get wakeAt(): number {
    return Math.min(...this.open.map((strike) => Math.min(strike.sendAt, strike.giveUpAt)))
  }
}
