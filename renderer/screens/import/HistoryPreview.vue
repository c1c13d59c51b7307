<!-- What no hArM file says, as it was guessed. -->
<script setup lang="ts">
import { type Correction, type HistoryReview, type Rounding, ROUNDINGS } from '#shared/contract/imports'
import type { YearOpens } from '#shared/season'
import { valueOf } from './inputs'

const { correction } = defineProps<{ history: HistoryReview; correction: Correction }>()
const emit = defineEmits<{ correct: [correction: Correction] }>()

const setCalendar = (file: string, event: Event): void =>
  emit('correct', {
    ...correction,
    calendars: { ...correction.calendars, [file]: valueOf(event) as YearOpens },
  })
const setRounding = (event: Event): void =>
  emit('correct', { ...correction, rounding: valueOf(event) as Rounding })
</script>

<template>
  <div class="stack tight">
    <p class="muted">hArM’s files do not say these, so they are guessed from the order of the seasons.</p>
    <div class="guesses">
      <label>
        <span class="muted small">Experience with an Affinity</span>
        <select :value="history.rounding" @change="setRounding">
          <option v-for="(label, rounding) in ROUNDINGS" :key="rounding" :value="rounding">
            {{ label }}
          </option>
        </select>
      </label>
      <label v-for="{ file, opens } in history.calendars" :key="file">
        <span class="muted small">Years in {{ file }}</span>
        <select :value="opens" @change="setCalendar(file, $event)">
          <option value="spring">Open in Spring</option>
          <option value="winter">Open in Winter</option>
        </select>
      </label>
    </div>
  </div>
</template>

<style scoped>
.guesses {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 16px;
}
label {
  display: grid;
  gap: 2px;
}
</style>
