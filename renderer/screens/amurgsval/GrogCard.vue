<!-- One grog of the generator. The model holds what the GM has set; `grog` is what comes of it. -->
<script setup lang="ts">
import { ref } from 'vue'
import { z } from 'zod'
import type { Trait } from '#shared/character'
import type { GrogDraft, WeirdGrog } from '#shared/contract/amurgsval'
import type { Dice } from '#shared/dice'
import { choice, fieldsOf, listedIn, whole } from '#shared/fields'
import { signed } from '#shared/words'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import WarningList from '../../ui/WarningList.vue'
import RollDice from '../../parts/dice/RollDice.vue'
import { useMistypedDice } from '../../ui/mistyped-dice'

const Added = z.object({
  name: listedIn('traits', 'Virtue or Flaw', { free: true }),
  kind: choice(
    'Kind',
    { virtue: 'Virtue', flaw: 'Flaw' },
    { hint: 'For one that is not in the catalogue' },
  ).default('flaw'),
  points: whole('Points', 0, 20, { hint: 'Blank for the catalogue’s' }).optional(),
})

const { grog } = defineProps<{ grog: WeirdGrog }>()
const draft = defineModel<GrogDraft>({ required: true })
defineEmits<{ reroll: []; remove: [] }>()
const mistyped = useMistypedDice()
const adding = ref(false)

const set = (change: Partial<GrogDraft>): void => void (draft.value = { ...draft.value, ...change })
const rename = ({ target }: Event): void => set({ name: (target as HTMLInputElement).value })
/** Another die is another tier, whose traits are drawn afresh. */
const type = (dice: Dice): void => set({ dice, traits: undefined })
const add = (trait: Values): void => set({ traits: [...grog.traits, trait as Trait] })
const price = ({ kind, points = 0 }: Trait): string => signed(kind === 'flaw' ? -points : points)
</script>

<template>
  <section class="card stack tight" :aria-label="grog.name">
    <div class="row">
      <input class="name" :value="grog.name" aria-label="Name" maxlength="200" @change="rename" />
      <button class="button small" @click="$emit('reroll')">Roll again</button>
      <button class="button small quiet" @click="$emit('remove')">Leave out</button>
    </div>
    <RollDice :model-value="draft.dice" :rolls="grog.rolls" @update:model-value="type" />
    <div v-if="!mistyped" class="row spread">
      <h3>{{ grog.tier }}</h3>
      <span class="muted">Rolled {{ grog.weirdness.value }} · {{ grog.points }}</span>
    </div>
    <ul v-if="!mistyped" class="bare-list traits">
      <li v-for="(trait, place) in grog.traits" :key="place" :class="trait.kind">
        {{ trait.name }} <b>{{ price(trait) }}</b>
        <button
          class="link"
          :aria-label="`Remove ${trait.name}`"
          @click="set({ traits: grog.traits.toSpliced(place, 1) })"
        >
          ×
        </button>
      </li>
    </ul>
    <p><button class="link" @click="adding = true">Add a Virtue or Flaw…</button></p>
    <WarningList :warnings="grog.warning ? [grog.warning] : []" />
    <p class="muted small">{{ grog.abilities }}</p>
    <FormDialog
      v-if="adding"
      :title="`A Virtue or Flaw for ${grog.name}`"
      action="Add"
      :fields="fieldsOf(Added)"
      :submit="add"
      @close="adding = false"
    />
  </section>
</template>

<style scoped>
.name {
  flex: 1;
  min-width: 0;
  font-weight: 600;
}
.traits {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
.traits > li {
  padding: 2px 6px;
  border-radius: 4px;
  background: var(--band);
}
.traits > .flaw {
  background: var(--accent-soft);
}
.traits button {
  padding: 0 4px;
  text-decoration: none;
}
</style>
