<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import { Build } from '#shared/build'
import type { HalfBuilt } from '#shared/contract/creation'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import BuildSteps from './BuildSteps.vue'
import SketchDialog from './SketchDialog.vue'

const saga = useSaga()
const { data, error, reload } = useQuery('builder.open', () => ({ at: saga.season }))
/** Undefined until the saga has said whether one is half built. */
const inHand = shallowRef<HalfBuilt | null>()
watch(data, (opened) => {
  if (inHand.value === undefined && opened) inHand.value = opened.builds[0] ?? null
})
const begin = (template: string): void => {
  const key = crypto.randomUUID()
  inHand.value = { key, build: Build.parse({ template, aging: { seed: key } }) }
}
const leave = async (): Promise<void> => {
  await reload()
  inHand.value = null
}
const captionOf = ({ template, house, role, player }: Build): string =>
  [data.value?.templates.find(({ id }) => id === template)?.label, house || role, player]
    .filter(Boolean)
    .join(' · ')
const sketching = ref(false)
</script>

<template>
  <BuildSteps v-if="inHand && data" :from="inHand" :templates="data.templates" @leave="leave" />
  <template v-else>
    <PageHeader
      title="Build a character"
      caption="Step by step, with the points counted for you. A broken rule warns, and never stops you."
    />
    <ErrorNotice :error />
    <template v-if="data">
      <div class="sorts">
        <button v-for="{ id, label, line } in data.templates" :key="id" class="card" @click="begin(id)">
          <span class="sort">{{ label }}</span>
          <span class="muted">{{ line }}</span>
        </button>
      </div>
      <template v-if="data.builds.length">
        <h2>Half built</h2>
        <div class="sorts">
          <button v-for="one in data.builds" :key="one.key" class="card" @click="inHand = one">
            <span class="sort">{{ one.build.name || 'No name yet' }}</span>
            <span class="muted">{{ captionOf(one.build) }}</span>
          </button>
        </div>
      </template>
      <h2>Without counting points</h2>
      <div class="sorts">
        <button class="card" @click="sketching = true">
          <span class="sort">Sketch</span>
          <span class="muted">A name and three numbers, for someone just met.</span>
        </button>
        <RouterLink class="card" to="/characters/creature">
          <span class="sort">Creature or spirit</span>
          <span class="muted">With Might and powers.</span>
        </RouterLink>
        <RouterLink class="card" to="/characters/new">
          <span class="sort">Existing character</span>
          <span class="muted">Type in a sheet as it stands today.</span>
        </RouterLink>
      </div>
    </template>
  </template>
  <SketchDialog v-if="sketching" @close="sketching = false" />
</template>

<style scoped>
.sorts {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--gap);
}
.card {
  display: flex;
  flex-direction: column;
  gap: 4px;
  color: inherit;
  text-align: left;
  text-decoration: none;
}
.card:hover {
  border-color: var(--accent);
}
.sort {
  font: 500 20px var(--book-face);
  overflow-wrap: anywhere;
}
</style>
