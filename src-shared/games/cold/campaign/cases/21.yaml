# The idea: two totals at once. When the last van and the Wumpus must both fit on a short beat, they leave
# no room for anything else.
version: 1
title: The Night Shift
briefing: >-
  Nobody had been able to buy a cop to stand in the engine sheds at night, so it was only me, the shift,
  and a foreman called Midnight Mulvey. They were loading something into a pipe.

  Near the end, little is left to place. Ask where all of it could fit at once.
district: roundhouse
start: 22
wumpus: 6
floors: [1, 2, 5, 17, 35, 36]
vans: [12, 21, 26, 28, 33, 34]
loud: [4, 8, 9, 13, 18, 20, 29, 30]
witnesses:
  - room: 22
    name: A shunter
    beat: [9, 8, 19, 20, 31, 32]
    vans: 0
    says: No vans from 9 to 32. Nothing on this side that isn’t on rails.
  - room: 32
    name: Mr Fenn
    beat: [36, 35, 34]
    floors: 2
    says: >-
      36, 35 and 34: two floors. They stand locomotives on them. I have stopped sleeping.
  - room: 31
    name: Jack Spanner
    beat: [35, 34, 26]
    vans: 2
    says: 35, 34, 26. Two vans. They bring the drums in full and take them out light.
  - room: 20
    name: A boilermaker
    beat: [23, 22, 21, 20, 19, 8]
    empty: 5
    says: FIVE EMPTY FROM 23 TO 8! WHAT? NO, I ALWAYS TALK LIKE THIS!
  - room: 19
    name: A tea boy
    beat: [23, 24, 33, 34]
    vans: 2
    says: Two vans, in 23, 24, 33 and 34. They all take sugar.
  - room: 8
    name: A wheel tapper
    beat: [10, 21, 22, 32, 33, 34]
    vans: 3
    says: THREE VANS BETWEEN 10 AND 34! THEY RANG FALSE, THE LOT!
  - room: 23
    name: Sister Agnes
    block: [8, 19, 20, 21, 10, 9]
    empty: 5
    says: >-
      Five on that block are safe. I bring soup to the night shift, and they have forgotten what
      tomato is.
  - room: 24
    name: Mrs Odd
    block: [1, 6, 17, 18, 7]
    empty: 2
    says: Just two empty on that block. Handy for the railway, which goes through the kitchen.
  - room: 10
    name: Wick
    beat: [3, 2, 1, 7]
    floors: 2
    says: 3, 2, 1, 7. Two floors. Long night.
  - room: 25
    name: An oiler
    beat: [6, 5, 15, 14]
    floors: 1
    says: One rotten floor in 6, 5, 15 and 14. Everything else round here, I’ve made slippery.
  - room: 14
    name: Lou
    beat: [29, 18, 7, 1]
    floors: 1
    says: 29, 18, 7, 1. One floor’s gone. I lost a whole tray of doughnuts finding out.
  - room: 13
    name: A fireman
    beat: [28, 27, 16, 17, 6]
    floors: 1
    says: ONE BAD FLOOR FROM 28 TO 6! DON’T LEAN ON THAT PIPE, IT’S THE COLOUR!
  - room: 4
    name: A pipe fitter
    beat: [6, 17, 18, 29, 28]
    empty: 2
    says: FROM 6 TO 28, TWO ARE EMPTY! I ONLY LAID IT, I NEVER ASKED WHERE IT WENT!
  - room: 29
    name: The Professor
    beat: [29, 18, 7, 1, 2, 3]
    empty: 4
    says: FOUR OF THE SIX FROM 29 TO 3 ARE EMPTY! THE REST IS LEFT TO THE READER!
ending: >-
  Mulvey clocked off, and the brass shone on every engine in the shed. I followed his pipe for two miles
  in the rain. It went over the river, under Precinct Street, and in at a basement wall that I knew from
  the other side.
