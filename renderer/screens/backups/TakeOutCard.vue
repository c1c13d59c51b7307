<!-- The GM's own copy of everything, in forms that need no Saga Keeper to read. -->
<script setup lang="ts">
import { type Handout, HANDOUTS } from '#shared/contract/exports'
import { call } from '../../client'
import { orToast } from '../../commands'
import { download } from '../../download'

const TABLES: Handout[] = ['roster', 'library', 'vis', 'log']

const saveText = (): Promise<void> => orToast(call('export.site', { format: 'md' })).then(download)
const saveTable = (what: Handout): Promise<void> =>
  orToast(call('export.handout', { what, format: 'csv' })).then(download)
</script>

<template>
  <section class="card stack tight" aria-label="Take everything out">
    <h2>Take everything out</h2>
    <p class="muted">
      Plain files that any program opens. They hold your secrets too; the players’ copies are under
      <RouterLink to="/handouts">Handouts</RouterLink>.
    </p>
    <div class="row spread">
      <button class="button" @click="saveText">Save everything as text</button>
      <div class="row" role="group" aria-label="Save a table as CSV">
        <span class="muted" aria-hidden="true">Or a table as CSV</span>
        <button v-for="what in TABLES" :key="what" class="button" @click="saveTable(what)">
          {{ HANDOUTS[what].name }}
        </button>
      </div>
    </div>
  </section>
</template>
