<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { situationText } from '@shared/games/wumpi/story/facts'
import { mustReenter, senseText, senseKey } from '@shared/chase/story/facts'
import type { Sense } from '@shared/chase/terms'
import { canAct } from '@shared/chase/view'
import { capitalised } from '@shared/base/text'
import { computed } from 'vue'
import ChaseFacts from '../../chase/ChaseFacts.vue'
import type { Moves } from '../../play/moves'
import { ownSeat } from '@shared/lan/story/facts'
import { useLan, useMatch } from '../../match/store'
import type { IconName } from '../../ui/icons'
import NoirIcon from '../../ui/NoirIcon.vue'
import EnergyChart from './EnergyChart.vue'
import EnergyGauge from './EnergyGauge.vue'

defineProps<{ moves: Moves }>()

const ICONS: Record<Sense['kind'], IconName> = { human: 'people', wumpus: 'boss', pit: 'pit', wombat: 'bats' }

const lan = useLan()
const match = useMatch<WumpiView>()
const me = computed(() => (canAct(match.value) ? match.value.me : null))
const own = computed(() => ownSeat(lan.view.id, match.value))

const smells = computed(() => {
  const counts = new Map<string, { kind: Sense['kind']; text: string; count: number }>()
  for (const sense of me.value?.senses ?? []) {
    const text = capitalised(senseText(sense).replace(/^(A|The) /, ''))
    const key = senseKey(sense)
    counts.set(key, { kind: sense.kind, text, count: (counts.get(key)?.count ?? 0) + 1 })
  }
  return counts
})
</script>

<template>
  <ChaseFacts
    :moves
    :situation="situationText({ ...lan.view, match })"
    :what-matters="[me?.resting, me && mustReenter(me), ...smells.keys()]"
  >
    <template v-if="me">
      <div class="fact wide">
        <h2 class="label">Smells</h2>
        <ul v-if="smells.size > 0" class="middle" :class="{ many: smells.size > 2 }">
          <li v-for="[key, { kind, text, count }] in smells" :key :class="kind">
            <NoirIcon :name="ICONS[kind]" />{{ text }}{{ count > 1 ? ` ×${count}` : '' }}
          </li>
        </ul>
        <p v-else class="middle muted">Only the rain</p>
      </div>
      <EnergyGauge :energy="me.energy" />
    </template>
    <EnergyChart v-else-if="match.result" class="fact wide" />
    <div v-else class="fact wide">
      <template v-if="match.phase === 'countdown'">
        <h2 class="label">The match is starting</h2>
        <p class="middle">{{ own ? 'Everybody starts in a room of their own.' : 'You will be watching.' }}</p>
      </template>
      <template v-else>
        <h2 class="label">{{ own ? 'You are out' : 'Watching' }}</h2>
        <p v-if="own" class="middle trouble ellipsis">
          {{ capitalised(own.fate.replace('their', 'your')) }}
        </p>
        <p class="note muted">The map shows everybody a little late, so that nobody can be tipped off.</p>
      </template>
    </div>
  </ChaseFacts>
</template>

<style scoped>
.wide {
  flex: 1;
}

.middle {
  margin: auto 0;
  font: 400 clamp(0.8125rem, 2.5cqi, 1.125rem) / 1.2 var(--font-label);
  letter-spacing: 0.03em;
}

.many {
  font-size: 0.75rem;
  line-height: 1.1;
}

.note {
  margin: auto 0;
  font-size: 0.8125rem;
  line-height: 1.25;
}

li {
  display: flex;
  align-items: center;
  gap: 0.35em;
  color: var(--lamp);
}

.human,
.wumpus {
  color: var(--danger-text);
}

@container (width < 36rem) {
  li {
    letter-spacing: 0;
    white-space: nowrap;
  }

  li svg {
    display: none;
  }
}

.phone .middle {
  font-size: 1rem;
}

.phone ul.middle {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.8rem;
}

.phone ul.many {
  font-size: 0.875rem;
}

.phone li svg {
  display: block;
}
</style>
