<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Field } from '#shared/fields'
import { OWN, type RuleView } from '#shared/contract/workshop'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import EditionTab from './EditionTab.vue'
import NewRuleCard from './NewRuleCard.vue'
import RuleRow from './RuleRow.vue'
import RulesFiles from './RulesFiles.vue'
import SwitchDialog, { type Switching } from './SwitchDialog.vue'

const EDITIONS = { 5: '5th', 4: '4th', 3: '3rd' }
const EDITION = 'edition'

const { pack } = defineProps<{ pack?: string }>()
const saga = useSaga()
const { data: all, error } = useQuery('rules.list', () => ({ at: saga.season }))
const switching = shallowRef<Switching>()

const packs = computed(() =>
  [
    {
      id: OWN,
      title: 'Your own',
      credit: 'Made in forms, for this saga. Repealed ones stay here to be taken up again.',
    },
    ...new Map(
      all.value?.flatMap((rule) => (rule.pack.id === OWN ? [] : [[rule.pack.id, rule.pack]])),
    ).values(),
  ].map((one) => {
    const rules = all.value?.filter((rule) => rule.pack.id === one.id) ?? []
    const off = rules.filter(({ on, optional, unusable }) => !on && !optional && !unusable)
    return { ...one, rules, on: rules.filter(({ on }) => on), off }
  }),
)
const shown = computed(() => packs.value.find(({ id }) => id === (pack || OWN)))
const { data: examples } = useQuery('rules.examples', () => ({ pack: pack || OWN, at: saga.season }))
const caption = computed(
  () =>
    all.value &&
    `${EDITIONS[saga.status?.edition ?? 5]} edition · ${all.value.filter(({ on }) => on).length} of ${all.value.length} house rules in force in ${saga.label(saga.season)}`,
)
const ids = (rules: readonly { id: string }[]): string[] => rules.map(({ id }) => id)
const needed = (rules: readonly RuleView[]): Field[] =>
  rules.flatMap(({ fields, needs }) => fields.filter(({ key }) => key === needs))
</script>

<template>
  <PageHeader title="House rules" :caption><RulesFiles /></PageHeader>
  <ErrorNotice :error />
  <nav class="tabs" aria-label="Packs">
    <RouterLink
      v-for="{ id, title, on } in packs"
      :key="id"
      :to="`/house-rules/${id}`"
      :aria-current="id === shown?.id ? 'page' : undefined"
      replace
    >
      {{ title }}<template v-if="on.length"> · {{ on.length }} on</template>
    </RouterLink>
    <RouterLink :to="`/house-rules/${EDITION}`" :aria-current="pack === EDITION ? 'page' : undefined" replace
      >Edition</RouterLink
    >
  </nav>
  <EditionTab v-if="pack === EDITION" @edit="switching = $event" />
  <NewRuleCard v-if="shown?.id === OWN" @choose="switching = $event" />
  <section v-if="shown?.rules.length" class="card">
    <header class="row spread">
      <div class="pack">
        <h2>{{ shown.title }}</h2>
        <p class="muted">{{ shown.credit }}</p>
      </div>
      <div class="row">
        <button
          v-if="shown.off.length"
          class="button"
          @click="switching = { title: shown.title, on: ids(shown.off), fields: needed(shown.off) }"
        >
          All on…
        </button>
        <button
          v-if="shown.on.length"
          class="button"
          @click="switching = { title: shown.title, off: ids(shown.on) }"
        >
          All off…
        </button>
      </div>
    </header>
    <RuleRow
      v-for="rule in shown.rules"
      :key="rule.id"
      :rule
      :example="examples?.[rule.id]"
      @on="
        switching = {
          title: rule.title,
          on: [rule.id],
          fields: rule.fields,
          settings: rule.settings,
          changing: rule.on,
        }
      "
      @off="switching = { title: rule.title, off: [rule.id] }"
    />
  </section>
  <SwitchDialog v-if="switching" :switching @close="switching = undefined" />
</template>

<style scoped>
.pack {
  flex: 1;
}
</style>
