<!-- For each Art, a bar as far as the summae teach, and a mark for each magus's score. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ArtCover } from '#shared/contract/books'
import { listed } from '#shared/words'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'

const saga = useSaga()
const { data: cover, error } = useQuery('library.cover', () => ({ at: saga.season }))
const top = computed(
  () =>
    Math.max(
      9,
      ...(cover.value ?? []).flatMap(({ level, magi }) => [level, ...magi.map(({ score }) => score)]),
    ) + 1,
)
const ticks = computed(() => Array.from({ length: Math.floor(top.value / 5) + 1 }, (_, place) => place * 5))
const along = (score: number): string => `${(100 * score) / top.value}%`

/** Magi of one score share a mark. */
const marks = ({ magi }: ArtCover): { score: number; beyond: boolean; text: string; names: string }[] =>
  [...new Set(magi.map(({ score }) => score))].map((score) => {
    const here = magi.filter((magus) => magus.score === score)
    return {
      score,
      beyond: here.some(({ beyond }) => beyond),
      text: here.length > 1 ? `×${here.length}` : (here[0]?.name.slice(0, 2) ?? ''),
      names: `${listed(here.map(({ name }) => name))}: ${score}`,
    }
  })
</script>

<template>
  <ErrorNotice :error />
  <section v-if="cover" class="card">
    <header class="row spread">
      <h2>Cover of the Arts</h2>
      <p class="row muted small">
        <span><span class="swatch tone-books" /> The highest summa</span>
        <span><span class="mark">Aa</span> A magus’s score</span>
        <span><span class="mark beyond">Aa</span> Past every summa</span>
      </p>
    </header>
    <p v-if="!cover[0]?.magi.length" class="muted">
      Add magi under Characters to see their scores against the books.
    </p>
    <DataTable
      label="Cover of the Arts"
      :rows="cover"
      :columns="[
        { label: 'Art', value: (row) => row.art, heads: true },
        { label: 'Summa', value: (row) => row.level, text: (row) => row.level || '–', number: true },
        { label: 'Scores', id: 'scale', width: '56%' },
        {
          label: 'Tractatus',
          value: (row) => row.tractatus,
          text: (row) => row.tractatus || '–',
          number: true,
        },
        {
          label: 'Nothing left for',
          text: ({ gaps, magi }) =>
            gaps.length > 2 && gaps.length === magi.length ? 'Every magus' : listed(gaps),
          class: 'bad',
        },
      ]"
    >
      <template #heading-scale
        ><span class="visually-hidden">Scores</span>
        <div class="track" aria-hidden="true">
          <span v-for="tick in ticks" :key="tick" :style="{ left: along(tick) }">{{ tick }}</span>
        </div></template
      >
      <template #scale="{ row }"
        ><div class="track">
          <div class="bar" :style="{ width: along(row.level) }" />
          <span
            v-for="{ score, beyond, text, names } in marks(row)"
            :key="score"
            class="mark"
            :class="{ beyond }"
            :style="{ left: along(score) }"
            role="img"
            :aria-label="names"
            :title="names"
            >{{ text }}</span
          >
        </div></template
      ></DataTable
    >
  </section>
</template>

<style scoped>
.track {
  position: relative;
  height: 20px;
}
.track > span {
  position: absolute;
  top: 0;
  transform: translateX(-50%);
}
.bar {
  height: 100%;
  border-radius: 3px;
  background: color-mix(in srgb, var(--tone-books) 35%, var(--card));
}
.mark {
  display: inline-block;
  width: 20px;
  border: 1px solid var(--tone-books);
  border-radius: 10px;
  background: var(--raised);
  color: var(--ink);
  font-size: 10px;
  line-height: 18px;
  text-align: center;
}
.mark.beyond {
  border-color: var(--accent-fill);
  background: var(--accent-fill);
  color: #fff;
}
</style>
