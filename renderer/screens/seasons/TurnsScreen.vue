<!-- Sends the players their turn files, and takes the orders that come back. -->
<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import type { SourceFile } from '#shared/contract/imports'
import type { Taken } from '#shared/contract/turns'
import { counted, listed } from '#shared/words'
import { call } from '../../client'
import { orToast, toastError } from '../../commands'
import { sourceFrom } from '../../parts/import/files'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import { guardUnsaved } from '../../stores/unsaved'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import WarningList from '../../ui/WarningList.vue'
import OrdersGrid from './OrdersGrid.vue'
import TurnFiles from './TurnFiles.vue'

const saga = useSaga()
const picker = useTemplateRef('picker')
const typed = ref('')
const files = shallowRef<SourceFile[]>([])
const picks = ref<Record<string, Taken>>({})

const sources = computed(() => [
  ...files.value,
  ...(typed.value.trim() ? [{ name: 'The text', text: typed.value }] : []),
])
guardUnsaved(() => sources.value.length > 0)
const read = useQuery('orders.read', () => (sources.value.length ? { sources: sources.value } : null))
const given = computed(() =>
  sources.value.length && read.data.value ? { received: read.data.value, picks: picks.value } : null,
)
const { data: review, error, loading } = useQuery('orders.preview', () => given.value)
const orders = computed(() => new Map(review.value?.rows.map((row) => [row.key, row])))
const taken = computed(() => review.value?.rows.filter(({ pick }) => pick !== 'none').length ?? 0)
const canTake = computed(
  () =>
    taken.value ||
    review.value?.dice.some(({ pick }) => pick !== 'none') ||
    (given.value?.received.senders.length && !orders.value.size),
)

const add = async (chosen: FileList | null | undefined): Promise<void> => {
  for (const file of [...(chosen ?? [])]) {
    const source = await sourceFrom(file).catch(toastError)
    if (source) files.value = [...files.value, source]
  }
}
const choose = ({ target }: Event): void => {
  const input = target as HTMLInputElement
  void add(input.files).then(() => (input.value = ''))
}
const drop = (event: DragEvent): void => {
  if (!event.dataTransfer?.files.length) return
  event.preventDefault()
  void add(event.dataTransfer.files)
}
const pickAll = (pick: Taken): void => {
  const all = [...(review.value?.rows ?? []), ...(review.value?.dice ?? [])]
  picks.value = Object.fromEntries(all.map(({ key }) => [key, pick]))
}
const clear = (): void => {
  ;[typed.value, files.value, picks.value] = ['', [], {}]
}
const take = async (): Promise<void> => {
  if (!given.value) return
  const { plans } = await call('orders.commit', given.value).finally(saga.refresh)
  clear()
  useToasts().show(`Took ${counted(plans.length, 'order')}. One Undo takes it back.`)
}
</script>

<template>
  <div class="stack" @dragover.prevent @drop="drop">
    <PageHeader
      title="Players’ turns"
      caption="Each player plans his own seasons in a file, and sends back his orders. These become plans in the Seasons grid."
    >
      <RouterLink class="button" to="/seasons">Back to Seasons</RouterLink>
    </PageHeader>
    <div :class="{ halves: !sources.length }">
      <TurnFiles v-show="!sources.length" />
      <section class="card stack tight">
        <h2>Take orders</h2>
        <textarea
          v-model="typed"
          :rows="sources.length ? 3 : 6"
          aria-label="Orders"
          spellcheck="false"
          :placeholder="`Paste everyone’s orders here, or drop their files. Lines typed by hand work too:\nAurelia, ${saga.label(saga.current)}: read De Igne, or else practice Latin`"
        />
        <div class="row">
          <button class="button" @click="picker?.click()">Choose files…</button>
          <input ref="picker" type="file" multiple hidden aria-label="Files of orders" @change="choose" />
          <button
            v-for="(file, at) in files"
            :key="at"
            class="button small"
            :aria-label="`Remove ${file.name}`"
            @click="files = files.toSpliced(at, 1)"
          >
            {{ file.name }} ×
          </button>
        </div>
      </section>
    </div>
    <ErrorNotice :error="read.error.value ?? error" />
    <template v-if="given && review">
      <p v-if="review.problems.length" class="notice bad" role="alert">{{ review.problems.join('\n') }}</p>
      <WarningList :warnings="review.warnings" />
      <div class="row">
        <h2>{{ counted(review.rows.length, 'order') }}</h2>
        <p role="status">
          <span v-if="review.clashes.length" class="warn"
            >{{ counted(review.clashes.length, 'clash', 'clashes') }}.
          </span>
          <span v-if="review.waiting.length" class="muted"
            >No answer yet from {{ listed(review.waiting) }}.</span
          >
        </p>
        <button class="button push" @click="pickAll('first')">Pick all</button>
        <button class="button" @click="pickAll('none')">Pick none</button>
        <button class="button" @click="clear">Discard</button>
        <button
          class="button primary"
          :disabled="!canTake || loading || read.loading.value"
          @click="orToast(take())"
        >
          Take {{ counted(taken, 'order') }}
        </button>
      </div>
      <div v-if="review.notes.length" class="notice">
        <p v-for="{ player, text } in review.notes" :key="player">
          <b>{{ player }}:</b> {{ text }}
        </p>
      </div>
      <OrdersGrid
        v-for="grid in review.grids"
        :key="grid.year"
        :grid
        :orders
        @pick="(key, pick) => (picks[key] = pick)"
      />
      <label v-for="{ key, label, pick } in review.dice" :key class="check">
        <input
          type="checkbox"
          :checked="pick !== 'none'"
          @change="picks[key] = pick === 'none' ? 'first' : 'none'"
        />
        {{ label }}, for the year’s end
      </label>
    </template>
  </div>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}
.halves textarea {
  flex: 1;
}
</style>
