<script setup lang="ts">
import { PopoverContent, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { ref } from 'vue'
import SeasonInput from '../ui/SeasonInput.vue'
import { useCalendar } from '../stores/calendar'
import { useSaga } from '../stores/saga'

const saga = useSaga()
const calendar = useCalendar()
const jumping = ref(false)
const target = ref(saga.season)

const jump = (): void => {
  saga.goTo(target.value)
  jumping.value = false
}
</script>

<template>
  <div class="switch">
    <button class="button" aria-label="Previous season" @click="saga.goTo(saga.season - 1)">‹</button>
    <PopoverRoot v-model:open="jumping" @update:open="target = saga.season">
      <PopoverTrigger
        class="button quiet season"
        :title="`${saga.label(saga.season)}. Go to any season`"
        aria-live="polite"
      >
        {{ calendar.date(saga.season) }}
      </PopoverTrigger>
      <PopoverContent class="popover" align="start" :side-offset="6">
        <form class="row" @submit.prevent="jump">
          <SeasonInput v-model="target" aria-label="Season to go to" />
          <button class="button primary">Go</button>
        </form>
      </PopoverContent>
    </PopoverRoot>
    <button class="button" aria-label="Next season" @click="saga.goTo(saga.season + 1)">›</button>
    <span
      v-if="calendar.era(saga.season)"
      :class="{ crowded: saga.tense !== 'now' }"
      class="era"
      :title="calendar.era(saga.season)"
      >{{ calendar.era(saga.season) }}</span
    >
    <span v-if="saga.tense === 'now'" class="tense muted">now</span>
    <template v-else>
      <b class="tense">{{ saga.tense === 'past' ? 'The past' : 'As planned' }}</b>
      <button class="link" @click="saga.goTo(saga.current)">Back to {{ saga.label(saga.current) }}</button>
    </template>
  </div>
</template>

<style scoped>
.switch {
  display: flex;
  flex: none;
  align-items: center;
  gap: 2px;
}
.switch > :deep(.season) {
  min-width: 116px;
  padding: 0 6px;
  color: var(--ink);
  font: 500 18px var(--book-face);
}
.era {
  max-width: 20vw;
  margin-left: 8px;
  overflow: hidden;
  font: italic 16px var(--book-face);
  text-overflow: ellipsis;
  white-space: nowrap;
}
@media (width < 1250px) {
  .crowded {
    display: none;
  }
}
.tense {
  margin: 0 8px;
}
</style>
