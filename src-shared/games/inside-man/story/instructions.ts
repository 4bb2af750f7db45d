import type { Instructions } from '../../../words/instructions'

export const INSTRUCTIONS: Instructions = {
  title: 'Inside man',
  summary:
    'The Wumpus is in one of five warehouses. Each of you has a tip. Some nights an informant is wrong. And one of you is bought.',
  credit:
    'After the hidden-role games that descend from Dimitry Davidoff’s Mafia, such as Don Eskridge’s The Resistance.',
  sections: [
    {
      heading: 'Each night',
      text: 'Everybody tells a tip, which rules out some rooms. Argue, and vote. The squad raids the room with most votes, and the lead detective breaks a tie. Then you see where he was, and whose tips were wrong.',
    },
    {
      heading: 'Wrong tips',
      text: 'On some nights one honest player’s informant is wrong, and that player does not know it. So one wrong tip proves nothing. Two in one night mean that somebody lied.',
    },
    {
      heading: 'The bought',
      text: 'One player is bought, or two at a table of seven or eight. They know where he is, and each night may tell the truth or one of two lies. An honest player’s three tips all say the same.',
    },
    {
      heading: 'Winning',
      text: 'After three nights everybody names a player, in secret. The squad scores 1 for each raid that found him, and 1 if the player most named is bought. A tie names nobody. It wins with 3. If the raids have settled it, the right name still makes a clean sweep, or lets the squad go down fighting.',
    },
  ],
}
