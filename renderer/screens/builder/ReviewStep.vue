<script setup lang="ts">
import { computed } from 'vue'
import { formatArts } from '#shared/arts'
import type { Build, BuildPreview } from '#shared/build'
import { CHARACTERISTICS, type Trait } from '#shared/character'
import { isMastery, masteryOf } from '#shared/spell'
import { capitalised, signed } from '#shared/words'
import { useOldEdition } from '../../parts/editions/old-edition'

const { build, preview } = defineProps<{ build: Build; preview: BuildPreview }>()

const old = useOldEdition()
const lines = computed(() => {
  const traits = (sort: Trait['kind']): string[] =>
    build.traits.filter(({ kind }) => kind === sort).map(({ name }) => name)
  const scores = (arts: boolean): string[] =>
    preview.scores
      .filter(({ art }) => art === arts)
      .map(({ name, score, extra }) => `${name} ${score}${extra ? ` (${extra})` : ''}`)
  const { score, points } = preview.confidence
  return Object.entries({
    Characteristics: CHARACTERISTICS.map(
      (key) => `${capitalised(key)} ${signed(preview.characteristics[key].score.value)}`,
    ),
    'After aging': preview.aging?.left ?? [],
    Size: [signed(preview.size.value)],
    Confidence: score ? [old.value ? `${score}` : `${score} (${points})`] : [],
    Virtues: [...preview.given, ...traits('virtue')],
    Flaws: traits('flaw'),
    Personality: build.personality.map((one) => `${one.name} ${signed(one.score)}`),
    Abilities: scores(false).filter((one) => !isMastery(one)),
    Arts: scores(true),
    Spells: preview.pools
      .flatMap(({ id }) => build.spells[id] ?? [])
      .map((spell) => `${spell.name} (${formatArts(spell)} ${spell.level})`),
    Mastered: scores(false)
      .filter(isMastery)
      .map((one) => one.replace(masteryOf(''), '')),
    Unspent: preview.budgets.filter(({ left }) => left > 0).map(({ label, left }) => `${label} ${left}`),
  }).filter(([, items]) => items.length)
})
</script>

<template>
  <section class="card stack">
    <dl>
      <template v-for="[label, items] in lines" :key="label">
        <dt class="muted">{{ label }}</dt>
        <dd>{{ items.join(', ') }}</dd>
      </template>
    </dl>
    <p class="muted small">{{ preview.reminders.join(' ') }}</p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px 16px;
}
</style>
