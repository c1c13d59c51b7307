<!-- Works out a spontaneous spell's level from a guideline, and gives it to the casting. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Spell } from '#shared/spell'
import GuidelineFields from '../../parts/spells/GuidelineFields.vue'
import type { Values } from '../../ui/form/values'

const casting = defineModel<Values>({ required: true })
const open = ref(false)

/** A casting keeps only Arts and level, and its own `target` is the one who resists. */
const working = shallowRef<Partial<Spell>>({})
const spell = computed({
  get: (): Partial<Spell> => {
    const { technique, form, level, requisites } = casting.value as Partial<Spell>
    return { ...working.value, technique, form, requisites, level: level || undefined }
  },
  set: ({ technique, form, level, requisites, ...rest }) => {
    working.value = rest
    casting.value = { ...casting.value, level, requisites }
  },
})
</script>

<template>
  <details @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary>Work it out from a guideline</summary>
    <div v-if="open" class="stack">
      <GuidelineFields v-if="spell.technique && spell.form" v-model="spell" use="spontaneous" />
      <p v-else class="muted">Choose a Technique and a Form first.</p>
    </div>
  </details>
</template>

<style scoped>
.stack {
  margin-top: 8px;
}
</style>
