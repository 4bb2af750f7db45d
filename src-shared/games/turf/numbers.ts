import { FADE_MS } from '../../chase/terms'

/** Every number in the rules of a turf war. Peers must agree on them. Times are in milliseconds. */
export const TURF = {
  seconds: { usual: 180, least: 30, most: 600 },
  mostASide: 4,
  points: { hit: 2, meal: 2, shop: 1 },
  shops: 3,
  longestShot: 2,
  /** The dead come back at least this many alleys from the enemy, where that can be. */
  returnDistance: 3,
  times: {
    move: 2000,
    shot: 3500,
    /** With nobody to cover him, a lone detective reloads sooner. */
    shotInADuel: 3000,
    collect: 3000,
    dead: 4000,
    safe: 2000,
    /** One shop is replaced this often. */
    shop: 15_000,
    lead: 4000,
    /** How long tracks, alarms, shots, pointers and remarks stay on the map. */
    fade: FADE_MS,
    /** The least time between one player's pointers and remarks. */
    signal: 1000,
    /** How late a watcher sees everybody. */
    lateView: 10_000,
    /** The most that is added at the end, for the time that a side was out of touch. */
    added: 25_000,
  },
}

export const shotWaitAmong = (seats: number): number =>
  seats === 2 ? TURF.times.shotInADuel : TURF.times.shot
