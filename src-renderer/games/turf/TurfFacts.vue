<script setup lang="ts">
import type { TurfView } from '@shared/games/turf/view'
import { canAct } from '@shared/chase/view'
import { nameOf } from '@shared/lan/story/facts'
import { deathText, scoreText, situationText } from '@shared/games/turf/story/facts'
import { computed } from 'vue'
import { face } from '../../shell/face'
import { shortcutsOf } from '../../shell/key-names'
import KeyCap from '../../shell/KeyCap.vue'
import { useLan, useMatch } from '../../match/store'
import ChaseFacts from '../../chase/ChaseFacts.vue'
import FireButtons from './FireButtons.vue'
import type { Picture } from '../../chase/map/picture'
import type { TurfControls } from './turf-controls'

const { controls, picture, clock } = defineProps<{
  controls: TurfControls
  picture: Picture
  clock: number
}>()

const lan = useLan()
const match = useMatch<TurfView>()
const own = computed(() => match.value.turf!.own)
const me = computed(() => (canAct(match.value) ? match.value.me : null))
const lead = computed(() => clock < (own.value?.leadUntil ?? 0))
const atShop = computed(() => picture.shops.some(({ room, paid }) => room === me.value?.room && !paid))
const company = computed(() => me.value?.senses.some(({ where }) => where === 'here'))
</script>

<template>
  <ChaseFacts
    :moves="controls.moves"
    :situation="situationText({ ...lan.view, match })"
    :what-matters="[picture.suspects.map(({ room }) => room), picture.noises.at(-1)?.at]"
    @mark="controls.point"
  >
    <template v-if="me">
      <div v-if="me.species === 'human'" class="fact wide">
        <h2 class="label" :class="{ trouble: lead }">{{ lead ? 'A lead: you may fire' : 'No lead' }}</h2>
        <FireButtons
          v-if="lead && (controls.targets().length > 0 || (face.phone && !company))"
          :controls
          :picture
        />
        <p v-else class="muted">
          {{
            company
              ? 'A boss is in here with you. Watch which door he takes.'
              : lead
                ? 'Shift-click a room up to two alleys off.'
                : 'You need a smell or an alarm.'
          }}
        </p>
      </div>
      <div v-else class="fact wide">
        <h2 class="label">
          {{ own?.collecting ? 'Collecting' : atShop ? 'A shop' : 'No shop to collect at' }}
        </h2>
        <p v-if="company" class="trouble">A detective is in here. Leave and come back to eat.</p>
        <div v-else class="deeds">
          <button
            class="btn"
            :class="{ primary: atShop }"
            :disabled="!atShop || own?.collecting"
            :aria-keyshortcuts="shortcutsOf('draw')"
            @click="controls.collect"
          >
            Collect<KeyCap command="draw" />
          </button>
        </div>
      </div>
    </template>
    <div v-else class="fact wide">
      <template v-if="match.result">
        <h2 class="label">{{ scoreText(match.turf!.score) }}</h2>
        <p class="verdict">{{ match.resultText }}</p>
      </template>
      <template v-else-if="own?.death">
        <h2 class="label trouble ellipsis">
          {{ own.death.flight.length > 0 ? 'Shot' : 'Eaten' }} by
          {{ nameOf(match.players[own.death.killer]!.id, match) }}
        </h2>
        <p>{{ deathText(own.death) }}</p>
      </template>
      <template v-else-if="match.phase === 'countdown'">
        <h2 class="label">The match is starting</h2>
        <p>Police against the mob. The higher score wins.</p>
      </template>
      <template v-else>
        <h2 class="label">Watching</h2>
        <p class="muted">The map shows everybody a little late, so that nobody can be tipped off.</p>
      </template>
    </div>
  </ChaseFacts>
</template>

<style scoped>
.wide {
  flex: 1;
}

p {
  margin: auto 0;
  font-size: 0.875rem;
  line-height: 1.25;
}

.deeds {
  display: flex;
  flex: 1;
  gap: 0.3rem;
}

.deeds .btn {
  flex: 0 1 9rem;
  min-width: 0;
  padding-inline: 0.2rem;
  letter-spacing: 0.04em;
}

.phone .deeds .btn {
  flex: 1;
  white-space: nowrap;
}

.phone .verdict {
  color: var(--lamp);
  font: 2rem/1.1 var(--font-title);
  text-align: center;
}
</style>
