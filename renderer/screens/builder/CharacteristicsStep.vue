<script setup lang="ts">
import type { BuildPreview } from '#shared/build'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { plain } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'
import NumberBox from '../../parts/sheet/NumberBox.vue'
import type { Choices } from './choices'

defineProps<{ preview: BuildPreview }>()
const bought = defineModel<Choices['characteristics']>({ required: true })
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>Characteristics</h2>
      <span class="muted small">A negative score gives points back</span>
    </header>
    <table class="table">
      <thead>
        <tr>
          <th>Characteristic</th>
          <th>Bought</th>
          <th class="number">Cost</th>
          <th class="number">With Virtues and Flaws</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="key in CHARACTERISTICS" :key>
          <th scope="row">{{ CHARACTERISTIC_NAMES[key] }}</th>
          <td>
            <NumberBox
              v-model="bought[key]"
              :min="-10"
              :max="10"
              :aria-label="CHARACTERISTIC_NAMES[key]"
              placeholder="0"
            />
          </td>
          <td class="number">{{ plain(preview.characteristics[key].cost) }}</td>
          <td class="number"><TotalValue :total="preview.characteristics[key].score" sign /></td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
tbody :is(th, td) {
  padding-block: 3px;
}
</style>
