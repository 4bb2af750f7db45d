# The idea: a block that nobody has mentioned is a clue. Its floor uses up a witness’s "at most one", and
# clears the room that lies outside it. Every other kind of statement has its turn.
version: 1
title: The Mock
briefing: >-
  Mr Dunnock came to the mock examination with his hair wetted down. He got as far as "Miss" and then said
  that it was about the radiator. They were his first words to her since the clock, and she had to sit on a
  desk.

  Every block here has at least one rotten floor, the ring road too. When the witnesses run dry, look for a
  block with few places left to keep it. The rest is revision.
district: customs-house
start: 4
wumpus: 30
floors: [2, 12, 15, 18, 21, 26, 27, 29]
vans: [6, 16]
loud: [9, 11, 20, 31, 32]
by-law: floor-on-every-block
witnesses:
  - room: 3
    name: Miss Plumb
    nearer: 28 than 1
    says: He is nearer 28 than 1. He passed me at a run, and he seemed to be rehearsing.
  - room: 14
    name: The younger Miss Crake
    beat: [2, 10, 11, 12]
    floors: 2 apart
    says: Two rotten floors along 2, 10, 11, 12, with a gap between them. It is the only way to live.
  - room: 11
    name: A customs weigher
    beat: [16, 17, 5, 6, 18, 19]
    vans: more than floors
    says: MORE VANS THAN ROTTEN FLOORS FROM 16 ROUND TO 19! ANYTHING TO DECLARE? HE SAID NOT YET!
  - room: 28
    name: Jack Spanner
    beat: [10, 11, 12, 25, 24]
    vans: 0
    says: No vans from 10 round to 24. If you want the answers, I’ve got last year’s, hardly used.
  - room: 9
    name: A landlord
    beat: [7, 20, 21, 8, 9, 24]
    floors: at most 1
    says: AT MOST ONE BAD FLOOR FROM 7 ROUND TO 24! I COMPLY WITH THE LAW, AND NOT A PLANK MORE!
  - room: 22
    name: A sock sorter
    beat: [8, 21, 22, 32]
    floors: odd
    says: An odd number of rotten floors in 8, 21, 22 and 32. I’m on gloves now. It’s no better.
  - room: 32
    name: A crane driver
    beat: [8, 7, 1, 6, 5, 17]
    vans: at most 1
    says: ONE VAN AT MOST FROM 8 ROUND TO 17! I’VE PUT THE REST ON A BOAT!
  - room: 31
    name: Miss Ferrule
    habit: true
    floors: 1
    says: HE KEEPS EXACTLY ONE ROTTEN FLOOR NEXT DOOR! HE LIKES TO HAVE SOMETHING TO MEND! DID HE SEEM WELL?
ending: >-
  Miss Ferrule marked my paper without reading it, which was not like her, and gave me a hundred and ten.
  Out in the corridor the radiator had stopped knocking. Nobody knew what to do about it.
