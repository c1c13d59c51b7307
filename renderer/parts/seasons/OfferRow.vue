<script setup lang="ts">
import type { Season } from '#shared/season'
import type { Offer } from '#shared/views/seasons'
import { signed } from '#shared/words'
import { useSaga } from '../../stores/saga'

defineProps<{
  offer: Offer
  chosen: boolean
  /** The last season that taking it would fill. */
  until?: Season
}>()
const saga = useSaga()
</script>

<template>
  <div class="offer" role="option" :aria-selected="chosen">
    <div>
      <div class="title" :class="{ muted: offer.gain?.xp === 0 }">{{ offer.title }}</div>
      <div class="muted small">{{ offer.detail }}</div>
      <div v-if="offer.warning" class="warn small"><span aria-hidden="true">⚠︎</span> {{ offer.warning }}</div>
    </div>
    <div class="number">
      <div v-if="offer.gain" class="title">{{ offer.gain.xp ? signed(offer.gain.xp) : '–' }}</div>
      <b v-if="offer.gain && offer.gain.to > offer.gain.from" class="good small">
        {{ offer.gain.from }} → {{ offer.gain.to }}
      </b>
      <div v-if="offer.seasons > 1 && offer.joins === null" class="muted small">
        {{ offer.seasons }} seasons
        <div v-if="until" class="nowrap">to {{ saga.label(until) }}</div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.offer {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding: 5px 8px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
  cursor: pointer;
}
.offer:hover {
  background: var(--band);
}
.offer[aria-selected='true'] {
  background: var(--accent-soft);
}
[aria-selected='true'] .title {
  font-weight: 600;
}
</style>
