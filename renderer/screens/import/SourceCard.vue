<!-- One file or paste: what it was taken for, and what was understood beside its text. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Correction, Source, SourceReview } from '#shared/contract/imports'
import HistoryPreview from './HistoryPreview.vue'
import { placeOf } from './inputs'
import ListPreview from './ListPreview.vue'
import PersonPreview from './PersonPreview.vue'
import SourceText from './SourceText.vue'
import TablePreview from './TablePreview.vue'

const { source, review, summary } = defineProps<{ source: Source; review?: SourceReview; summary?: string }>()
defineEmits<{ remove: []; edit: [text: string]; correct: [part: number, correction: Correction] }>()

const text = computed(() => review?.text ?? ('text' in source ? source.text : ''))
// A table's preview has the source's own cells in it, and needs the whole width.
const tabular = computed(() => review?.parts[0]?.type === 'table')
const asked = ref(false)
const withText = computed(() => text.value && (asked.value || !tabular.value))
</script>

<template>
  <section class="card stack" :aria-label="source.name">
    <div class="row head">
      <h2>{{ summary ?? source.name }}</h2>
      <button v-if="tabular && text" class="button small" :aria-pressed="asked" @click="asked = !asked">
        {{ asked ? 'Hide the text' : 'Show the text' }}
      </button>
      <button class="button small" @click="$emit('remove')">Remove</button>
    </div>
    <div v-if="text || review?.parts.length" :class="{ beside: withText && review, tabular }">
      <SourceText v-if="withText" :text="text" :unread="review?.unread ?? []" @edit="$emit('edit', $event)" />
      <div v-if="review" class="stack">
        <template v-for="(part, at) in review.parts" :key="at">
          <TablePreview
            v-if="part.type === 'table'"
            :table="part"
            :correction="source.corrections?.[at] ?? {}"
            @correct="$emit('correct', at, $event)"
          />
          <ListPreview v-else-if="part.type === 'list'" :list="part" />
          <HistoryPreview
            v-else-if="part.type === 'history'"
            :history="part"
            :correction="source.corrections?.[at] ?? {}"
            @correct="$emit('correct', at, $event)"
          />
          <PersonPreview
            v-else
            :brief="review.parts[0]?.type === 'history'"
            :person="part"
            :correction="source.corrections?.[at] ?? {}"
            @correct="$emit('correct', at, $event)"
          />
        </template>
        <div v-if="review.unread.length" class="stack tight">
          <h3>Not read, and kept as notes in the chronicle</h3>
          <p v-for="(one, at) in review.unread.slice(0, 100)" :key="at" class="unread">
            <span class="muted small nowrap">{{ placeOf(one) }}</span> {{ one.text }}
          </p>
          <p v-if="review.unread.length > 100" class="muted">…and {{ review.unread.length - 100 }} more.</p>
        </div>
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
.beside.tabular {
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
}
.unread {
  overflow-wrap: anywhere;
}
</style>
