<!-- A Range, Duration or Target. A Duration that waits is followed by a second one. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import type { SpecialParameter } from '#shared/contract/laboratory'
import { type Parameter, THEN } from '#shared/spell'
import { capitalised } from '#shared/words'

const { kind, standard, special } = defineProps<{
  kind: Parameter
  /** The magnitudes of each. */
  standard: Record<string, number>
  special: readonly SpecialParameter[]
}>()
const model = defineModel<string>()
const id = useId()

const own = computed(() => special.filter((one) => one.kind === kind))
const groups = computed(() =>
  [...new Set(own.value.map(({ needs }) => needs))].map((needs) => ({
    label: needs || 'Special',
    some: own.value.filter((one) => one.needs === needs),
  })),
)
const waits = (name: string): boolean => own.value.some((one) => one.name === name && one.waits)
const parts = computed(() => (model.value ?? '').split(THEN))

const first = computed({
  get: () => parts.value[0] ?? '',
  set: (name) => (model.value = waits(name) ? name + THEN + second.value : name || undefined),
})
const second = computed({
  get: (): string => parts.value[1] ?? 'Momentary',
  set: (name) => (model.value = first.value + THEN + name),
})
const isListed = computed(
  () => Object.hasOwn(standard, first.value) || own.value.some(({ name }) => name === first.value),
)
</script>

<template>
  <div class="field">
    <label :for="id">{{ capitalised(kind) }}</label>
    <select :id v-model="first">
      <option value="" />
      <option v-if="first && !isListed">{{ first }}</option>
      <option v-for="name in Object.keys(standard)" :key="name">{{ name }}</option>
      <optgroup v-for="{ label, some } in groups" :key="label" :label>
        <option v-for="{ name, line } in some" :key="name" :title="line">{{ name }}</option>
      </optgroup>
    </select>
    <select v-if="parts.length > 1 || waits(first)" v-model="second" aria-label="Then lasts">
      <option v-for="name in Object.keys(standard)" :key="name" :value="name">then {{ name }}</option>
    </select>
  </div>
</template>
