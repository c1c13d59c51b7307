<script setup lang="ts">
import { computed } from 'vue'
import type { Kind } from '#shared/character'
import type { Grid } from '#shared/views/seasons'
import type { PersonRow } from '#shared/views/sheet'
import { counted } from '#shared/words'
import FigureTile from '../../ui/FigureTile.vue'

const PLURALS: Record<Kind, string> = {
  magus: 'magi',
  apprentice: 'apprentices',
  companion: 'companions',
  grog: 'grogs',
  child: 'children',
  familiar: 'familiars',
  creature: 'creatures',
}

const { people, grid } = defineProps<{ people: readonly PersonRow[]; grid: Grid }>()
const living = computed(() => people.filter(({ alive }) => alive))
const kinds = computed(() =>
  Object.entries(PLURALS).flatMap(([kind, plural]) => {
    const count = living.value.filter((person) => person.kind === kind).length
    return count ? counted(count, kind, plural) : []
  }),
)
</script>

<template>
  <div class="tiles">
    <FigureTile label="People" :figure="living.length" to="/characters">{{ kinds.join(', ') }}</FigureTile>
    <FigureTile
      :label="`Filled in ${grid.year}`"
      :figure="`${grid.filled} of ${counted(grid.seasons, 'season')}`"
      to="/seasons"
    >
      {{ grid.filled < grid.seasons ? 'Fill the rest in the grid, or leave them as gaps' : 'Nobody is idle' }}
    </FigureTile>
    <FigureTile :label="`Clashes in ${grid.year}`" :figure="grid.clashes || 'None'" to="/seasons">
      <span :class="{ warn: grid.clashes }">{{
        grid.clashes ? 'Plans that get in each other’s way' : 'No plan is in another’s way'
      }}</span>
    </FigureTile>
  </div>
</template>
