<!-- Scores and spells at one or more times, by the heading of each, against the goal. The last has them all. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Standing } from '#shared/views/apprentices'
import DataTable from '../../ui/DataTable.vue'

const { standings } = defineProps<{ standings: Record<string, Standing> }>()
const last = computed(() => Object.values(standings).at(-1))
const scoreIn = ({ scores }: Standing, subject: string): number =>
  scores.find((one) => one.subject === subject)?.score ?? 0
const spellsIn = ({ spells }: Standing, known: boolean): string =>
  spells.flatMap((one) => (one.known === known ? one.name : [])).join(', ')
</script>

<template>
  <div class="stack tight">
    <DataTable
      label="Scores against the goal"
      unfiltered
      :rows="last?.scores ?? []"
      :columns="[
        { label: 'Art or Ability', value: (row) => row.subject },
        ...Object.entries(standings).map(([label, standing]) => ({
          label,
          value: (row: { subject: string }) => scoreIn(standing, row.subject),
          number: true,
        })),
        { label: 'Goal', value: (row) => row.goal, number: true },
      ]"
    >
      <template
        v-for="(standing, heading) in standings"
        :key="heading"
        #[heading]="{ row: { subject, goal } }"
      >
        <span v-if="goal && scoreIn(standing, subject) >= goal" class="good" role="img" aria-label="Reached"
          >✓
        </span>
        {{ scoreIn(standing, subject) }}</template
      ></DataTable
    >
    <p v-for="(standing, heading) in standings" :key="heading">
      <b>Spells {{ heading.toLowerCase() }}:</b> {{ spellsIn(standing, true) || 'none' }}
    </p>
    <p v-if="last && spellsIn(last, false)" class="warn">
      Wanted and not learned: {{ spellsIn(last, false) }}
    </p>
  </div>
</template>
