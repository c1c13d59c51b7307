<!-- The portrait and the sigil, which read the same in every season. -->
<script setup lang="ts">
import { ref, useTemplateRef, watchPostEffect } from 'vue'
import { z } from 'zod'
import { Sigil } from '#shared/topics/combat'
import { fieldsOf } from '#shared/fields'
import type { Sheet } from '#shared/views/sheet'
import { orToast, perform, run } from '../../../commands'
import FormDialog from '../../../ui/form/FormDialog.vue'
import { useQuery } from '../../../query'
import { draw, scaledDown } from './portrait'

const SIGIL = fieldsOf(z.object({ sigil: Sigil.optional() }))

const { sheet } = defineProps<{ sheet: Sheet }>()
const { data: papers } = useQuery('body.papers', () => ({ id: sheet.id }))
const canvas = useTemplateRef('canvas')
const chooser = useTemplateRef('chooser')
const signing = ref(false)

watchPostEffect(() => {
  if (canvas.value && papers.value?.portrait) void orToast(draw(canvas.value, papers.value.portrait))
})

const choose = async (): Promise<void> => {
  const file = chooser.value?.files?.[0]
  const portrait = file && (await orToast(scaledDown(file)))
  if (chooser.value) chooser.value.value = ''
  if (portrait) await run('body.setPapers', { id: sheet.id, portrait })
}
</script>

<template>
  <section class="card" aria-label="Portrait and sigil">
    <canvas v-if="papers?.portrait" ref="canvas" role="img" :aria-label="`Portrait of ${sheet.name}`" />
    <p v-if="sheet.sigil"><span class="muted">Sigil:</span> {{ sheet.sigil }}</p>
    <p class="row small">
      <button class="link" @click="chooser?.click()">
        {{ papers?.portrait ? 'Change' : 'Add a' }} portrait
      </button>
      <button
        v-if="papers?.portrait"
        class="link"
        @click="run('body.setPapers', { id: sheet.id, portrait: null })"
      >
        Remove portrait
      </button>
      <button v-if="sheet.sigil || Object.keys(sheet.arts).length" class="link" @click="signing = true">
        {{ sheet.sigil ? 'Change' : 'Add a' }} sigil
      </button>
    </p>
    <input ref="chooser" type="file" accept="image/*" hidden @change="choose" />
    <FormDialog
      v-if="signing"
      :title="`${sheet.name}’s sigil`"
      description="The quirk that marks every spell"
      :fields="SIGIL"
      :initial="{ sigil: sheet.sigil }"
      :submit="({ sigil = '' }) => perform('body.setPapers', { id: sheet.id, sigil: String(sigil) })"
      @close="signing = false"
    />
  </section>
</template>

<style scoped>
section {
  display: grid;
  justify-items: center;
  gap: 6px;
  text-align: center;
  overflow-wrap: anywhere;
}
canvas {
  max-width: 100%;
  max-height: 220px;
  border-radius: 6px;
}
.row {
  justify-content: center;
}
</style>
