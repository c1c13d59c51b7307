<script setup lang="ts">
import { computed, ref } from 'vue'
import { fieldsOf } from '#shared/fields'
import { spellOption } from '#shared/options'
import { Spell } from '#shared/spell'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import SearchPicker from '../../ui/SearchPicker.vue'
import NumberBox from './NumberBox.vue'
import RowList from './RowList.vue'
import { type SpellRow, spellRow } from './typed'

// Requisites are typed with the Arts.
const DETAILS = fieldsOf(Spell)
  .filter(({ rare, key }) => rare && key !== 'requisites')
  .map((field) => ({ ...field, rare: false }))

const { known } = defineProps<{ known: readonly Spell[] }>()
const rows = defineModel<SpellRow[]>({ required: true })
const detailing = ref<SpellRow>()

const byName = computed(() => new Map(known.map((spell) => [spell.name, spell])))
const options = computed(() => [...byName.value.values()].map(spellOption))

const rename = (row: SpellRow, name: string): void => {
  const spell = byName.value.get(name)
  Object.assign(row, { name }, spell && spellRow(spell))
}

const setDetails = (values: Values): void =>
  void Object.assign(detailing.value ?? {}, Object.fromEntries(DETAILS.map(({ key }) => [key, values[key]])))
</script>

<template>
  <RowList
    v-slot="{ row, number }"
    v-model="rows"
    title="Spells"
    hint="Arts as CrIg, or Cr(Re)Au"
    :blank="{ name: '', arts: '' }"
  >
    <SearchPicker
      :model-value="row.name"
      :options
      free
      :aria-label="`Spell ${number}`"
      placeholder="Add a spell"
      @update:model-value="rename(row, $event)"
    />
    <template v-if="row.name">
      <input
        v-model="row.arts"
        class="arts"
        aria-required="true"
        :aria-label="`Arts of ${row.name}`"
        placeholder="Arts"
      />
      <NumberBox
        v-model="row.level"
        :min="1"
        :max="500"
        aria-required="true"
        :aria-label="`Level of ${row.name}`"
        placeholder="level"
      />
      <button
        type="button"
        class="button small"
        :aria-label="`Details of ${row.name}`"
        @click="detailing = row"
      >
        Details
      </button>
      <slot :row />
    </template>
  </RowList>
  <FormDialog
    v-if="detailing"
    :title="detailing.name"
    action="Done"
    :fields="DETAILS"
    :initial="detailing"
    :submit="setDetails"
    @close="detailing = undefined"
  />
</template>

<style scoped>
.arts {
  width: 92px;
}
</style>
