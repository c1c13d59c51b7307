<!-- Restores a backup of `file`, or without one, of any saga on this computer or in a folder that she names. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Folder } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { call } from '../../client'
import { orToast } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useToasts } from '../../stores/toasts'
import FolderButton from '../../welcome/FolderButton.vue'
import { useOpening } from '../../welcome/opening'
import { fileNameFor, fileNameIn, pathIn } from '../../welcome/paths'
import BackupTable from './BackupTable.vue'
import { when } from './when'

const props = defineProps<{ file?: string; why?: string; backup?: string }>()
const opening = useOpening()
const source = ref<string>()
const {
  data: found,
  error,
  loading,
} = useQuery('backups.list', () => (source.value ? { folder: source.value } : { file: props.file }))

const seriesId = ref<string>()
const series = computed(() => found.value?.find(({ id }) => id === seriesId.value) ?? found.value?.[0])
const hasNamesake = (id: string, name: string): boolean =>
  Boolean(found.value?.some((other) => other.name === name && other.id !== id))
const chosen = ref<string>()
watch(
  series,
  (now) => {
    seriesId.value = now?.id
    const sound = now?.backups.filter(({ fault }) => !fault).map(({ path }) => path) ?? []
    chosen.value =
      [chosen.value, props.backup, props.file].find((path) => path && sound.includes(path)) ?? sound[0]
  },
  { immediate: true },
)

const { data: home } = useQuery('files.browse', () => ({}))
const elsewhere = ref<Folder>()
/** Backups from a stick take the place of the damaged file, if they are of a saga of its name. */
const isOfFile = computed(() => fileNameIn(props.file ?? '') === `${series.value?.name}.saga`)
const to = computed(() => {
  const own = series.value?.original ?? (isOfFile.value ? props.file : undefined)
  if (own && !elsewhere.value) return own
  const folder = elsewhere.value ?? home.value
  return folder && series.value && pathIn(folder, `${fileNameFor(series.value.name)}.saga`)
})
const keepThere = ref(true)

const lookIn = async (path: string): Promise<void> => {
  source.value = (await call('files.browse', { path })).path
}
const keepIn = async (path: string): Promise<void> => {
  elsewhere.value = await call('files.browse', { path })
}

const restore = async (): Promise<void> => {
  if (!chosen.value || !to.value) throw new Refusal('There is no sound backup here. Look in another folder.')
  const shelf = keepThere.value && source.value && series.value?.folder
  const { setAside } = await opening.enter('backups.restore', { backup: chosen.value, to: to.value })
  if (setAside) useToasts().show(`The file that was there is now ${setAside}`, 'warning')
  if (shelf) await orToast(call('backups.setFolder', { path: shelf }))
}
</script>

<template>
  <AppDialog
    title="Restore from a backup"
    description="Choose by game date and time of saving. No file is overwritten: one that is in the way is set aside."
    action="Restore"
    wide
    :submit="restore"
  >
    <ErrorNotice :error="error ?? why" />
    <template v-if="found && series">
      <label v-if="found.length > 1" class="field">
        <span>Saga</span>
        <select v-model="seriesId">
          <option v-for="{ id, name, original, backups } in found" :key="id" :value="id">
            {{ original && hasNamesake(id, name) ? original : name }}, last saved
            {{ when(backups[0]?.savedAt ?? 0) }}
          </option>
        </select>
      </label>
      <p>
        <b>{{ series.name }}</b>
        <template v-if="series.latest">
          had reached {{ series.latest.season }} on {{ when(series.latest.changedAt) }}.
        </template>
      </p>
      <div class="card flush copies">
        <BackupTable v-slot="{ backup: copy, label }" :backups="series.backups">
          <input v-model="chosen" type="radio" name="backup" :value="copy.path" :aria-label="label" />
        </BackupTable>
      </div>
      <div class="row spread">
        <p class="path">
          It will be kept as <b>{{ to }}</b>
        </p>
        <FolderButton label="Keep it elsewhere…" title="Keep the restored saga in" :pick="keepIn" />
      </div>
      <label v-if="source" class="check">
        <input v-model="keepThere" type="checkbox" /> From now on, make backups in {{ series.folder }}
      </label>
    </template>
    <p v-else-if="loading" class="muted" role="status">Checking the backups…</p>
    <p v-else-if="found" class="muted path">
      There are no backups {{ source ? `in ${source}` : 'on this computer' }}. If yours are on a stick or in a
      synced folder, look there.
    </p>
    <template #actions>
      <FolderButton label="Look in another folder…" title="Look for backups in" :pick="lookIn" />
    </template>
  </AppDialog>
</template>

<style scoped>
.copies {
  flex-shrink: 0;
  max-height: 36vh;
  overflow-y: auto;
}
.path {
  flex: 1;
  overflow-wrap: anywhere;
}
input[type='radio'] {
  vertical-align: middle;
}
</style>
