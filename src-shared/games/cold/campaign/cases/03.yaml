# The idea: a beat reaches rooms that you cannot hear. One rotten street, learnt at the first door, uses
# up the count of both later beats.
version: 1
title: The Lamplighter
briefing: >-
  Somebody in a good coat had been putting out the lamps in the Fish Market, and selling matches. The
  lamplighter took it personally.

  A beat is a walk through the rooms that it names. Pencil in each floor that you prove: the next
  witness may be counting the same ones.
district: fish-market
start: 6
wumpus: 10
floors: [1, 2, 3, 12, 15]
witnesses:
  - room: 6
    name: Wick
    beat: [1, 2, 3]
    floors: 3
    says: I light 1, 2 and 3. Light them with a long pole. All three floors are gone.
  - room: 7
    name: Ma Crabbe
    beat: [10, 3, 2, 8, 9, 16]
    floors: 2
    says: >-
      I take the long way home, ducks, from 10 round to 16. There’s two floors on it that I go past
      on tiptoe.
  - room: 8
    name: Mr Fenn
    beat: [4, 3, 2, 1, 5]
    floors: 3
    says: >-
      From 4 round to 5, by way of the quay, I condemned three floors. The certificates were used to
      wrap fish.
ending: >-
  His name was Snuff, and he went out like one. Wick lit the market end to end, and the mackerel shone
  blue. "That’s better," he said, which for Wick is a speech.
