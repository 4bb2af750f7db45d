<script setup lang="ts">
import { computed } from 'vue'
import { useSettings } from '../bridge/settings'
import { daily, story } from '../shell/entrances'
import { commandItem, menuItems, type MenuItem } from '../shell/menu'
import { useNavigation } from '../shell/navigation'
import { useCase } from '../solo/store'
import NoirDialog from '../ui/NoirDialog.vue'
import NoirIcon from '../ui/NoirIcon.vue'

const navigation = useNavigation()
const inHand = useCase()
const settings = useSettings()

const places = computed((): MenuItem[] => [
  ...(inHand.held && navigation.screen.name !== 'case'
    ? [{ name: 'Your case', icon: 'folder', enter: inHand.resume } as const]
    : []),
  ...[daily.value, story.value].filter((entrance) => entrance !== undefined),
  commandItem('New case', 'plus', 'new-case'),
  commandItem('Archive', 'archive', 'archive'),
  commandItem('Help', 'help', 'instructions'),
  commandItem('Settings', 'settings', 'settings'),
  settings.values.muted
    ? commandItem('Sound is off', 'muted', 'toggle-mute')
    : commandItem('Sound is on', 'sound', 'toggle-mute'),
  commandItem('Title screen', 'dodecahedron', 'title'),
])
const groups = computed(() =>
  Object.entries({ Here: menuItems(), Elsewhere: places.value }).filter(([, items]) => items.length > 0),
)

/** A screen's commands wait while a dialog covers it. */
function choose({ enter }: MenuItem) {
  navigation.close()
  enter()
}
</script>

<!-- What the rail offers, on a screen that has no room for one. -->
<template>
  <NoirDialog title="Menu" width="38rem">
    <div class="stack">
      <div v-for="[group, items] in groups" :key="group" class="items" role="group" :aria-label="group">
        <button
          v-for="item in items"
          :key="item.name"
          class="btn"
          :aria-pressed="item.on"
          @click="choose(item)"
        >
          <NoirIcon :name="item.icon" />{{ item.name }}
        </button>
      </div>
    </div>
  </NoirDialog>
</template>

<style scoped>
.items {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  gap: 0.3rem;
}

.items + .items {
  padding-top: 0.75rem;
  border-top: 1px solid var(--line);
}

.btn {
  justify-content: start;
  padding-inline: 0.6em 0.2em;
  border-color: var(--line);
  background: var(--night);
  letter-spacing: 0.05em;
  text-align: left;
}

.icon {
  color: var(--lamp);
}
</style>
