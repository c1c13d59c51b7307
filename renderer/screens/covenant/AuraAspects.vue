<script setup lang="ts">
import { shallowRef } from 'vue'
import type { AspectedAura } from '#shared/contract/packs'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import TransactionDialog from '../../parts/vis/TransactionDialog.vue'

const saga = useSaga()
const { data: auras } = useQuery('packs.auras', () => ({ at: saga.season }))
const changing = shallowRef<AspectedAura>()
</script>

<template>
  <section v-if="auras" class="card" aria-label="Aspects of the auras">
    <header class="row">
      <h2>Aspects of the auras</h2>
      <span class="tag">house rule</span>
    </header>
    <table class="table">
      <tbody>
        <tr v-for="one in auras" :key="one.place">
          <th scope="row">{{ one.name }}</th>
          <td class="nowrap">{{ one.aura }}</td>
          <td :class="{ muted: !one.words }">{{ one.words || 'No aspects' }}</td>
          <td class="number">
            <button class="link" :aria-label="`Change the aspects of ${one.name}`" @click="changing = one">
              Change
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
  <TransactionDialog
    v-if="changing"
    :title="`Aspects: ${changing.name}`"
    :event="{
      kind: 'aspects',
      place: changing.place,
      aspects: changing.aspects.length ? changing.aspects : [''],
    }"
    :fixed="['place']"
    @close="changing = undefined"
  />
</template>
