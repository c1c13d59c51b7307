<!-- Characteristics, and the scores that age and magic leave. -->
<script setup lang="ts">
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { capitalised } from '#shared/words'
import { useOldEdition } from '../editions/old-edition'
import NumberBox from './NumberBox.vue'
import type { Typed } from './typed'

const typed = defineModel<Typed>({ required: true })
const old = useOldEdition()
</script>

<template>
  <section class="card">
    <h2>Characteristics</h2>
    <div class="figures">
      <table>
        <thead>
          <tr>
            <td />
            <th v-for="name in CHARACTERISTICS" :key="name">{{ capitalised(name) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Score</th>
            <td v-for="name in CHARACTERISTICS" :key="name">
              <NumberBox
                v-model="typed.characteristics[name]"
                :min="-20"
                :max="20"
                :aria-label="CHARACTERISTIC_NAMES[name]"
              />
            </td>
          </tr>
          <tr>
            <th scope="row">Aging Points</th>
            <td v-for="name in CHARACTERISTICS" :key="name">
              <NumberBox
                v-model="typed.agingPoints[name]"
                :max="100"
                :aria-label="`Aging Points in ${CHARACTERISTIC_NAMES[name]}`"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <div v-if="old" class="row">
        <label class="field"
          ><span>Decrepitude</span><NumberBox v-model="typed.decrepitude.score" :max="200"
        /></label>
        <label class="field"
          ><span>Twilight Points</span><NumberBox v-model="typed.warping.extra" :max="1000"
        /></label>
      </div>
      <div v-else class="row">
        <fieldset v-for="worn in ['decrepitude', 'warping'] as const" :key="worn" class="field">
          <legend>{{ capitalised(worn) }}</legend>
          <div class="pair">
            <NumberBox
              v-model="typed[worn].score"
              :max="200"
              :aria-label="`${capitalised(worn)} Score`"
              placeholder="score"
            />
            <NumberBox
              v-model="typed[worn].extra"
              :max="1000"
              :aria-label="`${capitalised(worn)} points toward the next score`"
              placeholder="points"
            />
          </div>
        </fieldset>
        <label class="field"
          ><span>Confidence Points</span><NumberBox v-model="typed.confidencePoints" :max="999"
        /></label>
      </div>
    </div>
  </section>
</template>

<style scoped>
.figures {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 12px 36px;
}
.figures > .row {
  gap: 18px;
  padding-top: 2px;
}
th {
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}
[scope='row'] {
  padding-right: 8px;
  text-align: left;
}
.pair {
  display: flex;
  gap: 4px;
}
</style>
