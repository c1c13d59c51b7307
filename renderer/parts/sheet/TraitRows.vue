<script setup lang="ts">
import { computed, watch } from 'vue'
import { ARTS, FORMS, REALMS, TECHNIQUES } from '#shared/arts'
import { CHARACTERISTIC_NAMES, type Trait } from '#shared/character'
import { itemOption } from '#shared/options'
import { capitalised } from '#shared/words'
import SearchPicker, { type Option } from '../../ui/SearchPicker.vue'
import { useQuery } from '../../query'
import { useOldEdition } from '../editions/old-edition'
import NumberBox from './NumberBox.vue'
import RowList from './RowList.vue'
import { BRACKET, type TraitRow } from './typed'
import UnknownTrait from './UnknownTrait.vue'

const BLANK: TraitRow = { name: '', kind: 'virtue' }

const { abilities } = defineProps<{ abilities: readonly string[] }>()
const rows = defineModel<TraitRow[]>({ required: true })
const old = useOldEdition()
const { data: traits } = useQuery('rules.traits', () => ({}))

const { data: unknown } = useQuery('rules.unknownTraits', () => ({
  names: rows.value.slice(0, 200).map(({ name }) => name.slice(0, 200)),
}))
const likely = (row: TraitRow): string[] | undefined =>
  row.id ? undefined : (unknown.value?.[rows.value.indexOf(row)] ?? undefined)
const byName = computed(() => new Map(traits.value?.map(({ book, type, ...trait }) => [trait.name, trait])))
const listed = (name: string): Trait | undefined => byName.value.get(name)
const options = computed(() =>
  (traits.value ?? []).map(({ name, kind, size = '', book, type }) => {
    const sort = old.value ? capitalised(kind) : `${capitalised(size)} ${capitalised(kind)}`
    return itemOption({ name, book }, sort, `${sort} ${type}`)
  }),
)

/** What the bracket of a catalogue's name asks for. A bracket of her own asks nothing. */
const asked = ({ name }: TraitRow): string | undefined => listed(name) && BRACKET.exec(name)?.[1]

const answers = (question = ''): Option[] => {
  const lists: Record<string, readonly string[]> = {
    Art: ARTS,
    Form: FORMS,
    Technique: TECHNIQUES,
    Realm: REALMS,
    Ability: abilities,
    Characteristic: Object.values(CHARACTERISTIC_NAMES),
  }
  return (lists[question] ?? []).map((name) => ({ value: name, label: name }))
}

/** She may type a name before the catalogue has come. It is looked up when that does. */
const early = new Set<TraitRow>()
watch(traits, () => {
  for (const row of early) Object.assign(row, listed(row.name))
  early.clear()
})

const rename = (row: TraitRow, name: string): void => {
  if (!traits.value) early.add(row)
  Object.assign(row, { name, choice: '', id: undefined, times: undefined, asks: undefined }, listed(name))
}
</script>

<template>
  <RowList
    v-slot="{ row, number }"
    v-model="rows"
    title="Virtues and Flaws"
    :hint="
      old
        ? 'Type the points of each. Left blank, the 5th edition’s stand in'
        : 'From the saga’s books, or your own'
    "
    :blank="BLANK"
  >
    <SearchPicker
      :model-value="row.name"
      :options
      free
      :aria-label="`Virtue or Flaw ${number}`"
      placeholder="Add a Virtue or Flaw"
      @update:model-value="rename(row, $event)"
    />
    <SearchPicker
      v-if="asked(row)"
      v-model="row.choice"
      :options="answers(asked(row))"
      free
      required
      aria-required="true"
      :aria-label="`Which ${asked(row)}?`"
      :placeholder="`Which ${asked(row)}?`"
    />
    <input
      v-else-if="row.asks"
      v-model="row.choice"
      maxlength="120"
      :aria-label="`${row.name}: ${row.asks}`"
      :placeholder="row.asks"
      :title="row.asks"
    />
    <template v-if="row.name">
      <NumberBox
        v-if="old"
        v-model="row.points"
        :max="20"
        placeholder="points"
        :aria-label="`Points of ${row.name}`"
      />
      <select v-else v-model="row.size" :aria-label="`Size of ${row.name}`">
        <option :value="undefined" />
        <option value="major">Major</option>
        <option value="minor">Minor</option>
        <option value="free">Free</option>
      </select>
      <select v-model="row.kind" :aria-label="`Kind of ${row.name}`">
        <option value="virtue">Virtue</option>
        <option value="flaw">Flaw</option>
      </select>
      <slot :row />
      <UnknownTrait v-if="likely(row)" :likely="likely(row) ?? []" @meant="rename(row, $event)" />
    </template>
  </RowList>
</template>

<style scoped>
.unknown {
  order: 1;
}
</style>
