<script setup lang="ts">
import RestoreDialog from '../screens/backups/RestoreDialog.vue'
import NewSagaDialog from './NewSagaDialog.vue'
import { useOpening } from './opening'
import OpenSagaDialog from './OpenSagaDialog.vue'

const opening = useOpening()
</script>

<template>
  <NewSagaDialog v-if="opening.dialog === 'new'" @close="opening.dialog = undefined" />
  <OpenSagaDialog v-if="opening.dialog === 'open'" @close="opening.dialog = undefined" />
  <RestoreDialog
    v-if="opening.dialog === 'restore'"
    v-bind="opening.restoring"
    @close="opening.dialog = undefined"
  />
</template>
