<script setup lang="ts">
import type { TurfView } from '@shared/games/turf/view'
import { SPECIES } from '@shared/lan/terms'
import { nameOf, absenceText } from '@shared/lan/story/facts'
import { capitalised } from '@shared/base/text'
import { AWARD_TITLES } from '@shared/games/turf/story/facts'
import { awardsOf } from '@shared/games/turf/awards'
import { computed } from 'vue'
import { useLan, useMatch } from '../../match/store'
import PlayerBadge from '../../chase/map/PlayerBadge.vue'

const SQUADS = { human: 'Police', wumpus: 'Mob' }

const lan = useLan()
const match = useMatch<TurfView>()
const rows = computed(() => {
  const { turf, players, result } = match.value
  const awards = result ? awardsOf(turf!.tallies).filter(({ seat }) => !players[seat]!.cause) : []
  return turf!.tallies.map((tally, seat) => ({
    ...players[seat]!,
    ...tally,
    seat,
    awards: awards.filter((each) => each.seat === seat).map(({ award }) => AWARD_TITLES[award]),
  }))
})
</script>

<template>
  <section class="squads" aria-label="The sides" tabindex="0">
    <table v-for="side in SPECIES" :key="side">
      <thead>
        <tr>
          <th class="label" scope="col">{{ SQUADS[side] }}</th>
          <th scope="col">Kills</th>
          <th scope="col">Deaths</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="row in rows.filter(({ species }) => species === side)"
          :key="row.id"
          :class="{ own: row.id === lan.view.id }"
        >
          <th scope="row">
            <div>
              <PlayerBadge :seat="row.seat" :side :dead="!row.alive && !match.result" />
              <div class="who">
                <p class="ellipsis" :title="row.label">
                  <bdi dir="ltr">{{ nameOf(row.id, match) }}</bdi>
                </p>
                <p v-if="absenceText(row)" class="note trouble">{{ capitalised(absenceText(row)!) }}</p>
                <p v-for="award in row.awards" :key="award" class="note">★ {{ award }}</p>
              </div>
            </div>
          </th>
          <td>{{ row.kills }}</td>
          <td>{{ row.deaths }}</td>
          <td>{{ row.points }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.squads {
  --mug: 1.35rem;
  flex: 0 1 auto;
  min-height: 4rem;
  padding: 0.3rem 0.5rem;
  overflow-y: auto;
  border: 1px solid var(--line);
  background: var(--panel);
  font: 400 0.9375rem/1.5 var(--font-label);
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th {
  padding: 0;
  font-weight: 400;
  text-align: left;
}

thead th + th,
td {
  width: 2.4rem;
  padding: 0;
  text-align: right;
}

thead th + th {
  color: var(--muted);
  font-size: 0.75rem;
}

tbody th > div {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}

.who {
  min-width: 0;
}

.own,
.note:not(.trouble) {
  color: var(--lamp);
}

.note {
  font-size: 0.75rem;
  line-height: 1.2;
}

/* Beside the story there is room for the names, or for the deaths. */
@media (orientation: landscape) {
  .phone tr > :nth-child(3) {
    display: none;
  }
}
</style>
