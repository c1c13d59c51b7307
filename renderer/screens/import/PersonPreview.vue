<script setup lang="ts">
import { type Kind, KIND_NAMES } from '#shared/character'
import type { Certainty, Correction, PersonReview } from '#shared/contract/imports'
import { signed } from '#shared/words'
import DataTable from '../../ui/DataTable.vue'
import { useCard } from './card'
import { placeOf, valueOf } from './inputs'
import VerdictNote from './VerdictNote.vue'
import UnknownTrait from '../../parts/sheet/UnknownTrait.vue'

const { correction } = defineProps<{ person: PersonReview; correction: Correction; folded?: string }>()
const emit = defineEmits<{ correct: [correction: Correction] }>()
const { pointed } = useCard()
const CERTAINTIES: Record<Certainty, string> = {
  sure: 'Sure. Click to see it in the text',
  doubtful: 'Doubtful. Click to see it in the text',
  unread: 'Could not be read. Click to see it in the text',
}
const set = (change: Correction): void => emit('correct', { ...correction, ...change })
</script>

<template>
  <article class="stack tight" :aria-label="person.name">
    <div class="row">
      <input
        class="name"
        :value="person.name"
        aria-label="Name"
        maxlength="200"
        @change="set({ name: valueOf($event) })"
      />
      <select :value="person.kind" aria-label="Kind" @change="set({ kind: valueOf($event) as Kind })">
        <option v-for="(label, kind) in KIND_NAMES" :key="kind" :value="kind">{{ label }}</option>
      </select>
      <button class="link small nowrap" @click="pointed = { file: person.file, line: person.line }">
        {{ placeOf(person) }}
      </button>
    </div>
    <VerdictNote :verdict="person" />
    <p v-for="{ name, likely } in person.unknown.filter((one) => one.likely.length)" :key="name">
      <b>{{ name }}</b>
      <UnknownTrait :likely @meant="set({ traits: { ...correction.traits, [name]: $event } })" />
    </p>
    <label v-if="person.differs" class="check">
      <input type="checkbox" :checked="correction.replace" @change="set({ replace: !correction.replace })" />
      Bring the sheet in the saga to these figures
    </label>
    <component :is="folded ? 'details' : 'div'">
      <summary v-if="folded">{{ folded }}</summary>
      <dl>
        <template v-for="{ label, values } in person.figures" :key="label">
          <dt class="muted">{{ label }}</dt>
          <dd :class="{ lines: label === 'Spells' }">
            <template v-for="(value, at) in values" :key="at">
              <component
                :is="value.certainty === 'sure' ? 'span' : 'button'"
                :class="['value', value.certainty]"
                :title="CERTAINTIES[value.certainty]"
                @click="pointed = value"
                >{{ value.text }}</component>{{ at < values.length - 1 && label !== 'Spells' ? ', ' : '' }}
            </template>
          </dd>
        </template>
      </dl>
    </component>
    <DataTable
      v-if="person.totals.length"
      class="small"
      label="Totals that differ"
      unfiltered
      :rows="person.totals"
      :columns="[
        { label: 'Totals that differ', value: (row) => row.name },
        { label: 'Printed', text: (row) => signed(row.printed), number: true },
        { label: 'By the rules', text: (row) => signed(row.ours), number: true },
      ]"
    />
    <details v-if="person.notes">
      <summary>Kept in the character’s notes</summary>
      <p class="notes small">{{ person.notes }}</p>
    </details>
    <details v-if="person.secrets">
      <summary>Kept in your own notes on them</summary>
      <p class="notes small">{{ person.secrets }}</p>
    </details>
  </article>
</template>

<style scoped>
article + article {
  padding-top: var(--gap);
  border-top: 1px solid var(--line-strong);
}
.name {
  flex: 1;
  font-weight: 600;
}
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 4px 12px;
}
.notes {
  white-space: pre-line;
}
dd,
.notes {
  overflow-wrap: anywhere;
}
.lines {
  display: grid;
  justify-items: start;
}
.value {
  padding: 0;
  border: 0;
  border-radius: 2px;
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
}
.value:hover {
  background: var(--band);
}
.value.doubtful {
  background: var(--warn-soft);
  text-decoration: underline wavy var(--warn);
}
.value.unread {
  background: var(--accent-soft);
  text-decoration: underline dashed var(--accent);
}
</style>
