<!-- The flavours of the saga's vis and auras that a casting has. A named spell keeps what is ticked for it. -->
<script setup lang="ts">
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { asList, type Values } from '../../ui/form/values'

const values = defineModel<Values>({ required: true })
const saga = useSaga()
const { data: flavours } = useQuery('packs.flavours', () => {
  const { who, spell, technique, form, requisites, about, flavours } = values.value
  const arts = {
    technique: technique || undefined,
    form: form || undefined,
    requisites: asList(requisites).filter(Boolean),
  }
  return { values: { who, spell, ...arts, about, flavours }, at: saga.season }
})

const toggle = (name: string): void => {
  const ticked = (flavours.value ?? []).filter((one) => one.has !== (one.name === name))
  values.value = { ...values.value, flavours: ticked.map((one) => one.name) }
}
</script>

<template>
  <fieldset v-if="flavours?.length" class="field">
    <legend>Flavours of this spell</legend>
    <div class="row">
      <label v-for="{ name, has } in flavours" :key="name" class="check">
        <input type="checkbox" :checked="has" @change="toggle(name)" />
        <span>{{ name }}</span>
      </label>
    </div>
  </fieldset>
</template>
