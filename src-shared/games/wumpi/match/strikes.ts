import { TIMING } from '../../../lan/wire/limits'
import type { Kill } from '../../../lan/wire/messages'
import type { PeerContext } from '../../../lan/peers/peer-context'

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

  constructor(private readonly context: PeerContext) {}

  begin(now: number, kill: Omit<Kill, 'attack'>): void {
    const strike = { kill: { ...kill, attack: ++this.count }, landed: false }
    this.open.push({ ...strike, sendAt: now, giveUpAt: now + TIMING.killPatience })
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
      if (over && !strike.landed) this.context.tell({ type: 'missed' })
      return !over
    })
    for (const strike of this.open) {
      if (now < strike.sendAt) continue
      this.context.send({ operation: 'kill', body: strike.kill })
      strike.sendAt = now + TIMING.killRepeat
    }
  }

  get wakeAt(): number {
    return Math.min(...this.open.map((strike) => Math.min(strike.sendAt, strike.giveUpAt)))
  }
}
