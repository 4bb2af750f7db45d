# The idea: once he is known to be in one of two rooms, that pair is a clue of its own. It opens three
# doors before you learn which room is his.
version: 1
title: Unredeemed
briefing: >-
  Uncle Tuppence had shut the shop and moved into the Gasworks with the best of the pledges. "I hear
  that he has been lending out the green," said Lull. "At interest. It isn’t even his."

  Knowing that he is in one of two rooms is worth more than it looks.
district: gasworks
start: 10
wumpus: 5
floors: [2, 3, 16, 21, 22, 24]
vans: [19, 23]
loud: [4, 7, 13, 18]
witnesses:
  - room: 20
    name: Mr Fenn
    beat: [7, 8, 19, 20, 21]
    floors: 1
    says: One rotten floor from 7 to 21. He holds my spirit level, you know. I should be glad of it.
  - room: 8
    name: Mrs Pell
    beat: [1, 2, 3, 11, 12, 13]
    empty: 4
    says: Four of the six on my round are empty, dear. He’s had my mangle since the funeral.
  - room: 6
    name: The widow Kemp
    beat: [4, 5, 6, 17, 18]
    empty: 4
    says: 4, 5, 6, 17, 18. Four are empty. He has my wedding ring, and he wears it.
  - room: 18
    name: The Professor
    beat: [3, 4, 5, 6, 17]
    empty: 3
    says: OF 3, 4, 5, 6 AND 17, THREE ARE EMPTY! HE HAS MY TROUSERS, BUT THE RESULT STANDS!
  - room: 4
    name: Sister Agnes
    beat: [14, 13, 4, 5, 6, 17]
    empty: 5
    says: FIVE OF THOSE SIX ARE SAFE! HE HAS OUR BELL! I AM NOT ASKING YOU TO DO ANYTHING!
  - room: 14
    name: Blind Moe
    nearby: true
    empty: 4
    says: Four empty, within two alleys. He’s got my dog. Lent me a dollar on him.
ending: >-
  Tuppence asked what I would take for the bullet, but it had already been delivered. The park came back
  first, every leaf. Then people came with their tickets, and a dog went through them like a train,
  looking for Moe.
