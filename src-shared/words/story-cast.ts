import { Dice } from '../base/random'
import { Deck } from './deck'
import { FIRST_NAMES, INFORMANTS, KEEPSAKES, SURNAMES, TITLES, VICTIMS, WEATHERS } from './cast'

/** Who and what one case is about. It comes from the code alone, so it gives nothing of the deal away. */
export function castOf(code: string) {
  const dice = Dice.from(`cast:${code}`)
  return {
    firstName: dice.pick(FIRST_NAMES),
    surname: dice.pick(SURNAMES),
    victim: dice.pick(VICTIMS),
    informant: dice.pick(INFORMANTS),
    weather: dice.pick(WEATHERS),
    keepsake: dice.pick(KEEPSAKES),
  }
}

export type Cast = ReturnType<typeof castOf>

/** Such as "No Flowers for Pruitt". Any case code has one. */
export function caseTitle(code: string): string {
  const { firstName, surname, victim, weather, keepsake } = castOf(code)
  return new Deck(`title:${code}`).draw(TITLES, {
    firstName,
    surname,
    trade: victim.title,
    weather: weather.title,
    colour: keepsake.colour,
  })
}
