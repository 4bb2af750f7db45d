// An opening tells of the weather, a lost colour, the victim, the tip, the police and the arrival.

export const GRUDGE = [
  '{fullName} {wrong}. Tonight the Wumpus meant to take it up with {victim} in person.',
  'A man named {fullName} {wrong}. The Wumpus was going to see {victim} about it himself.',
  '{fullName} {wrong}. That made {victim} personal business, the kind that gets the Wumpus out of doors.',
  'Then there was {fullName}, who {wrong}. The Wumpus does not delegate a man like {victim}.',
  '{fullName} {wrong}. Now the Wumpus had him, and I gave {victim} until [dawn|about four|the tide turned].',
]

export const POLICE = [
  'I did not call it in: the desk sergeant drives a car that the mob bought.',
  'I told no one, since my captain dines with the mob on [Thursdays|Sundays].',
  'Back-up was out of the question, with the mob paying the pensions.',
  'The night shift had orders to be [elsewhere|uptown, guarding a statue].',
  'The police knew already, having lent the mob the handcuffs.',
  'A warrant was no use, because the mob keeps the judges where it keeps the police.',
  'The rest of the force had been paid to have a quiet night.',
  'Every badge at the precinct is on the mob’s payroll but mine.',
  'I asked for two men, and the lieutenant asked what I was offering.',
  'I signed out for the dentist, so that the precinct would have nothing to sell.',
  'The squad cars were all busy, taking the mob’s [guests home|laundry round].',
  'My partner had come down with a new fur coat.',
  'I could have rung the commissioner, but he would have had to ask the boss to pass the phone.',
  'At the precinct they had already typed up {victim} as an accident.',
  'The police had been round to see {victim}, to hold his arms.',
  '{victim} had asked for police protection, which is how they found him.',
  'That was more than {informant} should have risked, and more than the department ever has.',
  'Between {informant} and me, that made two in town who were not on the payroll.',
]

export const ARRIVAL = [
  'I let myself into {room}, {place}, with five rounds and a wet hat.',
  'The lock on {room}, {place}, gave up before I did.',
  'I came in through the roof of {room}, {place}, and counted my rounds twice: five.',
  'I began at warehouse {room}, {place}, with five in the cylinder.',
  'The cab would go no nearer than the bridge, so I walked to {room}, {place}, five rounds heavy.',
  'I stood in {room}, {place}, until my eyes caught up.',
  'Somebody had already broken a window at {room}, {place}, so I climbed in with my five rounds.',
  'Warehouse {room} was {place}: three alleys, five rounds, one of me.',
  'The department issues six rounds, and I took the five that I had not pawned into {room}, {place}.',
  'The watchman at {room}, {place}, took one look at my badge and went home sick.',
]
