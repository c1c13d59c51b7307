<!-- The sheet that an older magus would arrive with. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatArts } from '#shared/arts'
import type { MagusPreview } from '#shared/contract/off-stage'
import type { Block } from '#shared/views/sheet'
import { signed } from '#shared/words'
import BlockTable from '../../ui/BlockTable.vue'
import WarningList from '../../ui/WarningList.vue'
import CharacteristicStrip from '../../parts/sheet/CharacteristicStrip.vue'
import { captionOf, fullName } from '../../parts/sheet/heading'
import ScoreList from '../../parts/sheet/ScoreList.vue'

const { preview } = defineProps<{ preview: MagusPreview }>()
const sheet = computed(() => preview.sheet)
const lines = computed(() => {
  const { virtues, flaws, personality, abilities } = sheet.value
  return {
    Virtues: virtues.map(({ name }) => name),
    Flaws: flaws.map(({ name }) => name),
    Personality: personality.map(({ name, score }) => `${name} ${signed(score)}`),
    Abilities: abilities.map(({ name, score, bonus }) => `${name} ${score}${bonus ? signed(bonus) : ''}`),
  }
})
const MADE = ['Talisman', 'Enchanted devices', 'Familiar']
const made = computed(() => sheet.value.blocks.filter(({ title }) => MADE.includes(title)))
const spells = computed((): Block => ({
  title: 'Spells',
  headings: ['Name', 'Level', 'Casting'],
  rows: sheet.value.spells.map((spell) => [spell.name, `${formatArts(spell)} ${spell.level}`, spell.casting]),
  signed: true,
}))
</script>

<template>
  <section class="stack" aria-label="The sheet so far">
    <div class="card stack tight">
      <h2>{{ fullName(sheet) }}</h2>
      <p class="muted">{{ captionOf(sheet) }}</p>
      <WarningList :warnings="preview.warnings" />
      <ScoreList class="arts" :scores="Object.values(sheet.arts)" />
      <p v-for="(items, label) in lines" :key="label">
        <b>{{ label }}:</b> {{ items.join(', ') }}
      </p>
    </div>
    <CharacteristicStrip :sheet />
    <BlockTable v-for="block in made" :key="block.title" :block />
    <BlockTable v-if="preview.career.rows.length" :block="preview.career" />
    <BlockTable :block="spells" />
  </section>
</template>

<style scoped>
.arts {
  columns: 150px 3;
}
</style>
