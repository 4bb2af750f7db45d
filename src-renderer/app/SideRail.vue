<script setup lang="ts">
import { computed } from 'vue'
import { daily, story } from '../shell/entrances'
import { runCommand } from '../shell/commands'
import { face } from '../shell/face'
import { useCase } from '../solo/store'
import { withKey } from '../shell/key-names'
import { commandItem } from '../shell/menu'
import { useNavigation } from '../shell/navigation'
import { useRail } from '../shell/rail'
import SoundButton from '../shell/SoundButton.vue'
import IconButton from '../ui/IconButton.vue'
import NoirIcon from '../ui/NoirIcon.vue'

const links = computed(() => [
  commandItem('New case', 'plus', 'new-case'),
  ...(face.browser && daily.value ? [daily.value] : []),
  ...(story.value ? [story.value] : []),
  ...(face.lan ? [commandItem('Play together', 'people', 'tables')] : []),
  commandItem('Archive', 'archive', 'archive'),
])

const navigation = useNavigation()
const rail = useRail()
const inHand = useCase()
</script>

<template>
  <aside
    class="side-rail"
    :class="{ blinds: navigation.screen.name !== 'title' && !navigation.colour, folded: rail.folded }"
    aria-label="Precinct"
  >
    <button
      v-if="navigation.screen.name !== 'title'"
      class="logo title"
      title="Title screen"
      :aria-label="rail.folded ? 'Wumpus Noir' : undefined"
      @click="runCommand('title')"
    >
      <template v-if="rail.folded">W<span>N</span></template>
      <template v-else>Wumpus <span>Noir</span></template>
    </button>
    <div class="roster-place"><slot /></div>
    <nav aria-label="Game">
      <template v-if="navigation.screen.name !== 'title'">
        <button
          v-if="inHand.held && navigation.screen.name !== 'case'"
          class="btn quiet link"
          :title="rail.folded ? 'Your case' : undefined"
          @click="inHand.resume()"
        >
          <NoirIcon name="folder" /><span :class="{ 'sr-only': rail.folded }">Your case</span>
        </button>
        <button
          v-for="{ name, icon, enter } in links"
          :key="name"
          class="btn quiet link"
          :title="rail.folded ? name : undefined"
          @click="enter"
        >
          <NoirIcon :name="icon" /><span :class="{ 'sr-only': rail.folded }">{{ name }}</span>
        </button>
      </template>
      <div class="switches">
        <template v-if="navigation.screen.name !== 'title'">
          <IconButton
            icon="help"
            :label="withKey('Instructions', 'instructions')"
            @click="runCommand('instructions')"
          />
          <IconButton icon="settings" label="Change settings" @click="runCommand('settings')" />
        </template>
        <SoundButton />
        <IconButton
          v-if="rail.foldable"
          :icon="rail.folded ? 'onward' : 'back'"
          :label="rail.folded ? 'Widen the rail, to read the roster' : 'Narrow the rail'"
          @click="rail.opened = !rail.opened"
        />
      </div>
    </nav>
  </aside>
</template>

<style scoped>
.side-rail {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  padding: var(--gap);
}

/* Street light through a venetian blind. */
.blinds::before {
  content: '';
  position: absolute;
  inset: 50% 12% 27% 0;
  z-index: -1;
  background:
    linear-gradient(100deg, #0a0b0d00 10%, var(--night)),
    repeating-linear-gradient(#f0b6541c 0 0.55rem, #f0b65400 0.7rem 1.25rem, #f0b6541c 1.4rem);
  transform: skewY(18deg);
}

.logo {
  padding: 0.35rem 0 0.6rem;
  border-bottom: 3px double var(--line);
  font-size: clamp(1.25rem, 1.8vw, 1.6rem);
  line-height: 1;
  text-align: left;
  white-space: nowrap;
}

.logo span,
.logo:hover {
  color: var(--lamp);
}

.roster-place {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

nav {
  display: grid;
}

.link {
  justify-content: start;
  min-height: 1.9rem;
  padding-inline: 0.4rem 0;
  letter-spacing: 0.08em;
  white-space: nowrap;
}

.switches {
  display: flex;
  gap: 0.25rem;
}

.at-title :deep(.lists > ul) {
  background: #0a0b0dd0;
}

.at-title .switches {
  justify-content: end;
}

.folded {
  padding: 0.4rem 0.45rem;
}

.folded::before {
  display: none;
}

.folded .logo {
  padding: 0.6rem 0;
  font-size: 1rem;
  letter-spacing: 0;
}

.folded .link {
  justify-content: center;
  padding: 0;
}

.folded .switches {
  flex-direction: column;
  gap: 0;
}

/* Of the roster only the faces are left. */
.folded :deep(.roster :is(header > :not(button), .lists > :not(ul))),
.folded :deep(.roster .btn:not(.icon-button)) {
  display: none;
}

.folded :deep(.lists) {
  position: relative;
  overflow-x: hidden;
  scrollbar-width: none;
}

@media (width < 54rem), (height < 32rem) {
  .side-rail {
    flex-flow: row wrap;
    align-items: center;
    justify-content: space-between;
    border-top: 1px solid var(--line);
  }

  .blinds::before {
    display: none;
  }

  .logo {
    padding: 0;
    border: 0;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
  }

  .roster-place {
    flex: 1 0 100%;
    order: 1;
    max-height: 9rem;
  }
}
</style>
