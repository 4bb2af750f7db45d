<script setup lang="ts">
import type { Settings } from '@shared/settings'
import { computed, useTemplateRef } from 'vue'
import { sound } from '../../audio/sound'
import { CASE_PAGES } from '../../games'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import NoirDialog from '../../ui/NoirDialog.vue'
import KeySettings from './KeySettings.vue'
import PlayerFields from './PlayerFields.vue'
import { whereKept } from '../../bridge/keeping'
import BackupControls from '../../solo/BackupControls.vue'
import { useCase } from '../../solo/store'
import { face } from '../../shell/face'
import { useNavigation } from '../../shell/navigation'
import { useSettings } from '../../bridge/settings'

const EFFECTS = [
  { value: 'auto', text: 'Auto' },
  { value: 'high', text: 'High' },
  { value: 'medium', text: 'Medium' },
  { value: 'low', text: 'Low' },
] as const
const MOTION = [
  { value: 'system', text: 'System' },
  { value: 'full', text: 'Full' },
  { value: 'reduced', text: 'Reduced' },
] as const

const settings = useSettings()
const navigation = useNavigation()
const inHand = useCase()
const fields = useTemplateRef('fields')

const setting = <Key extends keyof Settings>(key: Key) =>
  computed({ get: () => settings.values[key], set: (value) => settings.change({ [key]: value }) })
const flatMap = setting('flatMap')
const effects = setting('effects')
const motion = setting('motion')
const volume = setting('volume')
const muted = setting('muted')
const music = setting('music')

async function teach() {
  await settings.change({ lessonsStopped: false })
  await inHand.open('case:teach')
}

async function finish() {
  if (!fields.value || (await fields.value.storeName())) navigation.close()
}
</script>

<template>
  <NoirDialog title="Settings" width="62rem">
    <div class="columns">
      <div class="stack">
        <template v-if="!face.browser">
          <h3>On the roster</h3>
          <PlayerFields ref="fields" />
          <p v-if="!settings.values.introduced" class="muted">
            Looking starts once you have signed in on the title screen.
          </p></template
        >
        <template v-for="{ name, switches } in CASE_PAGES.filter((pages) => pages.switches)" :key="name">
          <h3>{{ name }}</h3>
          <label v-for="(text, key) in switches" :key class="tick">
            <input
              type="checkbox"
              :checked="settings.values[key] === true"
              @change="settings.change({ [key]: ($event.target as HTMLInputElement).checked })"
            />{{ text }}
          </label>
        </template>
        <h3>Your progress</h3>
        <BackupControls><p v-if="whereKept" class="kept">{{ whereKept }}</p></BackupControls>
      </div>
      <div class="stack">
        <h3>Picture</h3>
        <label class="tick"><input v-model="flatMap" type="checkbox" />Flat map instead of 3D</label>
        <ChoiceGroup v-model="effects" legend="Effects" :choices="EFFECTS" />
        <ChoiceGroup v-model="motion" legend="Motion" :choices="MOTION" />
        <h3>Sound</h3>
        <label class="field">
          <span class="label">Volume</span>
          <input
            v-model.number="volume"
            type="range"
            min="0"
            max="1"
            step="0.05"
            @change="sound.play('cock')"
          />
        </label>
        <div class="row ticks">
          <label class="tick"><input v-model="music" type="checkbox" />Music</label>
          <label class="tick"><input v-model="muted" type="checkbox" />Mute</label>
        </div>
        <h3>Lessons</h3>
        <button class="btn" @click="teach">Play the first case</button>
      </div>
      <div v-if="!face.phone" class="stack">
        <h3>Keys</h3>
        <KeySettings />
      </div>
    </div>
    <template #actions
      ><button class="btn quiet credits" @click="navigation.open('about')">Credits</button
      ><button class="btn primary" @click="finish">Done</button></template
    >
  </NoirDialog>
</template>

<style scoped>
.columns {
  --choice-width: 3.4rem;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15.5rem, 100%), 1fr));
  gap: 1rem clamp(1rem, 2.2vw, 2rem);
}

h3 {
  padding-bottom: 0.2rem;
  border-bottom: 1px solid var(--line);
  color: var(--accent);
  font: 400 1rem var(--font-label);
  letter-spacing: 0.14em;
  text-transform: uppercase;
}

.stack {
  gap: 0.6rem;
}

.kept {
  font-size: 0.8125rem;
}

.credits {
  margin-right: auto;
}

.ticks {
  gap: 2rem;
}
</style>
