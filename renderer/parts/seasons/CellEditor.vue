<!-- The box in which a season is typed, with its offers. It takes the focus as it appears. -->
<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui'
import { computed, onBeforeUnmount, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import type { Season } from '#shared/season'
import type { Offer } from '#shared/views/seasons'
import { call } from '../../client'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { MOST_SEASONS } from './filling'
import { halfTyped, keepHalfTyped } from './half-typed'
import OfferRow from './OfferRow.vue'

/** Where the cursor goes afterwards; with `Form`, the offer opens in the activity dialog. */
export type Then = 'Next' | 'Previous' | 'Stay' | 'Form'

const { who, season, label, start, runsOn } = defineProps<{
  who: string
  season: Season
  label: string
  start: string
  verbs: readonly string[]
  /** Whether longer work is also planned for the seasons that follow. */
  runsOn?: boolean
}>()
const emit = defineEmits<{
  take: [find: () => Promise<Offer | undefined>, then: Then]
  leave: [then: Then]
  blur: []
}>()

/** A phone has room for only these. The others can be typed. */
const USUAL_VERBS = ['read', 'study', 'practice', 'taught', 'teach', 'invent', 'lab', 'write', 'work']

const id = useId()
const input = useTemplateRef('input')
const text = ref(start || halfTyped(label))
const { data, error, loading } = useQuery('seasons.offers', () => ({ who, season, text: text.value }))
const offers = computed(() => data.value?.offers ?? [])
const blank = computed(() => !text.value.trim())

/** In an empty box no offer is chosen until she moves to one. */
const chosen = ref(-1)
watch(text, () => (chosen.value = blank.value ? -1 : 0), { immediate: true, flush: 'sync' })
onMounted(() => {
  input.value?.focus()
  if (!start) input.value?.select()
})

let isTaken = false
onBeforeUnmount(() => keepHalfTyped(label, isTaken ? '' : text.value))
const hand = (find: () => Promise<Offer | undefined>, then: Then): void => {
  isTaken = true
  emit('take', find, then)
}

const longest = computed(() =>
  Math.min(MOST_SEASONS, Math.max(1, ...offers.value.map(({ seasons }) => seasons))),
)
const { data: free } = useQuery('seasons.free', () =>
  runsOn && longest.value > 1 ? { who, after: season, count: longest.value - 1 } : null,
)

const move = (by: number): void => {
  chosen.value = Math.max(0, Math.min(chosen.value + by, offers.value.length - 1))
  document.getElementById(`${id}-${chosen.value}`)?.scrollIntoView({ block: 'nearest' })
}

/** The list on show may be for fewer letters than she has typed, so the offer is asked for afresh. */
const take = (then: Then): void => {
  const asked = { who, season, text: text.value }
  const place = chosen.value
  hand(async () => (place < 0 ? undefined : (await call('seasons.offers', asked)).offers[place]), then)
}

const enter = ({ shiftKey, isComposing }: KeyboardEvent): void => {
  if (!isComposing) take(shiftKey || chosen.value < 0 ? 'Form' : 'Next')
}
const tab = ({ shiftKey }: KeyboardEvent): void => {
  const then = shiftKey ? 'Previous' : 'Next'
  if (chosen.value < 0) emit('leave', then)
  else take(then)
}
/** Looking at another window, such as a player's message, keeps what was typed. */
const blur = (): void => {
  if (document.hasFocus() && input.value) emit('blur')
}
</script>

<template>
  <PopoverRoot open>
    <PopoverAnchor class="cell-editor">
      <input
        ref="input"
        v-model="text"
        role="combobox"
        aria-expanded="true"
        aria-autocomplete="list"
        :aria-controls="id"
        :aria-activedescendant="offers[chosen] && `${id}-${chosen}`"
        :aria-label="label"
        placeholder="read, teach, work…"
        maxlength="200"
        autocomplete="off"
        spellcheck="false"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
        @keydown.enter.prevent="enter"
        @keydown.tab.prevent.stop="tab"
        @keydown.esc.prevent.stop="emit('leave', 'Stay')"
        @blur="blur"
      />
    </PopoverAnchor>
    <PopoverPortal>
      <PopoverContent
        class="popover offers"
        align="start"
        :side-offset="6"
        :collision-padding="12"
        aria-label="Offers"
        @open-auto-focus.prevent
        @close-auto-focus.prevent
        @mousedown.prevent
      >
        <div v-if="blank" class="verbs" role="group" aria-label="Verbs">
          <button
            v-for="verb in new Set([...verbs, 'lab'].sort())"
            :key="verb"
            class="button small"
            :class="{ rare: !USUAL_VERBS.includes(verb) }"
            tabindex="-1"
            @click="text = `${verb} `"
          >
            {{ verb }}
          </button>
        </div>
        <ErrorNotice :error />
        <p v-if="offers.length" class="edge muted">
          <b>{{ data?.heading }}</b> <b>xp</b>
        </p>
        <div :id class="list" role="listbox" :aria-label="data?.heading ?? label" :aria-busy="loading">
          <OfferRow
            v-for="(offer, place) in offers"
            :id="`${id}-${place}`"
            :key="place"
            :offer
            :until="free?.[Math.min(offer.seasons, MOST_SEASONS) - 2]"
            :chosen="place === chosen"
            @click="hand(async () => offer, 'Next')"
          />
        </div>
        <p class="edge muted">
          <span class="keys">Enter takes it · Shift Enter opens it</span>
          <button class="link" tabindex="-1" @click="take('Form')">Open the form…</button>
        </p>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.cell-editor input {
  display: block;
  width: 100%;
  height: 44px;
}
.offers {
  display: flex;
  flex-direction: column;
  width: min(400px, 100vw - 24px);
  max-height: min(440px, var(--reka-popover-content-available-height));
  padding: 6px 8px;
}
.offers .verbs {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  padding: 4px 4px 8px;
}
.offers .edge {
  display: flex;
  justify-content: space-between;
  gap: 12px;
  padding: 5px 8px;
  font-size: 11.5px;
}
.offers .list {
  overflow-y: auto;
  border-top: 1px solid var(--line);
}
@media (width < 700px) {
  .offers .rare {
    display: none;
  }
}
@media (hover: none) {
  .offers .keys {
    visibility: hidden;
  }
}
</style>
