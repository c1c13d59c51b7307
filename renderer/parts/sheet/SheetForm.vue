<!-- A whole sheet as a form. The slot takes further buttons and fields for the bar at its foot. -->
<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Season } from '#shared/season'
import { masteryOf } from '#shared/spell'
import AppForm from '../../ui/AppForm.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FieldGroup from '../../ui/form/FieldGroup.vue'
import { useQuery } from '../../query'
import AbilityRows from './AbilityRows.vue'
import ArtsCard from './ArtsCard.vue'
import FiguresCard from './FiguresCard.vue'
import NumberBox from './NumberBox.vue'
import PersonalityRows from './PersonalityRows.vue'
import PowerRows from './PowerRows.vue'
import SpellRows from './SpellRows.vue'
import TraitRows from './TraitRows.vue'
import { FACT_FIELDS, hasArts, type Typed } from './typed'

const { at, submit } = defineProps<{
  at: Season
  action: string
  /** Where Cancel leads. */
  back: string
  /** Is given the value of the button that was pressed, and answers with where to go next, if anywhere. */
  submit: (button: string) => Promise<string | undefined>
}>()
const typed = defineModel<Typed>({ required: true })

const router = useRouter()
const { data: choices } = useQuery('rules.choices', () => ({ at }))
const { data: rules } = useQuery('rules.list', () => ({ at }))
const asking = computed(() =>
  rules.value?.filter(({ id, on, asks }) => asks && (on || id in typed.value.choices)),
)
const abilities = computed(() => choices.value?.abilities ?? [])
const masteries = computed(() => typed.value.spells.flatMap(({ name }) => (name ? masteryOf(name) : [])))
/** Arts that a sheet has cannot be closed again. */
const cameWithArts = typed.value.artsOpened

const name = useTemplateRef('name')
onMounted(() => name.value?.focus())

const send = async (button: string): Promise<void> => {
  const to = await submit(button)
  if (to) await router.push(to)
}
</script>

<template>
  <AppForm v-slot="{ busy, error }" class="stack" :submit="send">
    <section class="card stack">
      <div class="fields">
        <label class="field">
          <span>Name</span>
          <input ref="name" v-model="typed.profile.name" required maxlength="200" autocomplete="off" />
        </label>
        <div class="row ages">
          <label class="field"><span>Age</span><NumberBox v-model="typed.age" :max="5000" /></label>
          <label class="field"
            ><span>Apparent age</span><NumberBox v-model="typed.apparentAge" :max="5000"
          /></label>
        </div>
        <label class="field"
          ><span>Player</span><input v-model="typed.profile.player" maxlength="200"
        /></label>
      </div>
      <FieldGroup v-model="typed.facts" :fields="FACT_FIELDS" :choices optional />
      <label v-if="typed.facts.kind !== 'magus' && !cameWithArts" class="check">
        <input v-model="typed.artsOpened" type="checkbox" />The Hermetic Arts have been opened
      </label>
    </section>
    <FiguresCard v-model="typed" />
    <ArtsCard v-if="hasArts(typed)" v-model="typed.arts" />
    <PowerRows v-if="typed.facts.might || typed.powers.some(({ name }) => name)" v-model="typed.powers" />
    <div class="halves">
      <AbilityRows v-model="typed.abilities" :names="[...new Set([...abilities, ...masteries])]" />
      <TraitRows v-model="typed.traits" :abilities />
      <SpellRows
        v-if="hasArts(typed) || masteries.length"
        v-model="typed.spells"
        :known="choices?.spells ?? []"
      />
      <PersonalityRows v-model="typed.personality" />
    </div>
    <section class="card fields">
      <label v-for="rule in asking" :key="rule.id" class="field">
        <span>{{ rule.asks }}</span>
        <input v-model="typed.choices[rule.id]" maxlength="200" />
        <span class="muted small">For the house rule {{ rule.title }}</span>
      </label>
      <label class="field wide"><span>Notes</span><textarea v-model="typed.profile.notes" rows="4" /></label>
    </section>
    <footer class="stack tight">
      <ErrorNotice :error />
      <div class="row">
        <span class="muted small keys">Enter goes on to the next row. Ctrl+Enter saves.</span>
        <slot name="before" />
        <RouterLink class="button" :to="back">Cancel</RouterLink>
        <button class="button primary" :aria-busy="busy" aria-keyshortcuts="Control+Enter">
          {{ action }}
        </button>
        <slot />
      </div>
    </footer>
  </AppForm>
</template>

<style scoped>
.keys {
  flex: 1;
}
.ages {
  gap: 16px;
}
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(480px, 100%), 1fr));
  align-items: start;
  gap: var(--gap);
}
form :deep(:is(input, select, textarea)) {
  scroll-margin-bottom: 80px;
}
/* It reaches over the page's own padding, to the window's edge. */
footer {
  position: sticky;
  bottom: -32px;
  margin: 0 -24px -32px;
  padding: 10px 24px;
  border-top: 1px solid var(--line);
  background: var(--card);
}
</style>
