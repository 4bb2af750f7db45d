<script setup lang="ts">
import { capitalised, fateText, nameIn, nameOf, resultText, seriesText } from '@shared/lan/story/facts'
import { GAME_TITLES } from '@shared/games/turf/story/facts'
import { timesAt } from '@shared/games/wumpi/numbers'
import { useFullscreen } from '@vueuse/core'
import { computed } from 'vue'
import InvitationCard from '../app/invite/InvitationCard.vue'
import { seatedAt, waitingText } from '../app/lobby/readiness'
import SeatCard from '../app/lobby/SeatCard.vue'
import { useLan } from '../match/store'
import CountDown from '../match/CountDown.vue'
import CitySky from '../scene/weather/CitySky.vue'
import PlayerBadge from '../games/turf/PlayerBadge.vue'
import TurfMap from '../games/turf/TurfMap.vue'
import TurfScore from '../games/turf/TurfScore.vue'
import TurfSquads from '../games/turf/TurfSquads.vue'
import { useBigScreenShow } from './big-screen-show'
import { useVisit } from './visit'

const MOST_NAMED = 24

const lan = useLan()
const visit = useVisit()
const show = useBigScreenShow()
const fullscreen = useFullscreen()

const match = computed(() => lan.match)
const players = computed(() => match.value?.players.filter(({ inMatch }) => inMatch) ?? [])
const names = computed(() => players.value.map(({ id }) => nameOf(id, match.value)))
const others = computed(() =>
  lan.view.roster.filter(({ bot, table }) => !bot && table !== match.value?.table).slice(0, MOST_NAMED),
)
const title = computed(() => (match.value ? capitalised(GAME_TITLES[match.value.game]) : null))
</script>

<template>
  <main class="big-screen" :class="{ waiting: !show }" @dblclick="fullscreen.toggle">
    <CitySky v-if="!show" class="sky" palette="noir" aria-hidden="true" />
    <template v-if="show">
      <header>
        <h1 class="title ellipsis">{{ title }}</h1>
        <TurfScore v-if="show.score" :score="show.score" :left="show.left" />
        <p class="label" :class="{ replay: show.replay }" role="status">
          {{
            show.replay
              ? 'Replay'
              : match!.result
                ? 'The end'
                : `Shown ${timesAt(match!.pace).lateView / 1000} s late`
          }}
        </p>
      </header>
      <div class="stage">
        <TurfMap :picture="show.picture" :clock="show.clock" :names description="Map of the match" />
        <p v-if="match!.result && !show.replay" class="verdict title ellipsis">
          {{ resultText(lan.view)
          }}<small v-if="match!.firstTo" class="ellipsis">{{ seriesText(match!) }}</small>
        </p>
        <div v-if="match!.phase === 'countdown'" class="over"><CountDown /></div>
        <p v-else-if="show.picture.people.length === 0" class="verdict late">
          The map runs late, so that nobody can be tipped off.
        </p>
      </div>
    </template>
    <section v-else class="table" aria-label="The table">
      <h1 class="title logo">Wumpus <span>Noir</span></h1>
      <template v-if="match">
        <p class="words">{{ title }}. {{ seriesText(match) }} {{ waitingText(lan.view) }}</p>
        <ul class="seats" aria-label="Seats">
          <SeatCard v-for="player in seatedAt(lan.view)" :key="player.id" :player />
        </ul>
      </template>
      <p v-else class="words">Scan the code, give a name, and open a table.</p>
      <ul v-if="others.length > 0" class="others" aria-label="Also here">
        <li v-for="{ id, label } in others" :key="id" class="ellipsis">
          <bdi dir="ltr">{{ nameIn(label) }}</bdi>
        </li>
      </ul>
    </section>
    <div class="beside">
      <TurfSquads v-if="show && match!.turf" />
      <ul v-else-if="show" class="players" aria-label="The players">
        <li v-for="(player, seat) in players" :key="player.id">
          <PlayerBadge :seat :side="player.species" :dead="!player.alive" />
          <p class="ellipsis">
            <bdi dir="ltr">{{ names[seat] }}</bdi> <span class="muted">{{ fateText(player, match!) }}</span>
          </p>
        </li>
      </ul>
      <InvitationCard :invitation="visit.invitation!" />
    </div>
  </main>
</template>

<style>
html.projected {
  font-size: min(2.4vh, 1.35vw);
}
</style>

<style scoped>
.big-screen {
  position: relative;
  display: grid;
  grid-template: 'header beside' auto 'stage beside' minmax(0, 1fr) / minmax(0, 1fr) 18rem;
  gap: 0.4rem 0.8rem;
  height: 100%;
  padding: 0.8rem;
  overflow: hidden;
  isolation: isolate;
}

.waiting {
  grid-template: 'stage beside' minmax(0, 1fr) / minmax(0, 1fr) 25rem;
  padding: 1.5rem 2.5rem;
  column-gap: 2rem;
}

.sky {
  position: absolute;
  z-index: -1;
  width: 100%;
  height: 100%;
}

header {
  display: grid;
  grid-area: header;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
}

header h1 {
  font-size: 1.6rem;
}

header .turf-score {
  font-size: 2rem;
}

header > .label {
  grid-column: 3;
  justify-self: end;
  font-size: 0.9rem;
}

header > .replay {
  padding: 0.1rem 0.7rem;
  background: var(--lamp);
  color: var(--night);
}

.stage {
  position: relative;
  grid-area: stage;
  overflow: hidden;
  border: 1px solid var(--line);
}

.over,
.verdict {
  position: absolute;
  inset: 0 0 auto;
  z-index: 6;
}

.verdict {
  top: 40%;
  padding: 1rem;
  background: #0a0b0de6;
  color: var(--lamp);
  font-size: 3rem;
  text-align: center;
}

.verdict small {
  display: block;
  font: 1.5rem/1.5 var(--font-label);
}

.late {
  top: auto;
  bottom: 0;
  padding: 0.6rem;
  font: 1.2rem var(--font-story);
}

.table {
  display: grid;
  grid-area: stage;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 1rem;
  text-align: center;
}

.logo {
  font-size: 4rem;
}

.logo span {
  color: var(--lamp);
}

.words {
  font: 1.3rem/1.3 var(--font-story);
}

.seats,
.others {
  --mug: 5.5rem;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.8rem;
}

.seats > li {
  width: 9.5rem;
}

.others {
  gap: 0.4rem;
  font: 400 1rem/1.5 var(--font-label);
}

.others li {
  max-width: 9rem;
  padding: 0 0.6rem;
  border: 1px solid var(--line);
  background: var(--night);
}

.beside {
  display: flex;
  flex-direction: column;
  grid-area: beside;
  justify-content: space-between;
  gap: 0.6rem;
  min-height: 0;
}

.beside .invitation {
  flex: none;
  align-self: center;
  font-size: 0.8rem;
}

.waiting .beside {
  justify-content: center;
}

.waiting .invitation {
  box-sizing: content-box;
  padding: 0.8rem;
  border: 1px solid var(--line);
  background: var(--night);
  font-size: 1.45rem;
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
  font-size: 0.8rem;
}
</style>
