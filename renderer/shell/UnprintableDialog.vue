<!-- Asks before a PDF is saved in which some words are question marks. -->
<script setup lang="ts">
import { unprintableWarning } from '#shared/unprintable'
import { heldBack, save } from '../download'
import AppDialog from '../ui/AppDialog.vue'
</script>

<template>
  <AppDialog
    v-if="heldBack"
    title="Some letters cannot be printed"
    action="Save anyway"
    :submit="() => heldBack && save(heldBack)"
    @close="heldBack = undefined"
  >
    <p>{{ unprintableWarning(heldBack.unprintable ?? []) }}</p>
  </AppDialog>
</template>
