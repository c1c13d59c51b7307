<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { cellKey, ORDER_LIMITS } from '#shared/orders'
import { saveBlob } from '../download'
import { useSaga } from '../stores/saga'
import { useToasts } from '../stores/toasts'
import { useTurn } from './turn'

const saga = useSaga()
const turn = useTurn()
const box = useTemplateRef('box')
const note = computed({ get: () => turn.work.note, set: (text) => turn.change((host) => host.setNote(text)) })
const sent = (): void => turn.change((host) => host.markSent())

const saveFile = (): void => {
  const name = `${turn.facts.player}, orders of ${saga.label(saga.current)}.txt`
  saveBlob(new Blob([turn.work.text], { type: 'text/plain' }), name)
  sent()
}
/** A page that is opened from a file may have no `navigator.clipboard`. */
const copy = (): void => {
  box.value?.select()
  if (document.execCommand('copy')) useToasts().show('Copied. Paste it all into a message to the GM.')
  else useToasts().show('The orders are selected. Copy them as you copy any text.', 'warning')
}
</script>

<template>
  <div class="columns">
    <section class="card stack">
      <h2>Your orders</h2>
      <ul v-if="turn.work.orders.length" class="bare-list">
        <li v-for="order in turn.work.orders" :key="cellKey(order)">
          <b>{{ order.name }}, {{ saga.label(order.season) }}</b>
          <p>{{ order.saw }}</p>
          <p v-if="order.second" class="muted">Or else: {{ order.second }}</p>
        </li>
      </ul>
      <p v-else class="muted">
        You have changed no season. Plan them under <RouterLink to="/">Seasons</RouterLink>, or send this to
        say that all may stay as it is.
      </p>
      <label class="field">
        <span>A note to the GM</span>
        <textarea v-model="note" rows="3" :maxlength="ORDER_LIMITS.note" />
      </label>
    </section>
    <section class="card stack">
      <h2>Send orders</h2>
      <p>Send the GM this text, whole, in a chat or as a file. Nothing is planned until she takes it.</p>
      <div class="row">
        <button class="button primary" @click="copy">Copy for a chat</button>
        <button class="button" @click="saveFile">Save as a file</button>
      </div>
      <textarea
        ref="box"
        class="small text"
        aria-label="Your orders as text"
        readonly
        rows="9"
        :value="turn.work.text"
        @copy="sent"
      />
      <p class="muted small" role="status">
        {{
          turn.work.sent ? 'These are the orders that you last copied or saved.' : 'Not yet copied or saved.'
        }}
        To change an order, change it under Seasons and send the text again.
      </p>
    </section>
  </div>
</template>

<style scoped>
li {
  padding: 6px 0;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
@media (width >= 700px) {
  .columns {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
