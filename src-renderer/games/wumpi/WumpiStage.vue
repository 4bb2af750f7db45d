<script setup lang="ts">
import { clockText } from '@shared/base/text'
import type { WumpiView } from '@shared/games/wumpi/view'
import { absenceText, nameOf } from '@shared/lan/story/facts'
import { computed } from 'vue'
import ChaseStage from '../../chase/ChaseStage.vue'
import { emptyPicture } from '../../chase/map/picture'
import PlayerBadge from '../../chase/map/PlayerBadge.vue'
import { useTimeLeft } from '../../match/clock'
import { useMatch } from '../../match/store'
import ObituaryColumn from './ObituaryColumn.vue'
import { replayOf } from './replay-picture'

const match = useMatch<WumpiView>()
const toDawn = useTimeLeft(() => match.value.dawnMs, 250)
const players = computed(() => match.value.players.filter(({ inMatch }) => inMatch))
const live = computed(() => ({
  ...emptyPicture('dodecahedron'),
  people: players.value.flatMap(({ room, species, alive }, seat) =>
    room ? { seat, side: species, room, alive } : [],
  ),
}))
</script>

<template>
  <ChaseStage :live :clock="match.elapsedMs" :replay-of="replayOf">
    <template #score>
      <p v-if="match.phase === 'playing'" class="title" role="timer">
        {{ toDawn > 0 ? `Dawn in ${clockText(toDawn)}` : 'Dawn' }}
      </p>
    </template>
    <!-- Even a body would tell the room where its killer is, so the map stays dark until the end. -->
    <template #news>
      <div class="news">
        <p class="title">{{ players.filter(({ alive }) => alive).length }} still standing</p>
        <ObituaryColumn />
      </div>
    </template>
    <ul class="players" aria-label="The players">
      <li v-for="(player, seat) in players" :key="player.id">
        <PlayerBadge :seat :side="player.species" :dead="!player.alive" />
        <p class="ellipsis">
          <bdi dir="ltr">{{ nameOf(player.id, match) }}</bdi>
          <span class="muted">{{ (player.alive && absenceText(player)) || player.fate }}</span>
        </p>
      </li>
    </ul>
    <template #invitation><slot name="invitation" /></template>
  </ChaseStage>
</template>

<style scoped>
.news {
  position: absolute;
  inset: 0;
  z-index: 6;
  display: grid;
  place-content: center;
  gap: 1rem;
  background: #0a0b0d99;
}

.news > p {
  color: var(--lamp);
  font-size: 4rem;
  text-align: center;
}

.news .obituaries {
  width: 36rem;
  max-height: 20rem;
  font-size: 1.2rem;
}

.players li {
  --mug: 1.6rem;
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.3rem 0;
  border-bottom: 1px solid var(--line);
  font: 400 1.05rem/1.4 var(--font-label);
}

.players .muted {
  margin-left: 0.4em;
  font-size: 0.8rem;
}
</style>
