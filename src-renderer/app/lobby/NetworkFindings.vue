<script setup lang="ts">
import type { Diagnostics, Finding } from '@shared/lan/network/status'
import { ref } from 'vue'

type Platform = Diagnostics['platform']

const { platform } = defineProps<{ findings: readonly Finding[]; platform: Platform }>()

const SYSTEMS: Record<Platform, string> = { windows: 'Windows', macos: 'macOS', linux: 'Linux' }
const HEADLINES: Record<Finding['cause'], string> = {
  off: 'Not looking for players',
  'no-network': 'No network',
  'port-taken': 'The port is taken',
  'one-way': 'Heard one way only',
  'broadcast-only': 'Only broadcasts get through',
  'other-version': 'Another version',
  'other-passphrase': 'Another passphrase',
  unanswered: 'No answer',
  adapter: 'Trouble with an adapter',
  nobody: 'Nobody there',
  lossy: 'Packets are being lost',
  fine: 'All is well',
}

/** The machine at fault is as often the friend's, so the other systems' remedies are a click away. */
const system = ref(platform)
</script>

<template>
  <ul class="stack" aria-label="Findings">
    <li v-for="{ cause, text, remedy } in findings" :key="cause + text" :class="cause" :data-cause="cause">
      <h3>{{ HEADLINES[cause] }}</h3>
      <p>{{ text }}</p>
      <template v-if="remedy">
        <div
          v-if="new Set(Object.values(remedy)).size > 1"
          class="row"
          role="group"
          aria-label="The remedy for"
        >
          <span class="label" aria-hidden="true">What to do on</span>
          <button
            v-for="(name, key) in SYSTEMS"
            :key
            class="btn small quiet"
            :aria-pressed="system === key"
            @click="system = key"
          >
            {{ name }}
          </button>
        </div>
        <p class="remedy">{{ remedy[system] }}</p>
      </template>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: grid;
  gap: 0.3rem;
  padding: 0.6rem 0.8rem;
  border-left: 4px solid var(--lamp);
  background: var(--raised);
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}

.fine {
  border-color: var(--text);
}

.port-taken {
  border-color: var(--danger);
}

h3 {
  font: 500 1.0625rem/1.3 var(--font-label);
  letter-spacing: 0.06em;
}

.remedy {
  user-select: text;
}
</style>
