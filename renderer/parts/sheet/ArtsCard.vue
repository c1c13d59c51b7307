<script setup lang="ts">
import { ref } from 'vue'
import { ARTS } from '#shared/arts'
import NumberBox from './NumberBox.vue'
import type { Typed } from './typed'

const arts = defineModel<Typed['arts']>({ required: true })
/** Most sheets give scores alone, and then Tab goes from Art to Art. */
const withXp = ref(Object.values(arts.value).some(({ extra }) => extra))
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>Arts</h2>
      <label class="check small"
        ><input v-model="withXp" type="checkbox" />With xp toward the next score</label
      >
    </header>
    <div class="arts">
      <div v-for="art in ARTS" :key="art" class="art">
        <label>
          <span>{{ art }}</span>
          <NumberBox v-model="arts[art].score" :max="200" placeholder="0" />
        </label>
        <NumberBox
          v-if="withXp"
          v-model="arts[art].extra"
          :max="100000"
          fractions
          :aria-label="`xp in ${art}`"
          placeholder="xp"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.arts {
  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(5, auto) / repeat(3, minmax(0, 270px));
  gap: 4px 16px;
}
.art,
.art > label {
  display: flex;
  align-items: center;
  gap: 4px;
}
.art span {
  width: 76px;
}
</style>
