<!-- One file or paste: what it was taken for, and what was understood beside its text. -->
<script setup lang="ts">
import { computed, nextTick, provide, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Correction, Pointer, Source, SourceReview } from '#shared/contract/imports'
import { capitalised, counted } from '#shared/words'
import { CARD, keyOf } from './card'
import HistoryPreview from './HistoryPreview.vue'
import { placeOf } from './inputs'
import ListPreview from './ListPreview.vue'
import PersonPreview from './PersonPreview.vue'
import SourceChanges from './SourceChanges.vue'
import SourceText from './SourceText.vue'
import TablePreview from './TablePreview.vue'

const { source, review, summary, doubt } = defineProps<{
  source: Source
  review?: SourceReview
  summary?: string
  /** The doubt that she has stepped to, if it is in this source. */
  doubt?: Pointer
}>()
const emit = defineEmits<{ remove: []; change: [source: Source] }>()

const change = (part: Partial<Source>): void => emit('change', { ...source, ...part } as Source)
const correct = (part: number, correction: Correction): void =>
  change({ corrections: { ...source.corrections, [part]: correction } })
const edit = (text: string): void => {
  const { name, mends, secret, neighbour } = source
  emit('change', { name, mends, secret, neighbour, text })
}

const pointed = shallowRef<Pointer>()
provide(CARD, { pointed, choose: (choices) => change({ choices: { ...source.choices, ...choices } }) })

const card = useTemplateRef('card')
watch(
  () => doubt,
  async (place) => {
    pointed.value = place
    if (!place) return
    await nextTick()
    // A doubt within a stat block is shown under the block's own line.
    const all = [...(card.value?.querySelectorAll<HTMLElement>('[data-doubt]') ?? [])]
    const rank = (one: HTMLElement): number => Number(one.dataset.doubt?.split(' ').at(-1))
    const found =
      all.find((one) => one.dataset.doubt === keyOf(place)) ??
      all.findLast((one) => one.closest('article') && rank(one) <= place.line && place.line - rank(one) < 150)
    found?.closest('details')?.setAttribute('open', '')
    const row = found?.closest('tr')?.firstElementChild ?? found
    ;(row ?? card.value)?.scrollIntoView({ block: row ? 'center' : 'nearest' })
    found
      ?.closest('tr, article')
      ?.querySelector<HTMLElement>('.verdict select, input')
      ?.focus({ preventScroll: true })
  },
)

/** Of several sheets or pages, the one that is pointed at. */
const page = computed(
  () => review?.pages?.find(({ file }) => file === pointed.value?.file) ?? review?.pages?.[0],
)
const text = computed(() => page.value?.text ?? review?.text ?? ('text' in source ? source.text : ''))
// A table's preview has the source's own cells in it, and needs the whole width.
const tabular = computed(
  () => !!review?.parts.length && review.parts.every((part) => part.type === 'table' && !part.list),
)
const asked = ref(false)
const withText = computed(() => (text.value || page.value) && (asked.value || !tabular.value))
const wide = computed(() => review?.parts.some(({ type }) => type === 'table'))
</script>

<template>
  <section ref="card" class="card stack" :aria-label="source.name">
    <div class="row head">
      <h2>{{ review?.covenant === undefined ? (summary ?? source.name) : source.name }}</h2>
      <button v-if="tabular && text" class="button small" :aria-pressed="asked" @click="asked = !asked">
        {{ asked ? 'Hide the text' : 'Show the text' }}
      </button>
      <button class="button small" @click="$emit('remove')">Remove</button>
    </div>
    <template v-if="review?.covenant !== undefined">
      <div class="row" role="radiogroup" aria-label="Whose covenant">
        <b>{{ review.covenant || 'This covenant' }} is</b>
        <label v-for="neighbour in [false, true]" :key="`${neighbour}`" class="check">
          <input
            type="radio"
            :checked="!!source.neighbour === neighbour"
            @change="change({ neighbour, corrections: {} })"
          />
          {{ neighbour ? 'a neighbour, off stage' : 'the saga’s own' }}
        </label>
      </div>
      <p class="muted">{{ capitalised(summary?.slice(source.name.length + 2) ?? '') }}</p>
    </template>
    <SourceChanges v-if="review" :review />
    <div v-if="text || review?.parts.length" :class="{ beside: withText && review, wide }">
      <SourceText
        v-if="withText"
        :text
        :file="page?.file"
        :review
        :passages="source.passages ?? []"
        @edit="edit"
        @passages="change({ passages: $event, corrections: {} })"
      />
      <div v-if="review" class="stack">
        <template v-for="(part, at) in review.parts" :key="at">
          <TablePreview
            v-if="part.type === 'table'"
            :table="part"
            :correction="source.corrections?.[at] ?? {}"
            @correct="correct(at, $event)"
          />
          <ListPreview v-else-if="part.type === 'list'" :list="part" />
          <HistoryPreview
            v-else-if="part.type === 'history'"
            :history="part"
            :correction="source.corrections?.[at] ?? {}"
            @correct="correct(at, $event)"
          />
          <PersonPreview
            v-else
            :folded="
              review.parts[0]?.type === 'history'
                ? 'The sheet at the end of the history'
                : review.covenant === undefined
                  ? undefined
                  : 'The sheet'
            "
            :person="part"
            :correction="source.corrections?.[at] ?? {}"
            @correct="correct(at, $event)"
          />
        </template>
        <details v-if="review.unread.length" :open="review.unread.length <= 20">
          <summary>
            {{ counted(review.unread.length, 'other line is', 'other lines are') }} kept as notes in the
            chronicle
          </summary>
          <p v-for="(one, at) in review.unread.slice(0, 100)" :key="at" class="unread" @click="pointed = one">
            <button type="button" class="link small">{{ placeOf(one) }}</button>
            <span v-if="one.secret" class="muted small"> (for you alone)</span>
            {{ one.text }}
          </p>
          <p v-if="review.unread.length > 100" class="muted">…and {{ review.unread.length - 100 }} more.</p>
        </details>
      </div>
    </div>
  </section>
</template>

<style scoped>
.head h2 {
  flex: 1;
}
.beside {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  align-items: start;
  gap: 18px;
}
.beside.wide {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
}
.unread {
  margin-top: 4px;
  overflow-wrap: anywhere;
}
</style>
