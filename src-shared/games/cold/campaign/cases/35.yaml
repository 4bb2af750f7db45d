# The idea: the rooms that two blocks share weigh on both sides, so leave them out. One floor on the light
# side then calls for two on the heavy one.
version: 1
title: A Thumb on the Scale
briefing: >-
  Four of us, and a man at the back with a briefcase. Mr Pym was from the Board. The Board had noticed that
  nobody had ever passed Evidence, and would like the room for Basketwork.

  "More" is at least one, and a tie will not do. Whatever you can prove of the light side, the heavy side
  has to beat.
district: rag-fair
start: 10
wumpus: 2
floors: [3, 8, 15, 16, 18]
vans: [9, 14]
witnesses:
  - room: 10
    name: A rag weigher
    beat: [11, 10, 19, 18]
    floors: more than vans
    says: More rotten floors than vans in 11, 10, 19 and 18. That’s not my thumb, it’s a sausage.
  - room: 6
    name: Mr Fenn
    beat: [1, 6, 16, 15, 14]
    floors: more than vans
    says: On my round from 1 to 14 there are more unsound floors than vans. The vans, at least, are insured.
  - room: 17
    name: Mr Pym
    block: [7, 17, 22, 18, 8]
    floors: more than on block 1, 6, 16, 17, 7
    says: >-
      There are more rotten floors on the block with 22 in it than on the block with 1 in it. The Board does
      not give figures. It gives comparisons.
ending: >-
  Mr Dunnock toppled into a bale of flannel. Mr Pym gave us until the end of term: one
  pass, or baskets. "And the caretaker?" said Miss Ferrule. He said that baskets do not need to be hunted.
