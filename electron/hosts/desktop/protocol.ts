import { protocol } from 'electron'
import { getMimeType } from 'hono/utils/mime'
import { readFile } from 'node:fs/promises'
import { PAGE_HEADERS } from '../page-headers'
import { RENDERER } from '../surroundings'
import { fileFor, SCHEME } from './addresses'

/** Must be called before the app is ready. */
export const registerScheme = (): void =>
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])

export const serveRenderer = (): void =>
  protocol.handle(SCHEME, async ({ url }) => {
    const file = fileFor(RENDERER, url)
    const bytes = file && (await readFile(file).catch(() => undefined))
    if (!file || !bytes) return new Response(null, { status: 404 })
    const type = getMimeType(file) ?? 'application/octet-stream'
    return new Response(new Uint8Array(bytes), { headers: { ...PAGE_HEADERS, 'Content-Type': type } })
  })
