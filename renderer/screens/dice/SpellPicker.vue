<!-- Fills a casting in from a spell that the caster knows, or from one of the library's casting tablets. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import { formatArts } from '#shared/arts'
import type { Roller } from '#shared/contract/casting'
import type { Values } from '../../ui/form/values'
import SearchPicker from '../../ui/SearchPicker.vue'

const { roller } = defineProps<{ roller?: Roller }>()
const values = defineModel<Values>({ required: true })
const id = useId()

const spells = computed(() =>
  (roller?.[values.value.tablet ? 'tablets' : 'spells'] ?? []).map((spell) => ({
    spell,
    value: `${spell.name} ${spell.level}`,
    label: spell.name,
    detail: `${formatArts(spell)} ${spell.level}`,
  })),
)
const picked = computed({
  get: () => {
    const named = spells.value.filter(({ label }) => label === values.value.spell)
    return (named.find(({ spell }) => spell.level === values.value.level) ?? named[0])?.value ?? ''
  },
  set: (chosen) => {
    const spell = spells.value.find(({ value }) => value === chosen)?.spell
    if (!spell) return void (values.value = { ...values.value, spell: undefined })
    const { name, technique, form, level, requisites, focus = false, ritual, attunedTo, harm } = spell
    // What was said of the last spell is not true of this one.
    const { about, flavours, attunement, damage, armour, inflicts, aimed, copies, unwarping, ...rest } =
      values.value
    const method = ritual ? 'ritual' : 'formulaic'
    values.value = {
      ...rest,
      ...harm,
      spell: name,
      technique,
      form,
      level,
      requisites,
      focus,
      attunedTo,
      method,
    }
  },
})
</script>

<template>
  <div v-if="spells.length" class="field">
    <label :for="id">{{ values.tablet ? 'Casting tablet' : 'Known spell' }}</label>
    <SearchPicker
      :id
      v-model="picked"
      :options="spells"
      placeholder="Pick one, or give its Arts and level below"
    />
  </div>
  <p v-else-if="roller && values.tablet" class="muted small">
    The library has no casting tablet. Give the Arts and the level.
  </p>
</template>
