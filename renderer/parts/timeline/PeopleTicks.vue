<!-- Ticks people of the saga. Those off stage are offered once they are sought. The slot goes under them. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Season } from '#shared/season'
import { matches } from '#shared/words'
import { useQuery } from '../../query'

const { at, except = [] } = defineProps<{ label: string; at: Season; except?: readonly string[] }>()
const ticked = defineModel<string[]>({ required: true })
const sought = ref('')
const { data: people } = useQuery('people.list', () => ({ at }))
const offered = computed(() =>
  (people.value ?? []).filter(
    ({ id, name, alive, offStage }) =>
      ticked.value.includes(id) ||
      (alive && !except.includes(id) && (sought.value ? matches(name, sought.value) : !offStage)),
  ),
)
</script>

<template>
  <section v-if="people?.length" class="stack tight" role="group" :aria-label="label">
    <div class="row spread">
      <h3>{{ label }}</h3>
      <input
        v-model="sought"
        type="search"
        aria-label="Find someone"
        placeholder="Find someone, off stage too"
        @keydown.enter.prevent
      />
    </div>
    <div class="people">
      <label v-for="{ id, name } in offered" :key="id" class="check">
        <input v-model="ticked" type="checkbox" :value="id" />{{ name }}
      </label>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.people {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
  gap: 0 8px;
  max-height: 260px;
  padding: 3px;
  overflow-y: auto;
}
input[type='search'] {
  width: 220px;
}
</style>
