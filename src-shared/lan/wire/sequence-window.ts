const TURN_MS = 1500
const MOST_REMEMBERED = 256

/**
 * Admits each of a sender's sequence numbers once. One that was skipped stays welcome for 1.5 to 3 s after
 * a later one is heard, so reordering loses nothing and an old recording does nothing.
 */
export class SequenceWindow {
  highest: number
  private nextFloor: number
  private turnedAt = -Infinity
  private seen: number[] = []

  /** Nothing at or below `floor` is admitted. */
  constructor(private floor: number) {
    this.highest = this.nextFloor = floor
  }

  isFresh(now: number, sequence: number): boolean {
    if (sequence > this.highest) return true
    this.turn(now)
    return sequence > this.floor && !this.seen.includes(sequence)
  }

  mark(now: number, sequence: number): void {
    this.turn(now)
    this.seen.push(sequence)
    this.highest = Math.max(this.highest, sequence)
  }

  private turn(now: number): void {
    const age = now - this.turnedAt
    if (age < TURN_MS && this.seen.length < MOST_REMEMBERED) return
    const closed = age >= 2 * TURN_MS || this.seen.length >= MOST_REMEMBERED
    this.floor = closed ? this.highest : this.nextFloor
    this.nextFloor = this.highest
    this.turnedAt = closed ? now : this.turnedAt + TURN_MS
    this.seen = this.seen.filter((sequence) => sequence > this.floor)
  }
}
