<!-- What a part of a life asks besides its points. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { BuildPreview, Step } from '#shared/build'
import SearchPicker from '../../ui/SearchPicker.vue'
import NumberBox from '../../parts/sheet/NumberBox.vue'
import { useOldEdition } from '../../parts/editions/old-edition'
import type { Choices } from './choices'

const YEARS_AFTER = [
  ['yearsAfter', 'Years since the Gauntlet', 500],
  ['labYears', 'Of those, whole years in the laboratory', 500],
  ['labSeasons', 'Other seasons in the laboratory', 2000],
  ['warpingPoints', 'Warping Points', 5000],
  ['longevity', 'Longevity Ritual bonus', 99],
] as const
const OLD_LABELS: Record<string, string> = {
  warpingPoints: 'Twilight Points from episodes',
  longevity: 'Longevity Potion bonus',
}

const { preview } = defineProps<{ step: Step; preview: BuildPreview }>()
const choices = defineModel<Choices>({ required: true })
const old = useOldEdition()
const languages = computed(() => preview.languages.map((name) => ({ value: name, label: name })))
</script>

<template>
  <section v-if="step === 'childhood'" class="card fields">
    <label class="field">
      <span>Native language</span>
      <SearchPicker v-model="choices.language" :options="languages" free maxlength="200" />
    </label>
  </section>
  <section v-else-if="step === 'after'" class="card fields">
    <label v-for="[key, label, max] in YEARS_AFTER" :key class="field">
      <span>{{ (old && OLD_LABELS[key]) || label }}</span>
      <NumberBox v-model="choices[key]" :max placeholder="0" />
    </label>
  </section>
</template>

<style scoped>
.fields {
  align-items: end;
}
</style>
