<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { detectiveLives } from '@shared/games/wumpi/story/facts'
import { mustReenter, REENTER } from '@shared/chase/story/facts'
import { canAct } from '@shared/chase/view'
import { shotPrice } from '@shared/games/wumpi/numbers'
import { computed } from 'vue'
import { keysOrTouch } from '../../shell/face'
import { keyName, shortcutsOf } from '../../shell/key-names'
import KeyCap from '../../shell/KeyCap.vue'
import type { ChaseControls } from '../../chase/controls'
import { exitKeyNames } from './lessons'
import TableButtons from '../../match/TableButtons.vue'
import { useLan, useMatch } from '../../match/store'
import AimControls from '../../play/AimControls.vue'
import NoirIcon from '../../ui/NoirIcon.vue'

defineProps<{ controls: ChaseControls }>()

const lan = useLan()
const match = useMatch<WumpiView>()
const me = computed(() => (canAct(match.value) ? match.value.me : null))
const quarry = computed(() => me.value?.senses.some(({ kind }) => kind === 'human' || kind === 'wumpus'))

const bossAdvice = computed(() => {
  if (mustReenter(me.value!)) return REENTER
  if (me.value!.resting) return 'The neighbours know your room.'
  return `Walk in on ${detectiveLives(match.value) ? 'a detective' : 'a weaker boss'} to eat.`
})
</script>

<template>
  <template v-if="me?.species === 'human'">
    <AimControls :aim="controls.moves.aim" />
    <div v-if="!controls.moves.aim.drawn" class="quick" role="group" aria-label="Quick shots">
      <p class="label">{{ quarry ? `Fire, for ${shotPrice(1)}` : 'No target' }}</p>
      <button
        v-for="{ room, exit, commands } in controls.moves.doors"
        :key="exit"
        class="btn"
        :class="quarry ? 'danger' : 'quiet'"
        :aria-label="`Fire into ${room}, for ${shotPrice(1)} energy`"
        :aria-keyshortcuts="commands.map((command) => shortcutsOf(command, 'Shift+')).join(' ')"
        @click="controls.moves.pick(room, { shiftKey: true })"
      >
        {{ room }}<kbd aria-hidden="true">⇧{{ keyName(commands[0]) }}</kbd>
      </button>
    </div>
  </template>
  <template v-else-if="me">
    <button
      class="btn"
      :aria-pressed="me.resting"
      :aria-keyshortcuts="shortcutsOf('rest')"
      @click="controls.rest"
    >
      <NoirIcon name="moon" />Rest<KeyCap command="rest" />
    </button>
    <p class="beside-buttons muted">
      {{ bossAdvice }}
    </p>
  </template>
  <TableButtons v-else-if="match.deserted || !lan.atStake" @leave="controls.leave" />
  <p v-else class="beside-buttons muted">
    {{ keysOrTouch(`Press ${exitKeyNames()}`, 'Tap a door') }} to take an alley.
  </p>
</template>

<style scoped>
.quick {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: end;
  gap: 0.3rem;
}

.quick .label {
  letter-spacing: 0.06em;
  white-space: nowrap;
}

.quick .btn {
  gap: 0.3em;
  width: clamp(3.9rem, 12cqi, 5.5rem);
  padding-inline: 0;
  font-size: 1rem;
  letter-spacing: 0;
}

.quick .quiet {
  border-color: var(--line);
}

.phone .quick {
  flex: 3 1 auto;
  gap: 0.25rem;
}

.phone .quick .label {
  width: 2.8rem;
  letter-spacing: 0;
  text-align: right;
  white-space: normal;
}

.phone .quick .btn {
  flex: 1;
  width: auto;
}
</style>
