<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { RuleView } from '#shared/contract/rules'
import ErrorNotice from '../../components/ErrorNotice.vue'
import PageHeader from '../../components/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import RuleRow from './RuleRow.vue'
import SwitchDialog from './SwitchDialog.vue'

const EDITIONS = { 5: '5th', 4: '4th', 3: '3rd' }

const saga = useSaga()
const { data: all, error } = useQuery('rules.list', () => ({ at: saga.season }))
const switching = shallowRef<{ title: string; rules: RuleView[]; on: boolean }>()

const packs = computed(() =>
  [...new Map(all.value?.map(({ pack }) => [pack.id, pack])).values()].map((pack) => {
    const rules = all.value?.filter((rule) => rule.pack.id === pack.id) ?? []
    return { ...pack, rules, on: rules.filter(({ on }) => on), off: rules.filter(({ on }) => !on) }
  }),
)
const caption = computed(
  () =>
    all.value &&
    `${EDITIONS[saga.status?.edition ?? 5]} edition · ${all.value.filter(({ on }) => on).length} of ${all.value.length} house rules in force in ${saga.label(saga.season)}`,
)
</script>

<template>
  <PageHeader title="House rules" :caption />
  <ErrorNotice :error />
  <section v-for="{ id, title, credit, rules, on, off } in packs" :key="id" class="card">
    <header class="row spread">
      <div>
        <h2>{{ title }}</h2>
        <p class="muted">{{ credit }}</p>
      </div>
      <div class="row">
        <button v-if="off.length" class="button quiet" @click="switching = { title, rules: off, on: true }">
          All on…
        </button>
        <button v-if="on.length" class="button quiet" @click="switching = { title, rules: on, on: false }">
          All off…
        </button>
      </div>
    </header>
    <RuleRow
      v-for="rule in rules"
      :key="rule.id"
      :rule
      @on="switching = { title: rule.title, rules: [rule], on: true }"
      @off="switching = { title: rule.title, rules: [rule], on: false }"
    />
  </section>
  <SwitchDialog v-if="switching" v-bind="switching" @close="switching = undefined" />
</template>
