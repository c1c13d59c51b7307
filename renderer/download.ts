import { shallowRef } from 'vue'
import type { Download } from '#shared/contract/spec'
import { bridge } from './client'

export const saveBlob = (blob: Blob, name: string): void => {
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // The save dialog may read the link long after the click.
  setTimeout(() => URL.revokeObjectURL(href), 600_000)
}

export const save = (file: Download): void => {
  if (bridge) return void bridge.save(file)
  const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0))
  saveBlob(new Blob([bytes], { type: file.type }), file.name)
}

/** A file with words that could not be printed waits here, until she has seen which. */
export const heldBack = shallowRef<Download>()

/** Hands the GM a file. It takes what `run` gives, so a refused export downloads nothing. */
export const download = (file: Download | undefined): void => {
  if (file?.unprintable) heldBack.value = file
  else if (file) save(file)
}
