<script setup lang="ts">
import NoirDialog from '../ui/NoirDialog.vue'
import { useSettings } from '../bridge/settings'

const CREDITS = [
  ['From the game by', 'Gregory Yob', 'Hunt the Wumpus, and the caves of Wumpus 2'],
  ['After the story by', 'Jessica Lloyd', 'Wumpus Noir: Detective Hunter, Yobtown and its lost colour'],
  ['With rules by', 'Dan Gookin', 'right, left and back'],
  ['Matches after', 'Hunt the Wumpi', 'from EECS 489 at the University of Michigan'],
]

const settings = useSettings()
</script>

<template>
  <NoirDialog title="Credits" paper>
    <div class="stack credits">
      <div v-for="[role, name, work] in CREDITS" :key="name">
        <p class="label">{{ role }}</p>
        <p class="title">{{ name }}</p>
        <p>{{ work }}</p>
      </div>
      <p class="muted">
        Wumpus Noir {{ settings.version }}, under the MIT licence. Built with Electron, Vue and three.js. Set
        in Limelight, Oswald, Special Elite and Courier Prime.
      </p>
    </div>
  </NoirDialog>
</template>

<style scoped>
.credits {
  gap: 1rem;
  font-size: 0.8125rem;
  text-align: center;
}

.title {
  font-size: 1.4rem;
}
</style>
