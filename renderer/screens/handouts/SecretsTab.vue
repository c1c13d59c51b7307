<!-- What of one character is kept out of the players' handouts. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import SecretSelect from '../../parts/handouts/SecretSelect.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const lists = computed(() =>
  Object.entries({ Flaws: sheet.flaws, Virtues: sheet.virtues }).filter(([, traits]) => traits.length),
)
</script>

<template>
  <div class="cards">
    <section class="card stack tight">
      <h2>Secrets</h2>
      <label>{{ sheet.name }} <SecretSelect :id="sheet.id" what="person" /></label>
      <label v-if="sheet.facts.offStage">Their sheet <SecretSelect :id="sheet.id" what="sheet" /></label>
      <label>Their notes <SecretSelect :id="sheet.id" what="notes" /></label>
      <p class="muted">
        A player’s handout holds no trace of a secret, and never the GM’s notes. To hide one entry, open it
        from the History tab. <RouterLink to="/handouts">Handouts</RouterLink> shows what each player will
        see.
      </p>
    </section>
    <section v-for="[title, traits] in lists" :key="title" class="card stack tight">
      <h2>Who knows of the {{ title }}</h2>
      <label v-for="{ name, key } in traits" :key>
        {{ name }} <SecretSelect :id="sheet.id" what="trait" :trait-key="key" />
      </label>
    </section>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(350px, 1fr));
  align-items: start;
  gap: var(--gap);
}
label {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 8px;
}
</style>
