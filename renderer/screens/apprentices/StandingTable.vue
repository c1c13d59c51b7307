<!-- Scores and spells at one or more times, by the heading of each, against the goal. The last has them all. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Standing } from '#shared/views/apprentices'

const { standings } = defineProps<{ standings: Record<string, Standing> }>()
const last = computed(() => Object.values(standings).at(-1))
const scoreIn = ({ scores }: Standing, subject: string): number =>
  scores.find((one) => one.subject === subject)?.score ?? 0
const spellsIn = ({ spells }: Standing, known: boolean): string =>
  spells.flatMap((one) => (one.known === known ? one.name : [])).join(', ')
</script>

<template>
  <div class="stack tight">
    <table class="table" aria-label="Scores against the goal">
      <thead>
        <tr>
          <th>Art or Ability</th>
          <th v-for="(_, heading) in standings" :key="heading" class="number">{{ heading }}</th>
          <th class="number">Goal</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ subject, goal } in last?.scores" :key="subject">
          <td>{{ subject }}</td>
          <td v-for="(standing, heading) in standings" :key="heading" class="number">
            <span
              v-if="goal && scoreIn(standing, subject) >= goal"
              class="good"
              role="img"
              aria-label="Reached"
              >✓
            </span>
            {{ scoreIn(standing, subject) }}
          </td>
          <td class="number">{{ goal }}</td>
        </tr>
      </tbody>
    </table>
    <p v-for="(standing, heading) in standings" :key="heading">
      <b>Spells {{ heading.toLowerCase() }}:</b> {{ spellsIn(standing, true) || 'none' }}
    </p>
    <p v-if="last && spellsIn(last, false)" class="warn">
      Wanted and not learned: {{ spellsIn(last, false) }}
    </p>
  </div>
</template>
